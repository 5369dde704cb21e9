cmake_minimum_required(VERSION 3.25)
project(cuport VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Finds and repairs CUDA code that suits only one toolchain")

set(CUPORT_LLVM_VERSION 22 CACHE STRING "The LLVM major version to build with")
option(CUPORT_WERROR "Treat compiler warnings as errors" OFF)
option(CUPORT_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests" ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

find_package(Clang REQUIRED CONFIG HINTS /usr/lib/llvm-${CUPORT_LLVM_VERSION})
if(NOT LLVM_VERSION_MAJOR EQUAL CUPORT_LLVM_VERSION)
  message(FATAL_ERROR "Found LLVM ${LLVM_VERSION_MAJOR}, not ${CUPORT_LLVM_VERSION}. "
    "Install libclang-${CUPORT_LLVM_VERSION}-dev, or set Clang_DIR and CUPORT_LLVM_VERSION, "
    "and configure with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Components.cmake)
if(CUPORT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options(cuportOptions INTERFACE ${sanitizers} -O1 -g1)
  target_link_options(cuportOptions INTERFACE ${sanitizers})
endif()
add_subdirectory(lib)
add_subdirectory(checks)
add_subdirectory(tools/cuport)
add_subdirectory(packaging)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
  add_subdirectory(kernels)
  add_subdirectory(tools/lint)
endif()
