# shellcheck shell=bash
# How `dev` installs things. Each function does nothing when its part is present.

say() { echo "dev: $*" >&2; }

debian_packages() {
  local package missing=() root=()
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
  ((EUID == 0)) || root=(sudo)
  "${root[@]}" apt-get update -qq &&
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive \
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

conda_packages() {
  local prefix=$1 client
  shift
  say "installing from conda-forge in $prefix: $*"
  rm -rf "$prefix"
  if client=$(type -P micromamba || type -P mamba || type -P conda); then
    "$client" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  else
    python_tools && python3 tools/setup/conda_create.py "$prefix" "$@"
  fi
}

# Prints "VERSION ROOT" for each CUDA toolkit that is on this machine already.
installed_toolkits() {
  local nvcc root
  for nvcc in "${CUDA_HOME:-}/bin/nvcc" "$(type -P nvcc)" /usr/local/cuda*/bin/nvcc; do
    [[ -x $nvcc ]] || continue
    root=$("$nvcc" --dryrun -c none.cu 2>&1 | sed -n 's/^#\$ TOP=//p')
    echo "$("$nvcc" --version | grep -oP 'release \K[0-9.]+') $(realpath "${root:-/}")"
  done
}

# Makes $CUPORT_TOOLCHAINS/VERSION a folder that clang takes as --cuda-path.
cuda_root() {
  local version=$1 root=$CUPORT_TOOLCHAINS/$1 prefix=$CUPORT_TOOLCHAINS/conda-$1 found folder
  [[ ! -x $root/bin/nvcc ]] || return 0
  mkdir -p "$CUPORT_TOOLCHAINS"
  while read -r found folder; do
    if [[ $found == "$version" && -e $folder/include/curand_kernel.h && -d $folder/nvvm ]]; then
      say "using the CUDA $version in $folder"
      ln -sfnT "$folder" "$root"
      return
    fi
  done < <(installed_toolkits)

  # clang's own CUDA headers include cuRAND's.
  conda_packages "$prefix" "cuda-version=$version" cuda-nvcc-impl cuda-nvcc-tools cuda-cccl \
    cuda-cudart-dev cuda-cudart-static libcurand-dev || return
  # A conda prefix keeps the headers and libraries apart from the programs.
  local target=("$prefix"/targets/*-linux)
  [[ ! -L $root ]] || rm "$root"
  mkdir -p "$root" &&
    ln -sfnT "${target[0]}/lib" "$root/lib64" &&
    ln -sf -t "$root" "${target[0]}/include" "$prefix/nvvm" "$prefix/bin"
}
