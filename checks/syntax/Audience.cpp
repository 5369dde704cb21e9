#include "syntax/Audience.h"

#include "Source/Cuda/ExecutionSpace.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

static bool namesCompiler(StringRef Macro) {
  return Macro.contains_insensitive("nvcc") ||
         Macro.contains_insensitive("clang") ||
         Macro.contains_insensitive("msvc") ||
         Macro.starts_with("__CUDACC_VER") || Macro.starts_with("__has_") ||
         llvm::is_contained({"__CUDA__", "__CUDACC_RTC__", "_MSC_VER"}, Macro);
}

bool isCompilerSpecific(const Unit &U, SourceLocation Loc) {
  return U.fileAt(Loc).isGuardedBy(U.sources().getSpellingLoc(Loc),
                                   namesCompiler);
}

bool mayReachClang(const Unit &U, const RawToken &Token) {
  if (!Token.Skipped)
    return true;
  for (const Directive *Branch = U.fileAt(Token.Loc).branchAt(Token.Loc);
       Branch; Branch = Branch->Enclosing) {
    const Directive *Above = Branch->PreviousBranch;
    if ((Branch->Operands.size() == 1 && Branch->last().is("0")) ||
        (Above && Above->Operands.size() == 1 && Above->last().is("1")))
      return false;
  }
  return !isCompilerSpecific(U, Token.Loc);
}

static Space annotatedSpaceOf(const DeclContext *Scope) {
  for (; Scope; Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    if (!Function)
      continue;
    std::optional<Space> Written = writtenSpaceOf(Function);
    if (Written || !isLambdaCallOperator(Scope))
      return Written.value_or(Space::Host);
  }
  return Space::Host;
}

bool isWrittenForDevice(const FunctionDecl *Function) {
  return annotatedSpaceOf(Function) != Space::Host;
}

StringRef toolchainsGiving(const CompilerError &Error) {
  Space Where = annotatedSpaceOf(Error.Context);
  return Where == Space::Device || Where == Space::Kernel ? "clang"
                                                          : "clang,nvcc+clang";
}

StringRef toolchainsGivingWithGcc(const CompilerError &Error) {
  return toolchainsGiving(Error) == "clang" ? "clang" : "clang,nvcc";
}

} // namespace cuport
