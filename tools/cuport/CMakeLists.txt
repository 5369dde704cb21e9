file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cuport ${sources})
target_link_libraries(cuport PRIVATE cuportChecks cuportLibraries)
target_precompile_headers(cuport REUSE_FROM cuportPrecompiled)
# The precompiled header was built as -fPIC, not as -fPIE.
set_target_properties(cuport PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(cuport PRIVATE -fPIC)
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS CUPORT_VERSION="${PROJECT_VERSION}")

# `explain` finds the pages from the program's own place, here as when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cuport)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs/checks
     ${PROJECT_BINARY_DIR}/share/cuport/checks SYMBOLIC)
