# shellcheck shell=bash
# How both packages are compiled. Read in the source folder, with BUILD_PREFIX
# set to the recipe's build environment.

export CC=$BUILD_PREFIX/bin/clang CXX=$BUILD_PREFIX/bin/clang++ CFLAGS='' CXXFLAGS=''
# clang's configuration file would leave the environment's path in the programs.
export LDFLAGS="-fuse-ld=lld --no-default-config --sysroot=$BUILD_PREFIX/x86_64-conda-linux-gnu/sysroot"
export CMAKE_GENERATOR=Ninja CMAKE_PREFIX_PATH=$BUILD_PREFIX
export CMAKE_CXX_COMPILER_LAUNCHER=ccache

# Each run starts from a fresh copy of the sources, and a fresh environment.
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1 CCACHE_COMPILERCHECK=content
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime,locale
