#include "Source/Rule.h"

using namespace clang;

namespace cuport {

Rule &Rule::when(OfError<bool> Test) {
  Tests.push_back(std::move(Test));
  return *this;
}

Rule &Rule::atToken(std::vector<StringRef> Texts) {
  return when(
      [Texts = std::move(Texts)](const CompilerError &Error, const Unit &U) {
        return llvm::is_contained(Texts, U.tokenAt(Error.location()).Text);
      });
}

Rule &Rule::needs(Feature Needed) {
  return needs([=](const CompilerError &, const Unit &) { return Needed; });
}

Rule &Rule::needs(OfError<Feature> Needed) {
  Relies = std::move(Needed);
  return *this;
}

Rule &Rule::say(const char *Text) {
  Message = Text;
  return *this;
}

Rule &Rule::fix(OfError<Fix> Make) {
  Repair = std::move(Make);
  return *this;
}

Rule::OfError<Fix> removeToken(std::vector<StringRef> Texts) {
  return [Texts = std::move(Texts)](const CompilerError &Error, const Unit &U) {
    const RawToken &Token = U.tokenAt(Error.location());
    return llvm::is_contained(Texts, Token.Text) ? Fix(U).remove(Token.Loc)
                                                 : Fix(U);
  };
}

} // namespace cuport
