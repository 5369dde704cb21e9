#!/bin/bash
# Checks one file in a Bazel action. Findings go to the outputs. A check that could not be
# completed fails the action, so that Bazel does not cache it.
set -euo pipefail

here=$PWD
cuport=$here/$1 database=$2 source=$3
report=$here/$4 fixes=$here/$5 unread=$here/$6
inputs=$7 links=$8 toolkits=$9
shift 9

scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
root=$scratch/root
mkdir "$root"

# cuport goes by real paths, and a sandbox's links lead back to the whole workspace. So the
# workspace's inputs are copied, and those of other repositories stay outside the root.
grep -v ^external/ "$inputs" | xargs -d '\n' cp --dereference --parents --no-preserve=mode -t "$root" --
ln -s "$here/external" "$root/external"
while IFS= read -r link && IFS= read -r header; do
  if [[ -e $root/$link && -e $root/$header ]]; then
    ln -sf "$root/$header" "$root/$link"
  fi
done <"$links"
cp "$database" "$root/compile_commands.json"

# Pairs of lines: a real path, and what the outputs say in its place.
names=$scratch/names
printf '%s\n' "$root/" '' >"$names"
options=()
while IFS= read -r nvcc; do
  bin=$(dirname "$(realpath "$nvcc")")
  [[ ${#options[@]} == 0 ]] && export CUDA_HOME=${bin%/bin} PATH=$bin:$PATH
  options+=(--toolkit "${bin%/bin}")
  printf '%s\n' "${bin%/bin}" "${nvcc%/bin/nvcc}" >>"$names"
done <"$toolkits"
external() { grep ^external/ "$inputs" || true; }
external | xargs -r -d '\n' realpath -- | paste -d '\n' - <(external) >>"$names"

# Copies its input, with those names for the real paths.
portable() {
  awk 'NR == FNR { real = $0; getline name[real]; next }
    /\// { for (real in name) {
      for (done = ""; at = index($0, real); $0 = substr($0, at + length(real)))
        done = done substr($0, 1, at - 1) name[real]
      $0 = done $0
    } }
    { print }' "$names" -
}

cd "$root"
export HOME=$scratch XDG_CACHE_HOME=$scratch/cache TMPDIR=$scratch CUPORT_ONLY_NAMED_TOOLKITS=1
find . -type f -exec touch -a -d @0 {} +
status=0
"$cuport" check --no-cache --no-build -j1 -p . --root . --all-sites "${options[@]}" \
  --export-fixes "$scratch/fixes.yaml" "$@" >"$scratch/report" 2>"$scratch/log" || status=$?
if ((status > 1)); then
  cat "$scratch/log" "$scratch/report" | portable >&2
  exit "$status"
fi
"$cuport" apply --root . --exclude bazel-out --detach "$scratch/detached.yaml" "$scratch/fixes.yaml"
portable <"$scratch/report" >"$report"
portable <"$scratch/detached.yaml" >"$fixes"

# An edit to a header that was not read need not repeat the check. The source tells whether
# this file system records reads.
: >"$unread"
if [[ $(stat -c %X -- "$source") != 0 ]]; then
  find . -type f ! -empty ! -newerat @1 -printf '%P\n' | sort >"$scratch/unread"
  awk 'FILENAME == ARGV[1] { unread[$0]; print; next } { link = $0; getline } $0 in unread { print link }' \
    "$scratch/unread" "$here/$links" >"$unread"
fi
