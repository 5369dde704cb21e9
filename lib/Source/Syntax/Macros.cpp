#include "Source/Syntax/Macros.h"

#include "Source/Syntax/Defines.h"

#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

bool Word::isIdentifier() const {
  return !Text.empty() && isAsciiIdentifierStart(Text.front()) &&
         isAsciiIdentifierContinue(Text.back());
}

std::vector<Word> wordsOf(ArrayRef<RawToken> Tokens) {
  std::vector<Word> Words;
  for (const RawToken &Token : Tokens)
    Words.push_back({Token.Text.str(), Token.Loc});
  return Words;
}

std::vector<Word> wordsOf(StringRef Text) {
  std::vector<Word> Words;
  for (StringRef Part : llvm::split(Text, ' '))
    if (!Part.empty())
      Words.push_back({Part.str()});
  return Words;
}

Macro Macro::of(const Directive &Define) {
  Macro Result{wordsOf(bodyOf(Define)), takesArguments(Define)};
  for (const RawToken &Token : headOf(Define).drop_front()) {
    Result.IsVariadic |= Token.is("...");
    if (Token.isIdentifier())
      Result.Parameters.push_back(Token.Text);
    else if (Token.is("...") && !Token.previous().isIdentifier())
      Result.Parameters.emplace_back("__VA_ARGS__");
  }
  return Result;
}

Macro Macro::of(const MacroInfo &Known, const Preprocessor &PP) {
  Macro Result;
  Result.TakesArguments = Known.isFunctionLike();
  Result.IsVariadic = Known.isVariadic();
  for (const IdentifierInfo *Parameter : Known.params())
    Result.Parameters.push_back(Parameter->getName());
  for (const Token &Part : Known.tokens())
    Result.Body.push_back({PP.getSpelling(Part), Part.getLocation()});
  return Result;
}

namespace {
using Words = std::vector<Word>;

class Expander {
public:
  explicit Expander(MacroLookup Lookup) : Lookup(Lookup) {}

  Words expand(ArrayRef<Word> Input);

  bool Failed = false;

private:
  /// The next word is the last. An empty one marks the end of a macro's body.
  using Pending = Words;

  bool hasNext(Pending &Rest);
  void keepOperand(Pending &Rest, Words &Output);
  std::vector<Words> takeArguments(Pending &Rest, const Macro &Called);
  Words substitute(const Macro &Called, ArrayRef<Words> Arguments);

  MacroLookup Lookup;
  /// The macros that are being expanded, which do not expand again.
  std::vector<std::string> Open;
  /// A few macros that double each other would never end.
  size_t Budget = 20000;
};
} // namespace

bool Expander::hasNext(Pending &Rest) {
  for (; !Rest.empty() && Rest.back().Text.empty(); Rest.pop_back())
    Open.pop_back();
  return !Rest.empty();
}

void Expander::keepOperand(Pending &Rest, Words &Output) {
  for (int Depth = 0; hasNext(Rest);) {
    Depth += Rest.back().is("(") - Rest.back().is(")");
    Output.push_back(std::move(Rest.back()));
    Rest.pop_back();
    if (Depth <= 0)
      return;
  }
}

std::vector<Words> Expander::takeArguments(Pending &Rest, const Macro &Called) {
  Words Call;
  keepOperand(Rest, Call);
  std::vector<Words> Arguments(1);
  int Depth = 0;
  for (const Word &Next : ArrayRef(Call).drop_front()) {
    Depth += Next.is("(") - Next.is(")");
    bool TakesRest =
        Called.IsVariadic && Arguments.size() >= Called.Parameters.size();
    if (Depth == 0 && Next.is(",") && !TakesRest)
      Arguments.emplace_back();
    else if (Depth >= 0)
      Arguments.back().push_back(Next);
  }
  Failed |= Depth >= 0;
  Arguments.resize(Called.Parameters.size());
  return Arguments;
}

Words Expander::substitute(const Macro &Called, ArrayRef<Words> Arguments) {
  Words Result;
  ArrayRef<Word> Body = Called.Body;
  bool HasLeftOperand = false;
  for (size_t I = 0; I < Body.size(); ++I) {
    if (Body[I].is("##") || (Body[I].is("#") && Called.TakesArguments))
      continue;
    bool Joins = I && Body[I - 1].is("##");
    bool IsJoined = I + 1 < Body.size() && Body[I + 1].is("##");
    size_t Index =
        llvm::find(Called.Parameters, Body[I].Text) - Called.Parameters.begin();
    Words Part = Index >= Arguments.size()  ? Words{Body[I]}
                 : I && Body[I - 1].is("#") ? Words{{"\"\""}}
                 : Joins || IsJoined        ? Arguments[Index]
                                            : expand(Arguments[Index]);
    bool Pastes =
        Joins && HasLeftOperand && !Part.empty() && !Result.back().is(",");
    if (Pastes)
      Result.back() = {Result.back().Text + Part.front().Text};
    llvm::append_range(Result, llvm::drop_begin(Part, Pastes));
    HasLeftOperand = !Part.empty() || (Joins && HasLeftOperand);
  }
  return Result;
}

Words Expander::expand(ArrayRef<Word> Input) {
  Pending Rest(Input.rbegin(), Input.rend());
  Words Output;
  while (!Failed && hasNext(Rest)) {
    Failed = --Budget == 0;
    Word Next = std::move(Rest.back());
    Rest.pop_back();
    if (Next.is("defined") ||
        StringRef(Next.Text).starts_with("__has_include")) {
      Output.push_back(std::move(Next));
      keepOperand(Rest, Output);
      continue;
    }
    std::optional<Macro> Called;
    if (Next.isIdentifier() && !llvm::is_contained(Open, Next.Text))
      Called = Lookup(Next);
    if (!Called ||
        (Called->TakesArguments && !(hasNext(Rest) && Rest.back().is("(")))) {
      Output.push_back(std::move(Next));
      continue;
    }
    Words Body = substitute(*Called, Called->TakesArguments
                                         ? takeArguments(Rest, *Called)
                                         : std::vector<Words>());
    Open.push_back(Next.Text);
    Rest.emplace_back();
    llvm::append_range(Rest, llvm::reverse(Body));
  }
  return Output;
}

std::optional<std::vector<Word>> expandMacros(ArrayRef<Word> Input,
                                              MacroLookup Lookup) {
  Expander Run(Lookup);
  Words Result = Run.expand(Input);
  return Run.Failed ? std::nullopt : std::optional(std::move(Result));
}

const MacroInfo *lastDefinitionOf(StringRef Name, const Preprocessor &PP) {
  auto Known = PP.getIdentifierTable().find(Name);
  if (Known == PP.getIdentifierTable().end())
    return nullptr;
  const MacroDirective *History =
      PP.getLocalMacroDirectiveHistory(Known->second);
  return History ? History->getMacroInfo() : nullptr;
}

} // namespace cuport
