# Each component may use only those named after its folder.
cuport_component(Basic Basic)
cuport_component(Toolchain Toolchain Basic)
cuport_component(Command Command Toolchain)
cuport_component(Source Source Toolchain)
cuport_component(Analysis Analysis Command Source)
cuport_component(Rewrite Rewrite Analysis Verify)
cuport_component(Report Report Toolchain)
cuport_component(Verify Verify Command Report)
cuport_component(Doctor Doctor Verify)
cuport_component(Exec Exec Verify)
cuport_component(Build Build Doctor Exec)
cuport_component(Editor Editor Rewrite)

add_library(cuportLibraries INTERFACE)
target_link_libraries(cuportLibraries INTERFACE
  cuportEditor cuportBuild cuportDoctor cuportReport cuportRewrite cuportVerify
  cuportAnalysis cuportSource cuportCommand cuportToolchain cuportBasic
  ${llvm_libraries})
set_source_files_properties(Toolchain/OwnClang.cpp PROPERTIES
  COMPILE_DEFINITIONS CUPORT_LLVM_BIN="${llvm_bin}")
