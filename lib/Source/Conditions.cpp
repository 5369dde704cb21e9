#include "Source/Conditions.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuport {

using Value = ConditionValue;

static Value numberIn(StringRef Text) {
  int64_t Number = 0;
  return Text.rtrim("uUlL").getAsInteger(0, Number) ? Value() : Number;
}

/// 0 for anything but a binary operator.
static unsigned precedenceOf(StringRef Operator) {
  unsigned Level = 0;
  for (StringRef Group : {" || ", " && ", " | ", " & ", " == != ",
                          " < > <= >= ", " << ", " + - ", " * / % "}) {
    ++Level;
    if (Group.contains((" " + Operator + " ").str()))
      return Level;
  }
  return 0;
}

static Value apply(StringRef Operator, Value Left, Value Right) {
  if (Operator == "&&" && (Left == 0 || Right == 0))
    return 0;
  if (Operator == "||" && (Left.value_or(0) || Right.value_or(0)))
    return 1;
  if (!Left || !Right)
    return std::nullopt;
  if (Operator == "/" || Operator == "%")
    return *Right <= 0       ? Value()
           : Operator == "/" ? *Left / *Right
                             : *Left % *Right;
  // Unsigned, so that overflow wraps.
  auto A = static_cast<uint64_t>(*Left), B = static_cast<uint64_t>(*Right);
  return static_cast<int64_t>(llvm::StringSwitch<uint64_t>(Operator)
                                  .Case("||", 0)
                                  .Case("&&", 1)
                                  .Case("|", A | B)
                                  .Case("&", A & B)
                                  .Case("==", A == B)
                                  .Case("!=", A != B)
                                  .Case("<", Left < Right)
                                  .Case(">", Left > Right)
                                  .Case("<=", Left <= Right)
                                  .Case(">=", Left >= Right)
                                  .Case("<<", A << B % 64)
                                  .Case("+", A + B)
                                  .Case("-", A - B)
                                  .Default(A * B));
}

namespace {
struct Parser {
  bool skip(StringRef Text) {
    bool Matches = !Rest.empty() && Rest.front().is(Text);
    Rest = Rest.drop_front(Matches);
    return Matches;
  }

  const RawToken &take() {
    return std::exchange(Rest, Rest.drop_front()).front();
  }

  Value binary(unsigned Lowest) {
    Value Left = operand();
    while (!Rest.empty() && precedenceOf(Rest.front().Text) >= Lowest) {
      StringRef Operator = take().Text;
      Left = apply(Operator, Left, binary(precedenceOf(Operator) + 1));
    }
    return Left;
  }

  Value operand() {
    if (skip("!") || skip("not"))
      return apply("==", operand(), 0);
    if (skip("-"))
      return apply("-", 0, operand());
    if (skip("(")) {
      Value Inner = binary(1);
      return skip(")") ? Inner : std::nullopt;
    }
    bool AsksIfDefined = skip("defined");
    bool HasParentheses = AsksIfDefined && skip("(");
    if (Rest.empty())
      return std::nullopt;
    const RawToken &Word = take();
    if (AsksIfDefined)
      return !HasParentheses || skip(")") ? Macros.IsDefined(Word) : Value();
    if (!isAsciiIdentifierStart(Word.Text.front()))
      return numberIn(Word.Text);
    if (!skip("("))
      return Macros.ValueOf(Word);
    // A macro that takes arguments, or a question that only a compiler answers.
    for (int Open = 1; Open && !Rest.empty();) {
      const RawToken &Next = take();
      Open += Next.is("(") - Next.is(")");
    }
    return std::nullopt;
  }

  ArrayRef<RawToken> Rest;
  const MacroModel &Macros;
};
} // namespace

Value evaluateExpression(ArrayRef<RawToken> Tokens, const MacroModel &Macros) {
  Parser Reader{Tokens, Macros};
  Value Result = Reader.binary(1);
  return Reader.Rest.empty() ? Result : std::nullopt;
}

Value evaluateTest(const Directive &Test, const MacroModel &Macros) {
  if (!Test.Name.ends_with("def") || Test.Operands.empty())
    return evaluateExpression(Test.Operands, Macros);
  return apply(Test.Name.ends_with("ndef") ? "==" : "!=",
               Macros.IsDefined(Test.Operands.front()), 0);
}

Value parsedValue(Preprocessor &PP, StringRef Name) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (!Macro)
    return Name == "true";
  if (Macro->getNumTokens() != 1)
    return std::nullopt;
  return numberIn(PP.getSpelling(Macro->tokens().front()));
}

} // namespace cuport
