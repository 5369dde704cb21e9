# LLVM's include folder may also hold libc++abi's cxxabi.h, which would hide
# libstdc++'s. So only the folders that cuport uses go on the search path.
set(llvm_headers ${PROJECT_BINARY_DIR}/llvm-include)
file(MAKE_DIRECTORY ${llvm_headers})
foreach(folder llvm llvm-c clang clang-c clang-tidy)
  file(CREATE_LINK ${LLVM_INCLUDE_DIR}/${folder} ${llvm_headers}/${folder} SYMBOLIC)
endforeach()

# What every part of cuport is compiled with.
add_library(cuportOptions INTERFACE)
target_include_directories(cuportOptions INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(cuportOptions SYSTEM INTERFACE ${llvm_headers})
target_compile_options(cuportOptions INTERFACE
  -Wall -Wextra -fno-exceptions $<$<BOOL:${CUPORT_WERROR}>:-Werror>
  # Without this, ccache cannot reuse a precompiled header.
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(cuportPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(cuportPrecompiled PRIVATE cuportOptions)
target_precompile_headers(cuportPrecompiled PRIVATE
  <clang-tidy/ClangTidyCheck.h>
  <clang/Basic/DiagnosticLex.h>
  <clang/Basic/DiagnosticParse.h>
  <clang/Basic/DiagnosticSema.h>
  <clang/Lex/Preprocessor.h>
  <llvm/Support/CommandLine.h>
  <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h>
  <llvm/Support/Path.h>
  <llvm/Support/Program.h>)

# cuport_component(NAME FOLDER [DEPENDENCY...]) builds the sources under FOLDER
# as the library cuport<NAME>. It links no LLVM library, because the plugin
# must take those from the clang-tidy that loads it.
function(cuport_component name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    add_library(cuport${name} INTERFACE)
    return()
  endif()
  list(TRANSFORM ARGN PREPEND cuport)
  add_library(cuport${name} STATIC ${sources})
  target_link_libraries(cuport${name} PUBLIC cuportOptions ${ARGN})
  target_precompile_headers(cuport${name} REUSE_FROM cuportPrecompiled)
endfunction()
