# What a package holds besides, when LLVM is linked in.

# Not under lib/, which `pip install --target` leaves out.
set(headers ${share}/cuport/clang/include)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include/ DESTINATION ${headers}
        PATTERN omp.h EXCLUDE)
# That one is a link, which a wheel cannot hold.
install(FILES ${LLVM_INCLUDE_DIR}/omp.h DESTINATION ${headers})

# conda keeps a package's licence in its cache, outside the environment.
set(licenses ${share}/doc/cuport/licenses)
foreach(package clangdev llvmdev llvm-openmp zlib zstd-static)
  file(GLOB record ${LLVM_INSTALL_PREFIX}/conda-meta/${package}-[0-9]*.json)
  if(NOT record)
    message(FATAL_ERROR "CUPORT_SELF_CONTAINED needs conda-forge's ${package} beside LLVM")
  endif()
  file(READ ${record} record)
  string(JSON folder GET "${record}" extracted_package_dir)
  install(DIRECTORY ${folder}/info/licenses/ DESTINATION ${licenses}/${package})
endforeach()
install(DIRECTORY ${LLVM_INSTALL_PREFIX}/share/licenses/libstdc++ DESTINATION ${licenses})
