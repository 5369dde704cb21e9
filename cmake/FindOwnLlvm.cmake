# Finds the LLVM to build with. Sets llvm_libraries to what the tool links, and
# llvm_bin to the folder in which its clang is taken to be at run time.

find_package(Clang QUIET CONFIG HINTS /usr/lib/llvm-${CUPORT_LLVM_VERSION})
if(NOT Clang_FOUND)
  set(trouble "No development files of clang were found")
elseif(NOT LLVM_VERSION_MAJOR EQUAL CUPORT_LLVM_VERSION)
  set(trouble "Found LLVM ${LLVM_VERSION_MAJOR} in ${LLVM_INSTALL_PREFIX}")
elseif(NOT EXISTS ${LLVM_LIBRARY_DIR}/libclangTidy.a)
  set(trouble "The LLVM in ${LLVM_INSTALL_PREFIX} lacks libclangTidy.a")
endif()
if(trouble)
  set(major ${CUPORT_LLVM_VERSION})
  message(FATAL_ERROR "${trouble}. To build cuport, install those of LLVM ${major}:\n"
    "  apt install clang-${major} libclang-${major}-dev libclang-cpp${major}-dev llvm-${major}-dev\n"
    "  conda install -c conda-forge clangdev=${major}\n"
    "or set Clang_DIR and CUPORT_LLVM_VERSION. Then configure afresh. "
    "cuport's wheel and conda package need none of this; see docs/install.md.")
endif()

if(CUPORT_SELF_CONTAINED)
  # The imported targets would bring in the shared libraries. The linker takes
  # only what is used.
  file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  set(llvm_libraries -Wl,--start-group ${archives} -Wl,--end-group
    ${LLVM_LIBRARY_DIR}/libz.a ${LLVM_LIBRARY_DIR}/libzstd.a)
  # Before glibc 2.34, these are not part of libc.
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -pthread -ldl -lrt")
  string(APPEND CMAKE_EXE_LINKER_FLAGS " -static-libstdc++ -static-libgcc -Wl,--gc-sections")
  set(llvm_bin /usr/bin)
else()
  set(llvm_libraries ${LLVM_LIBRARY_DIR}/libclangTidy.a clang-cpp LLVM)
  set(llvm_bin ${LLVM_TOOLS_BINARY_DIR})
endif()
