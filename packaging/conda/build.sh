#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=packaging/conda/settings.sh
source packaging/conda/settings.sh
cmake -B build -DBUILD_TESTING=OFF -DCUPORT_SELF_CONTAINED=ON
cmake --build build
cmake --install build --strip --prefix "$PREFIX"
