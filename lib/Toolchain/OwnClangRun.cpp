// Apart from OwnClang.cpp, because cuport-nvcc does not link clang.

#include "Toolchain/OwnClang.h"

#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/Utils.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/CrashRecoveryContext.h"

using namespace clang;

namespace cuport {
namespace {

struct Preprocess : PreprocessorFrontendAction {
  explicit Preprocess(std::string &Text) : Text(Text) {}

  void ExecuteAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    llvm::raw_string_ostream Out(Text);
    DoPrintPreprocessedInput(Compiler.getPreprocessor(), &Out,
                             Compiler.getPreprocessorOutputOpts());
  }

  std::string &Text;
};

/// EmitLLVMOnlyAction would bring all of LLVM's passes into a static build.
struct GenerateCode : ASTFrontendAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    return std::unique_ptr<ASTConsumer>(CreateLLVMCodeGen(
        Compiler.getDiagnostics(), File, &Compiler.getVirtualFileSystem(),
        Compiler.getHeaderSearchOpts(), Compiler.getPreprocessorOpts(),
        Compiler.getCodeGenOpts(), Context));
  }

  llvm::LLVMContext Context;
};

} // namespace

ProgramOutput runOwnClang(ArrayRef<std::string> Command) {
  ProgramOutput Result;
  auto Run = [&] {
    std::unique_ptr<FrontendAction> Action;
    if (llvm::is_contained(Command, "-E"))
      Action = std::make_unique<Preprocess>(Result.Text);
    else
      Action = std::make_unique<GenerateCode>();
    std::vector<std::string> Quiet = Command;
    Quiet.emplace_back("-fno-caret-diagnostics");
    auto Files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions());
    tooling::ToolInvocation Invocation(Quiet, std::move(Action), Files.get());
    DiagnosticConsumer Counter;
    Invocation.setDiagnosticConsumer(&Counter);
    Result.Passed = Invocation.run() && Counter.getNumErrors() == 0;
  };
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely(Run);
  llvm::CrashRecoveryContext::Disable();
  return Result;
}

} // namespace cuport
