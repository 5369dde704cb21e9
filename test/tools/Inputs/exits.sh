#!/bin/sh
# usage: exits.sh STATUS COMMAND...   Succeeds if the command ends with that status.
wanted=$1
shift
"$@"
status=$?
[ "$status" = "$wanted" ] && exit 0
echo "expected status $wanted, got $status" >&2
exit 1
