#include "Source/Reach/Conditions.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace cuport {

using Value = ConditionValue;

static Value numberIn(std::string Text) {
  erase(Text, '\'');
  uint64_t Number = 0;
  return StringRef(Text).rtrim("uUlL").getAsInteger(0, Number)
             ? Value()
             : static_cast<int64_t>(Number);
}

static StringRef operatorOf(const Word &Token) {
  return StringSwitch<StringRef>(Token.Text)
      .Case("or", "||")
      .Case("and", "&&")
      .Case("not", "!")
      .Default(Token.Text);
}

/// 0 for anything but a binary operator.
static unsigned precedenceOf(StringRef Operator) {
  unsigned Level = 0;
  for (StringRef Group : {" || ", " && ", " | ", " ^ ", " & ", " == != ",
                          " < > <= >= ", " << >> ", " + - ", " * / % "}) {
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
  return static_cast<int64_t>(StringSwitch<uint64_t>(Operator)
                                  .Case("||", 0)
                                  .Case("&&", 1)
                                  .Case("|", A | B)
                                  .Case("^", A ^ B)
                                  .Case("&", A & B)
                                  .Case("==", A == B)
                                  .Case("!=", A != B)
                                  .Case("<", Left < Right)
                                  .Case(">", Left > Right)
                                  .Case("<=", Left <= Right)
                                  .Case(">=", Left >= Right)
                                  .Case("<<", A << B % 64)
                                  .Case(">>", *Left >> B % 64)
                                  .Case("+", A + B)
                                  .Case("-", A - B)
                                  .Default(A * B));
}

namespace {
struct Parser {
  bool skip(StringRef Text) {
    bool Matches = !Rest.empty() && operatorOf(Rest.front()) == Text;
    Rest = Rest.drop_front(Matches);
    return Matches;
  }

  void expect(StringRef Text) { IsMalformed |= !skip(Text); }

  const Word &take() { return std::exchange(Rest, Rest.drop_front()).front(); }

  Value conditional() {
    Value Test = binary(1);
    if (!skip("?"))
      return Test;
    Value Then = conditional();
    expect(":");
    Value Else = conditional();
    return Test ? (*Test ? Then : Else) : Then == Else ? Then : std::nullopt;
  }

  Value binary(unsigned Lowest) {
    Value Left = operand();
    while (!Rest.empty() && precedenceOf(operatorOf(Rest.front())) >= Lowest) {
      StringRef Operator = operatorOf(take());
      Left = apply(Operator, Left, binary(precedenceOf(Operator) + 1));
    }
    return Left;
  }

  ArrayRef<Word> arguments() {
    if (!skip("("))
      return {};
    ArrayRef<Word> From = Rest;
    for (int Open = 1; Open && !Rest.empty();) {
      const Word &Next = take();
      Open += Next.is("(") - Next.is(")");
    }
    return From.drop_back(std::min(From.size(), Rest.size() + 1));
  }

  Value operand() {
    if (skip("!"))
      return apply("==", operand(), 0);
    if (skip("-"))
      return apply("-", 0, operand());
    if (skip("~"))
      return apply("^", -1, operand());
    if (skip("+"))
      return operand();
    if (skip("(")) {
      Value Inner = conditional();
      expect(")");
      return Inner;
    }
    bool AsksIfDefined = skip("defined");
    bool HasParentheses = AsksIfDefined && skip("(");
    IsMalformed |= Rest.empty();
    if (IsMalformed)
      return std::nullopt;
    const Word &Name = take();
    if (HasParentheses)
      expect(")");
    if (AsksIfDefined)
      return Macros.isDefined(Name);
    if (Name.is("true") || Name.is("false"))
      return Name.is("true");
    return Name.isIdentifier() ? Macros.valueOf(Name, arguments())
                               : numberIn(Name.Text);
  }

  ArrayRef<Word> Rest;
  MacroModel &Macros;
  bool IsMalformed = false;
};
} // namespace

Value evaluate(ArrayRef<Word> Expression, MacroModel &Macros) {
  std::optional<std::vector<Word>> Expanded = expandMacros(
      Expression, [&](const Word &Name) { return Macros.definitionOf(Name); });
  if (!Expanded)
    return std::nullopt;
  Parser Reader{*Expanded, Macros};
  Value Result = Reader.conditional();
  return Reader.Rest.empty() && !Reader.IsMalformed ? Result : std::nullopt;
}

std::vector<Word> testOf(const Directive &Branch) {
  if (Branch.Name == "else")
    return wordsOf("1");
  if (!Branch.Name.ends_with("def"))
    return wordsOf(Branch.Operands);
  std::vector<Word> Test =
      wordsOf(Branch.Name.ends_with("ndef") ? "! defined" : "defined");
  append_range(Test, wordsOf(Branch.Operands.take_front()));
  return Test;
}

} // namespace cuport
