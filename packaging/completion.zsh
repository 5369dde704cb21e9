#compdef cuport
# The words come from the program, so they match its version.

local program=$words[1] command=$words[2] option=$words[CURRENT-1]
local -a choices
if compset -P '--*='; then
  option=${IPREFIX%=}
fi

if ((CURRENT == 2)); then
  choices=(${(f)"$($program --help 2>/dev/null | sed -nE 's/^  ([-a-z]+) +- /\1:/p')"})
elif [[ $option == --format ]]; then
  choices=(${(f)"$($program $command --help 2>/dev/null | sed -nE 's/^ +=(\w+) +- +/\1:/p')"})
elif [[ $PREFIX == -* ]]; then
  choices=(${(f)"$($program $command --help 2>/dev/null |
    sed -nE 's/^  (-[-a-z]+)([= ]?<[^>]+>)? +- /\1:/p')"})
elif [[ $command == explain || $option == --checks ]]; then
  choices=(${(f)"$($program explain 2>/dev/null | sed -E 's/ +/:/')"})
else
  _files
  return
fi
_describe cuport choices
