#include "Source/Reach/Disguise.h"

#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Macros.h"
#include "Source/Unit.h"

#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuport {
namespace {
class Disguise : public PPCallbacks {
public:
  explicit Disguise(Unit &U) : U(U), PP(U.preprocessor()) {}

  void FileChanged(SourceLocation Loc, FileChangeReason,
                   SrcMgr::CharacteristicKind, FileID) override {
    bool IsUsers = U.isUserCode(Loc);
    if (IsUsers && UserPlace.isInvalid())
      putOn(Loc);
    else if (!IsUsers && UserPlace.isValid())
      takeOff();
    UserPlace = IsUsers ? Loc : SourceLocation();
  }

private:
  struct Swap {
    IdentifierInfo *Name;
    MacroInfo *Real, *Worn;
  };

  void putOn(SourceLocation Loc);
  void takeOff();
  MacroInfo *macroWithBody(StringRef Body, SourceLocation Loc);
  void set(IdentifierInfo *Name, MacroInfo *Macro, SourceLocation Loc);

  Unit &U;
  Preprocessor &PP;
  /// In the file that is being read, if that is the user's.
  SourceLocation UserPlace;
  std::vector<Swap> Swaps;
  llvm::StringMap<MacroInfo *> Made;
};
} // namespace

MacroInfo *Disguise::macroWithBody(StringRef Body, SourceLocation Loc) {
  MacroInfo *&Macro = Made[Body];
  if (Macro)
    return Macro;
  SmallVector<Token> Tokens;
  for (const Word &Part : wordsOf(Body)) {
    Token &Next = Tokens.emplace_back();
    Next.startToken();
    Next.setKind(Part.isIdentifier()
                     ? tok::raw_identifier
                     : llvm::StringSwitch<tok::TokenKind>(Part.Text)
                           .Case("(", tok::l_paren)
                           .Case(")", tok::r_paren)
                           .Case(",", tok::comma)
                           .Default(tok::numeric_constant));
    PP.CreateString(Part.Text, Next);
    if (Part.isIdentifier())
      PP.LookUpIdentifierInfo(Next);
  }
  Macro = PP.AllocateMacroInfo(Tokens.empty() ? Loc : Tokens[0].getLocation());
  Macro->setTokens(Tokens, PP.getPreprocessorAllocator());
  Macro->setDefinitionEndLoc(Tokens.empty() ? Loc
                                            : Tokens.back().getLocation());
  return Macro;
}

void Disguise::set(IdentifierInfo *Name, MacroInfo *Macro, SourceLocation Loc) {
  if (Macro)
    PP.appendDefMacroDirective(Name, Macro, Loc);
  else
    PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator())
                                      UndefMacroDirective(Loc));
}

void Disguise::putOn(SourceLocation Loc) {
  // The main file is entered once ahead of the predefined macros.
  if (!PP.isMacroDefined("__clang__"))
    return;
  const Variant &View = *U.View;
  Toolchain Parser = ownClangWith(U.Plan.headersFor(View.Chain.Cuda));
  Variant Real{Parser, View.Which, chooseArchitecture(View.Arch, Parser)};
  MacroSetting Setting = macroSettingOf(U);
  for (const PredefinedMacro &Row : predefinedMacros()) {
    std::optional<std::string> Body = Row.BodyFor(View, Setting);
    if (Body == Row.BodyFor(Real, Setting) || !applies(Row, U, {}))
      continue;
    IdentifierInfo *Name = PP.getIdentifierInfo(Row.Name);
    MacroInfo *Old = PP.getMacroInfo(Name);
    // The user's own definition, or #undef, stands.
    if (Old != systemMacro(U, Row.Name, {}))
      continue;
    Swaps.push_back({Name, Old, Body ? macroWithBody(*Body, Loc) : nullptr});
    set(Name, Swaps.back().Worn, Loc);
  }
}

void Disguise::takeOff() {
  for (auto [Name, Real, Worn] : std::exchange(Swaps, {}))
    if (PP.getMacroInfo(Name) == Worn)
      set(Name, Real, UserPlace);
}

void disguisePreprocessor(Unit &U) {
  U.preprocessor().addPPCallbacks(std::make_unique<Disguise>(U));
}

} // namespace cuport
