# The kernels do not build until they are fixed, so pipeline.py builds them, not CMake.
set(pipeline python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/pipeline.py
    --build ${PROJECT_BINARY_DIR} --llvm-bin ${LLVM_TOOLS_BINARY_DIR})

add_custom_target(gpu-corpus COMMAND ${pipeline} pack DEPENDS cuport USES_TERMINAL VERBATIM
                  COMMENT "Packing the corpus for a machine with a GPU")

# corpus_test(STEP [TOOLCHAIN] [AFTER TEST...])
function(corpus_test)
  cmake_parse_arguments(test "" "" AFTER ${ARGN})
  list(JOIN test_UNPARSED_ARGUMENTS . name)
  add_test(NAME corpus.${name} COMMAND ${pipeline} ${test_UNPARSED_ARGUMENTS})
  set_tests_properties(corpus.${name} PROPERTIES LABELS corpus SKIP_RETURN_CODE 77
                       FIXTURES_SETUP ${name} FIXTURES_REQUIRED "${test_AFTER}")
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS manifest.json)
file(READ manifest.json manifest)
string(JSON toolchains GET "${manifest}" toolchains)
string(REGEX MATCHALL "[a-z][a-z0-9.+]+" toolchains "${toolchains}")

corpus_test(fix)
corpus_test(plugin)
corpus_test(drivers)
foreach(toolchain ${toolchains})
  string(FIND "${manifest}" "\"toolchain\": \"${toolchain}\"" first_hazard)
  if(first_hazard GREATER -1)
    corpus_test(originals ${toolchain})
  endif()
  corpus_test(build ${toolchain} AFTER fix drivers)
  corpus_test(test ${toolchain} AFTER build.${toolchain})
endforeach()
