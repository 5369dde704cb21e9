// Apart from OwnClang.cpp, because cuport-nvcc does not link clang.

#include "Toolchain/OwnClang.h"

#include "Basic/Probes.h"
#include "Basic/Store.h"

#include "clang/Basic/Version.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cuport {
namespace {

struct FollowDirectives : PreprocessorFrontendAction {
  explicit FollowDirectives(std::vector<std::string> &Files) : Files(Files) {}

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    PP.IgnorePragmas();
    PP.SetMacroExpansionOnlyInDirectives();
    PP.EnterMainSourceFile();
    // LexTokensUntilEOF would stop at a stray character.
    for (Token Next{}; Next.isNot(tok::eof);)
      PP.Lex(Next);
    const SourceManager &SM = PP.getSourceManager();
    for (auto File = SM.fileinfo_begin(); File != SM.fileinfo_end(); ++File)
      Files.push_back(File->first.getName().str());
  }

  std::vector<std::string> &Files;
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

const std::string &ownClangIdentity() {
  static const std::string Identity = [] {
    std::string Text = programDigest().str() + ' ' + getClangFullVersion();
    for (const char *Name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
      Text += llvm::formatv(" {0}={1}", Name, StringRef(std::getenv(Name)));
    return Text;
  }();
  return Identity;
}

OwnClangRun runOwnClang(ArrayRef<std::string> Command) {
  OwnClangRun Result;
  auto Run = [&] {
    std::unique_ptr<FrontendAction> Action;
    if (llvm::is_contained(Command, "-E"))
      Action = std::make_unique<FollowDirectives>(Result.Files);
    else
      Action = std::make_unique<GenerateCode>();
    std::vector<std::string> Quiet = Command;
    Quiet.emplace_back("-fno-caret-diagnostics");
    Overlay NoTexts;
    auto Disk = llvm::makeIntrusiveRefCnt<ProbedFileSystem>(NoTexts);
    auto Files =
        llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Disk);
    tooling::ToolInvocation Invocation(Quiet, std::move(Action), Files.get());
    DiagnosticConsumer Counter;
    Invocation.setDiagnosticConsumer(&Counter);
    Result.Passed = Invocation.run() && Counter.getNumErrors() == 0;
    Result.Probes = Disk->takeRecord();
  };
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely(Run);
  llvm::CrashRecoveryContext::Disable();
  return Result;
}

} // namespace cuport
