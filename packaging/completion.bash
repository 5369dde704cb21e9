# shellcheck shell=bash
# Completion for cuport. The words come from the program, so they match its version.

_cuport() {
  local program=$1 word=$2 option=$3 command=${COMP_WORDS[1]} words
  # bash splits --format=json at the equals sign.
  if [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help 2>/dev/null | awk '/^  [a-z]+ +- / { print $1 }')"
  elif [[ $option == --format ]]; then
    words=$("$program" "$command" --help 2>/dev/null | grep -oP '^ +=\K\w+')
  elif [[ $word == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | grep -oP '^  \K-[-a-z]+')
  elif [[ $command == toolchain ]] && ((COMP_CWORD == 2)); then
    words="list install remove"
  elif [[ $command == explain || $option == --checks ]]; then
    words=$("$program" explain 2>/dev/null | cut -d ' ' -f 1)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _cuport cuport
