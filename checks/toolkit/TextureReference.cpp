#include "Source/Syntax/Brackets.h"
#include "toolkit/ApiCheck.h"

#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {
namespace {

class TextureReference : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    llvm::StringSet<> References;
    for (const ApiUse &Use : findApiUses(U, ApiGroup::TextureReference)) {
      const RawToken &Name = *Use.Name;
      // These two are everyday words, so it takes an error to accuse them.
      if (Name.is("texture") || Name.is("surface")) {
        const RawToken *Close = argumentsAfter(Name.next()).Close;
        if (!Name.next().is("<") || !Close || !hasErrorWithin(U, Use.range()))
          continue;
        for (const RawToken *Next = &Close->next();
             Next->isIdentifier() || Next->is(",") || Next->is("&");
             Next = &Next->next())
          if (Next->isIdentifier())
            References.insert(Next->Text);
      }
      reportUse(U, Use);
      claimStatement(U, Name);
    }
    if (References.empty())
      return;
    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens())
        if (Token.isIdentifier() && References.contains(Token.Text))
          claimStatement(U, Token);
  }
};

} // namespace

CUPORT_DEFINE_CHECK(TextureReference)

} // namespace cuport
