include(CMakePackageConfigHelpers)

# The folders are fixed, because the program finds its parts from its own place.
# pip puts a wheel's scripts and data in the same two.
if(SKBUILD)
  set(bin ${SKBUILD_SCRIPTS_DIR})
  set(share ${SKBUILD_DATA_DIR}/share)
else()
  set(bin bin)
  set(share share)
  install(TARGETS cuport-tidy LIBRARY DESTINATION lib)
endif()
set_target_properties(cuport PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON
  # Otherwise the build tree's program also looks for libraries in the current folder.
  BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS cuport cuport-nvcc RUNTIME DESTINATION ${bin})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/checks DESTINATION ${share}/cuport)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/bazel DESTINATION ${share}/cuport)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/cuport)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md
        DESTINATION ${share}/doc/cuport)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME cuport)
install(FILES completion.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _cuport)

write_basic_package_version_file(cuportConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES cuportConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/cuportConfigVersion.cmake
        DESTINATION ${share}/cmake/cuport)

if(CUPORT_SELF_CONTAINED)
  include(SelfContained.cmake)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME
    cuport-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The cuport maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A parse needs clang's own headers and a C++ library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS clang-${LLVM_VERSION_MAJOR})
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS clang-tidy-${LLVM_VERSION_MAJOR})
include(CPack)
