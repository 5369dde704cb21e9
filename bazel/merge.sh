#!/bin/bash
# merge.sh fixes|verdict OUTPUT LIST gathers the outputs of check.sh that LIST names.
set -euo pipefail
mode=$1 output=$2 list=$3

if [[ $mode == fixes ]]; then
  # Each export stays a run of its own, so that `cuport apply` sees where two disagree.
  xargs -r -d '\n' cat -- <"$list" >"$output"
  exit
fi

# A finding in a header is printed once, however many files include it.
xargs -r -d '\n' cat -- <"$list" | awk '
  /: warning: .* \[cuport-[-a-z0-9]+\]$/ { shows = !seen[$0]++; count += shows }
  /^[0-9]+ hazards? found|^No (new )?hazards found/ { shows = 0 }
  shows { print }
  END {
    if (count)
      print "cuport found " count (count == 1 ? " hazard." : " hazards.")
    exit count > 0
  }' >&2
: >"$output"
