# Objects and not an archive: nothing refers to the module's registration.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(cuportChecks OBJECT ${sources})
target_include_directories(cuportChecks PUBLIC .)
target_link_libraries(cuportChecks PUBLIC cuportSource)
target_precompile_headers(cuportChecks REUSE_FROM cuportPrecompiled)

add_library(cuport-tidy MODULE)
target_link_libraries(cuport-tidy PRIVATE cuportChecks)
