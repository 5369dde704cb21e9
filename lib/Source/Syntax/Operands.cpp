#include "Source/Syntax/Operands.h"

#include "clang/Basic/OperatorPrecedence.h"

using namespace clang;

namespace cuport {

StringRef calleeAround(const RawToken &Token) {
  return Token.Opener ? Token.Opener->previous().Text : "";
}

bool isUnevaluated(const RawToken &Token) {
  for (const RawToken *At = &Token; At; At = At->Opener)
    if (calleeAround(*At) == "sizeof" || calleeAround(*At) == "decltype")
      return true;
  return false;
}

bool needsLvalue(const RawToken &First, const RawToken &Last) {
  const RawToken *Before = &First.previous(), *After = &Last.next();
  while (Before->is("(") && Before->Partner == After &&
         !Before->previous().isIdentifier()) {
    Before = &Before->previous();
    After = &After->next();
  }
  const RawToken &Earlier = Before->previous();
  bool TakesAddress =
      Before->is("&") && !Earlier.isIdentifier() && !Earlier.is("]");
  bool BindsReference = Before->is("=") && Earlier.previous().is("&");
  auto Steps = [](const RawToken *T) { return T->is("++") || T->is("--"); };
  return TakesAddress || BindsReference || Steps(Before) || Steps(After) ||
         getBinOpPrecedence(After->Kind, true, true) == prec::Assignment;
}

bool standsAlone(const RawToken &First, const RawToken &Last) {
  return llvm::is_contained(
             {tok::l_paren, tok::comma, tok::equal, tok::ampamp, tok::pipepipe},
             First.previous().Kind) &&
         llvm::is_contained({tok::r_paren, tok::comma, tok::semi, tok::question,
                             tok::ampamp, tok::pipepipe},
                            Last.next().Kind);
}

} // namespace cuport
