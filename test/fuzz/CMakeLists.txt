# A project of its own, because the readers must be compiled with instrumentation.
# README.md says how to run it.
cmake_minimum_required(VERSION 3.25)
project(cuport-fuzz LANGUAGES C CXX)
find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-22)

set(lib ${PROJECT_SOURCE_DIR}/../../lib)
file(GLOB sources ${lib}/Command/*.cpp ${lib}/Toolchain/*.cpp ${lib}/Basic/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(IncludeLines|OwnClangRun|Project|Resolver|Targets)\\.cpp$")
add_executable(command-fuzzer CommandFuzzer.cpp ${sources})

# LLVM's include folder may hold a cxxabi.h that would hide libstdc++'s.
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(command-fuzzer PRIVATE
  ${sanitize} -O1 -gline-tables-only -idirafter ${LLVM_INCLUDE_DIR})
target_compile_features(command-fuzzer PRIVATE cxx_std_17)
target_compile_definitions(command-fuzzer PRIVATE
  _GLIBCXX_ASSERTIONS CUPORT_LLVM_BIN="${LLVM_TOOLS_BINARY_DIR}")
target_include_directories(command-fuzzer PRIVATE ${lib})
target_link_options(command-fuzzer PRIVATE ${sanitize})
target_link_libraries(command-fuzzer PRIVATE LLVM)
