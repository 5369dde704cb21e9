find_package(GTest REQUIRED)
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(cuport-unit-tests ${unit_tests})
target_link_libraries(cuport-unit-tests PRIVATE
  cuportLibraries GTest::gmock GTest::gtest_main)
add_test(NAME unit COMMAND cuport-unit-tests --gtest_brief=1)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
find_program(CUPORT_LIT NAMES lit lit.py NAMES_PER_DIR REQUIRED
             HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_INSTALL_PREFIX}/build/utils/lit)
add_test(NAME lit COMMAND ${CUPORT_LIT} -sv --show-unsupported ${CMAKE_CURRENT_BINARY_DIR})
