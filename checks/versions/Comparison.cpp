#include "versions/Comparison.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuport {

using Part = Comparison::Part;

std::string textOf(ArrayRef<RawToken> Tokens) {
  return joinTokens(llvm::to_vector(llvm::make_pointer_range(Tokens)));
}

static std::optional<std::pair<Part, std::string>>
partOf(ArrayRef<RawToken> Operand) {
  std::string Joined;
  for (const RawToken &Token : Operand)
    if (!Token.is("(") && !Token.is(")"))
      Joined += Token.Text;
  StringRef Name = StringRef(Joined).take_until(
      [](char Next) { return StringRef("+*/%,").contains(Next); });
  StringRef Arithmetic = StringRef(Joined).drop_front(Name.size());

  if (!Arithmetic.empty()) {
    if (!Name.contains_insensitive("version"))
      return std::nullopt;
    if (llvm::is_contained({"/1000", "/100000", "/1000000"}, Arithmetic))
      return std::pair(Part::Major, Name.str());
    if (llvm::is_contained({"%1000/10", "%100/10", "/10%100", "/10%10",
                            "/100%1000", "/1000%1000"},
                           Arithmetic))
      return std::pair(Part::Minor, Name.str());
    return std::nullopt;
  }
  for (auto [Word, Which] :
       {std::pair("major", Part::Major), std::pair("minor", Part::Minor)})
    if (size_t At = Name.rfind_insensitive(Word); At != StringRef::npos)
      return std::pair(Which, Name.str().replace(At, strlen(Word), "#"));
  if (predefinedMacro(Name))
    return std::pair(Part::Whole, Name.str());
  return std::nullopt;
}

std::optional<Comparison> Comparison::of(const Logic &Test) {
  if (Test.Is != Logic::Kind::Comparison)
    return std::nullopt;
  StringRef Relation = Test.Operator->Text;
  const Logic &Left = Test.Parts.front(), &Right = Test.Parts.back();
  if (auto Found = partOf(Left.Tokens))
    return Comparison{&Test,    &Left,        &Right,
                      Relation, Found->first, Found->second};
  Relation = llvm::StringSwitch<StringRef>(Relation)
                 .Case("<", ">")
                 .Case("<=", ">=")
                 .Case(">", "<")
                 .Case(">=", "<=")
                 .Default(Relation);
  if (auto Found = partOf(Right.Tokens))
    return Comparison{&Test,    &Right,       &Left,
                      Relation, Found->first, Found->second};
  return std::nullopt;
}

std::optional<unsigned> Comparison::number() const {
  unsigned Number = 0;
  if (Bound->Tokens.size() != 1 ||
      Bound->Tokens.front().Text.rtrim("uUlL").getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

std::string Comparison::subject() const {
  std::string Text = textOf(Version->Tokens);
  return Version->HasParentheses ? "(" + Text + ")" : Text;
}

bool Comparison::isMajorOf(const Comparison &Minor) const {
  // CUDART_VERSION >= 12000 is about the major version alone.
  bool IsRound = StringRef(Family).starts_with("CUDA") &&
                 number().value_or(1) % 1000 == 0 &&
                 (Relation == ">=" || Relation == "<");
  return Family == Minor.Family &&
         (Compares == Part::Major || (Compares == Part::Whole && IsRound));
}

std::vector<Evaluator> Evaluator::allFor(const RawToken &Token, const Unit &U) {
  const Directive *Line = Token.Within;
  if (!Line || !isDefine(*Line) || !takesArguments(*Line))
    return {Evaluator(U, Token, nullptr)};
  std::vector<Evaluator> All;
  for (const RawToken *Use : userTokens(U, Line->Operands.front().Text))
    if (!isDefinedName(*Use) && Use->next().is("(") && Use->next().Partner)
      All.push_back({U, *Use, Line});
  return All;
}

VariantMask Evaluator::arriving() const {
  const Reach &Who = U->reach();
  if (!At->Within || !At->Within->opensBranch())
    return Who.compiling(At->Loc);
  VariantMask Some(Who.variants().size());
  if (auto Found = Who.branches().find(At->Within);
      Found != Who.branches().end())
    for (const TestReading &Read : Found->second.Readings)
      Some |= Read.Alike;
  return Some;
}

std::vector<TestReading> Evaluator::read(std::vector<Word> Expression) const {
  if (Define) {
    Macro Called = Macro::of(*Define);
    Called.Body = std::move(Expression);
    Expression = expandMacros(wordsOf(ArrayRef(At, At->next().Partner + 1)),
                              [&](const Word &Name) {
                                return Name.is(At->Text) ? std::optional(Called)
                                                         : std::nullopt;
                              })
                     .value_or(std::vector<Word>());
  }
  bool IsCode = !At->Within || !At->Within->opensBranch();
  return U->reach().read(Expression, At->Loc, IsCode);
}

VariantMask Evaluator::holding(StringRef Expression,
                               ArrayRef<ArrayRef<RawToken>> Operands) const {
  std::vector<Word> Words;
  for (Word &Next : wordsOf(Expression)) {
    if (!Next.is("$")) {
      Words.push_back(std::move(Next));
      continue;
    }
    Words.push_back({"("});
    llvm::append_range(Words, wordsOf(Operands.front()));
    Words.push_back({")"});
    Operands = Operands.drop_front();
  }
  VariantMask Some(U->reach().variants().size());
  for (const TestReading &Read : read(std::move(Words)))
    if (Read.Value.value_or(0))
      Some |= Read.Alike;
  return Some;
}

VariantMask Evaluator::deciding(Ancestry Path, const Logic *Ignored) const {
  VariantMask Some = arriving();
  for (auto [Outer, Inner] : llvm::zip(Path, Path.drop_front()))
    for (const Logic &Other : Outer->Parts)
      if (&Other != Inner && &Other != Ignored)
        Some.reset(holding(Outer->Is == Logic::Kind::And ? "! $" : "$",
                           {Other.Tokens}));
  return Some;
}

bool Evaluator::knows(ArrayRef<RawToken> Operand) const {
  return llvm::any_of(read(wordsOf(Operand)), [](const TestReading &Read) {
    return llvm::any_of(Read.Names, [](const Word &Name) {
      return predefinedMacro(Name.Text);
    });
  });
}

} // namespace cuport
