#include "Source/Syntax/Logic.h"

#include "Source/Syntax/Defines.h"

#include "clang/Basic/OperatorPrecedence.h"

using namespace clang;

namespace cuport {

bool isComparison(const RawToken &Token) {
  prec::Level Level = getBinOpPrecedence(Token.Kind, true, true);
  return Level == prec::Equality || Level == prec::Relational;
}

static prec::Level precedenceOf(const RawToken &Token) {
  if (Token.is("and"))
    return prec::LogicalAnd;
  return Token.is("or") ? prec::LogicalOr
                        : getBinOpPrecedence(Token.Kind, true, true);
}

/// The binary operators outside of brackets that bind least tightly.
static SmallVector<const RawToken *> loosestIn(ArrayRef<RawToken> Tokens) {
  SmallVector<const RawToken *> Loosest;
  for (const RawToken &Token : Tokens) {
    prec::Level Level = precedenceOf(Token);
    if (Level == prec::Unknown || Token.Opener != Tokens.front().Opener)
      continue;
    if (!Loosest.empty() && Level < precedenceOf(*Loosest.front()))
      Loosest.clear();
    if (Loosest.empty() || Level == precedenceOf(*Loosest.front()))
      Loosest.push_back(&Token);
  }
  return Loosest;
}

Logic Logic::parse(ArrayRef<RawToken> Tokens) {
  Logic Result{Kind::Other, Tokens};
  while (Tokens.size() > 2 && Tokens.front().is("(") &&
         Tokens.front().Partner == &Tokens.back()) {
    Result.Tokens = Tokens = Tokens.drop_front().drop_back();
    Result.HasParentheses = true;
  }
  SmallVector<const RawToken *> Operators = loosestIn(Tokens);
  if (Operators.empty()) {
    if (Tokens.size() > 1 && Tokens.front().is("!")) {
      Result.Is = Kind::Not;
      Result.Parts.push_back(parse(Tokens.drop_front()));
    }
    return Result;
  }
  if (Operators.front() == Tokens.begin() || Operators.back() == &Tokens.back())
    return Result;

  prec::Level Level = precedenceOf(*Operators.front());
  if (Level == prec::LogicalAnd || Level == prec::LogicalOr) {
    Result.Is = Level == prec::LogicalAnd ? Kind::And : Kind::Or;
  } else if (Operators.size() == 1 && isComparison(*Operators.front())) {
    Result.Is = Kind::Comparison;
    Result.Operator = Operators.front();
  } else {
    return Result;
  }
  const RawToken *Start = Tokens.begin();
  Operators.push_back(Tokens.end());
  for (const RawToken *End : Operators) {
    Logic Part = parse({Start, End});
    if (Part.Is == Result.Is && !Result.Operator)
      llvm::append_range(Result.Parts, Part.Parts);
    else
      Result.Parts.push_back(std::move(Part));
    Start = End + 1;
  }
  return Result;
}

/// Whether the expression that holds \p Inner ends short of \p Token.
static bool isEdge(const RawToken &Token, const RawToken &Inner) {
  const Directive *Line = Inner.Within;
  if (Token.Kind == tok::eof || Token.Within != Line ||
      (Line &&
       &Token < (isDefine(*Line) ? bodyOf(*Line) : Line->Operands).begin()))
    return true;
  prec::Level Level = precedenceOf(Token);
  return (Level != prec::Unknown && Level < prec::LogicalOr) ||
         llvm::is_contained<StringRef>(
             {";", ":", "{", "}", "return", "else", "do", "case"}, Token.Text);
}

/// Whether \p Open is a parenthesis of the expression's own, and not that of a
/// call or a statement.
static bool isGrouping(const RawToken &Open) {
  const RawToken &Before = Open.previous();
  return Open.is("(") && Open.Partner &&
         (isEdge(Before, Open) || Before.is("(") || Before.is("!") ||
          precedenceOf(Before) != prec::Unknown);
}

ArrayRef<RawToken> expressionAround(const RawToken &Token) {
  const RawToken *First = &Token, *Last = &Token;
  while (true) {
    const RawToken *Open = First->Opener;
    while (&First->previous() != Open && !isEdge(First->previous(), Token)) {
      First = &First->previous();
      if (First->Partner && First->Partner < First)
        First = First->Partner;
    }
    const RawToken *Close = Open ? Open->Partner : nullptr;
    while (&Last->next() != Close && !isEdge(Last->next(), Token)) {
      Last = &Last->next();
      if (Last->Partner && Last->Partner > Last)
        Last = Last->Partner;
    }
    if (!Open || &First->previous() != Open || &Last->next() != Close ||
        Open->Within != Token.Within || !isGrouping(*Open))
      return {First, Last + 1};
    First = Open;
    Last = Close;
  }
}

} // namespace cuport
