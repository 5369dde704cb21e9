# shellcheck shell=bash
# How `dev` installs things. Each function does nothing when its part is present.

say() { echo "dev: $*" >&2; }

debian_packages() {
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null || { ((EUID)) && ! command -v sudo >/dev/null; }; then
    say "cannot install without apt-get and root or sudo: ${missing[*]}"
    return 1
  fi
  say "installing Debian packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts the pinned linters and test helpers on PATH.
python_tools() {
  local venv=$CUPORT_TOOLCHAINS/python list=tools/setup/requirements.txt
  if ! cmp -s "$list" "$venv/installed"; then
    debian_packages python3-venv ca-certificates || return
    say "installing Python packages in $venv: $(grep -v '^#' "$list" | xargs)"
    python3 -m venv --clear "$venv" &&
      "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$list" &&
      cp "$list" "$venv/installed" || return
  fi
  PATH=$venv/bin:$PATH
}

# The built cuport, with its toolchains beside the tests' other tools.
toolchain() {
  CUPORT_TOOLCHAIN_DIR=$CUPORT_TOOLCHAINS/installed build/bin/cuport toolchain "$@"
}

# Prints "VERSION ROOT" for each nvcc that is on this machine already. ROOT is there only if clang
# takes it as --cuda-path.
found_toolkits() {
  toolchain list --format json | python3 -c '
import json, sys
for kit in json.load(sys.stdin)["toolkits"]:
    if kit["nvcc"] and not kit["installed"]:
        print(kit["version"], kit["cuda_path"])'
}

# Makes $CUPORT_TOOLCHAINS/VERSION a folder that clang takes as --cuda-path.
cuda_root() {
  local version=$1 root=$CUPORT_TOOLCHAINS/$1 found folder
  [[ ! -x $root/bin/nvcc ]] || return 0
  mkdir -p "$CUPORT_TOOLCHAINS"
  [[ ! -L $root ]] || rm "$root"
  while read -r found folder; do
    if [[ $found == "$version" && -e $folder/include/curand_kernel.h && -d $folder/nvvm ]]; then
      say "using the CUDA $version in $folder"
      ln -sT "$folder" "$root"
      return
    fi
  done < <(found_toolkits)
  toolchain install "cuda$version" || return
  folder=$CUPORT_TOOLCHAINS/installed/nvcc$version
  [[ -d $folder ]] && mkdir -p "$root" && ln -sf -t "$root" "$folder"/{bin,include,lib64,nvvm}
}
