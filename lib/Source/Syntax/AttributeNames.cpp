#include "Source/Syntax/AttributeNames.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Macros.h"

using namespace clang;

namespace cuport {

/// The role of the word that follows \p Before.
static AttributeRole roleAfter(ArrayRef<Word> Before) {
  if (Before.empty() || !llvm::is_contained<StringRef>(
                            {"(", "[", ",", "::", ":"}, Before.back().Text))
    return AttributeRole::None;
  for (int Depth = 0; !Before.empty(); Before = Before.drop_back()) {
    const Word &Last = Before.back();
    Depth += (Last.is(")") || Last.is("]") || Last.is("}")) -
             (Last.is("(") || Last.is("[") || Last.is("{"));
    if (Depth < 0)
      break;
  }
  auto EndsIn = [&](ArrayRef<StringRef> Texts) {
    return llvm::equal(Before.take_back(Texts.size()), Texts,
                       std::mem_fn(&Word::is));
  };
  if (EndsIn({"[", "["}))
    return AttributeRole::Scoped;
  if (EndsIn({"__attribute__", "(", "("}) || EndsIn({"__attribute", "(", "("}))
    return AttributeRole::Gnu;
  if (EndsIn({"__has_attribute", "("}) || EndsIn({"__has_cpp_attribute", "("}))
    return AttributeRole::Tested;
  return AttributeRole::None;
}

AttributeRole attributeRoleOf(const RawToken &Name, const Unit &U) {
  if (!Name.Opener || Name.Opener->is("{"))
    return AttributeRole::None;
  // In ATTRIBUTE((name)) the argument brings the inner parentheses.
  const RawToken &Outer = Name.Opener->previous();
  const RawToken &Callee = Outer.is("(") ? Outer.previous() : Outer;
  if (AttributeRole Role = roleAfter(wordsOf(ArrayRef(&Callee, &Name)));
      Role != AttributeRole::None)
    return Role;

  const Preprocessor &PP = U.preprocessor();
  auto Lookup = [&](const Word &Wrapper) -> std::optional<Macro> {
    StringRef Text = Wrapper.Text;
    bool Stays = Text == Name.Text || Text == "__attribute__" ||
                 Text == "__has_attribute" || Text == "__has_cpp_attribute";
    const MacroInfo *Known = Stays ? nullptr : lastDefinitionOf(Text, PP);
    return Known && !Known->isBuiltinMacro()
               ? std::optional(Macro::of(*Known, PP))
               : std::nullopt;
  };
  const RawToken *Close = Callee.next().Partner;
  if (!Close || Close < &Name || isDefinedName(Callee) ||
      !lastDefinitionOf(Callee.Text, PP))
    return AttributeRole::None;
  std::vector<Word> Words =
      expandMacros(wordsOf(ArrayRef(&Callee, Close + 1)), Lookup)
          .value_or(std::vector<Word>());
  for (auto [Index, Use] : llvm::enumerate(Words))
    if (Use.Loc == Name.Loc && Use.is(Name.Text))
      if (AttributeRole Role = roleAfter(ArrayRef(Words).take_front(Index));
          Role != AttributeRole::None)
        return Role;
  return AttributeRole::None;
}

bool isInEffect(const RawToken &Token, const Unit &U) {
  const Directive *Line = Token.Within;
  if (Token.Skipped || !Line)
    return !Token.Skipped;
  if (Line->Name != "define")
    return Line->opensBranch() && Line->wasEvaluated();
  const MacroInfo *Macro =
      lastDefinitionOf(Line->Operands.front().Text, U.preprocessor());
  return Macro && Macro->isUsed();
}

} // namespace cuport
