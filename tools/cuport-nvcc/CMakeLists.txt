# It runs for every compile, and loading libLLVM would take longer than all its
# work. So it takes the little that it needs from the static libraries.
add_executable(cuport-nvcc Main.cpp)
target_link_libraries(cuport-nvcc PRIVATE cuportBuild cuportExec)
target_link_libraries(cuport-nvcc PRIVATE cuportVerify cuportCommand cuportToolchain cuportBasic
  ${LLVM_LIBRARY_DIR}/libLLVMTargetParser.a ${LLVM_LIBRARY_DIR}/libLLVMSupport.a
  ${LLVM_LIBRARY_DIR}/libLLVMDemangle.a)
target_link_options(cuport-nvcc PRIVATE LINKER:--gc-sections)
add_dependencies(cuport cuport-nvcc)
