find_package(GTest REQUIRED)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(cuport-unit-tests ${unit_tests})
target_link_libraries(cuport-unit-tests PRIVATE
  cuportLibraries GTest::gmock GTest::gtest_main)
add_test(NAME unit COMMAND cuport-unit-tests --gtest_brief=1)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit -sv --show-unsupported
                          ${CMAKE_CURRENT_BINARY_DIR})
