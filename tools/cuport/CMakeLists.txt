file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cuport ${sources})
target_link_libraries(cuport PRIVATE cuportChecks cuportLibraries)
target_precompile_headers(cuport REUSE_FROM cuportPrecompiled)
# The precompiled header was built as -fPIC, not as -fPIE.
set_target_properties(cuport PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(cuport PRIVATE -fPIC)
