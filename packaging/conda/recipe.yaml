# A recipe for rattler-build. packaging/build-packages runs it.
context:
  version: 0.2.0

package:
  name: cuport
  version: ${{ version }}

source:
  path: ../..

build:
  script:
    file: build.sh
    env:
      CCACHE_DIR: ${{ env.get("CCACHE_DIR", default="build/ccache") }}
      CMAKE_BUILD_PARALLEL_LEVEL: ${{ env.get("CMAKE_BUILD_PARALLEL_LEVEL", default="") }}

requirements:
  # The programs link LLVM, libstdc++, zlib and zstd in. The plugin takes them from the
  # clang-tidy that loads it. So the package needs only the sysroot's glibc.
  build:
    - ccache
    - clangdev 22.*
    - cmake
    - libgcc-devel_linux-64 14.*
    - libstdcxx-devel_linux-64 14.*
    - lld 22.*
    - llvm-openmp 22.*
    - ninja
    - sysroot_linux-64 2.28.*
    - zlib
    - zstd-static
  # Only omp.h is used.
  ignore_run_exports:
    from_package:
      - llvm-openmp

tests:
  - requirements:
      run:
        - clang-tools 22.*
    script:
      - cuport --version | grep -x 'cuport ${{ version }}'
      - cuport explain cuport-dependent-name-keyword | grep template
      - echo '#include <stddef.h>' > plain.cpp && cuport check --no-cache plain.cpp -- -nostdlibinc
      - >-
        clang-tidy -load "$PREFIX/lib/libcuport-tidy.so" --checks='-*,cuport-*' --list-checks
        | grep cuport-dependent-name-keyword

about:
  summary: Finds and repairs CUDA code that suits only one toolchain
  license: >-
    Apache-2.0 AND Apache-2.0 WITH LLVM-exception AND GPL-3.0-only WITH GCC-exception-3.1
    AND BSD-3-Clause AND Zlib
  license_file: LICENSE
