#include "Source/Syntax/DeclarationTokens.h"

#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

using Tokens = ArrayRef<RawToken>;

std::vector<Tokens> declarationsIn(Tokens Code) {
  std::vector<Tokens> Result;
  const RawToken *Start = Code.begin();
  for (const RawToken *Token = Start; Token < Code.end(); ++Token) {
    if (const Directive *Line = Token->Within) {
      if (Line->Name == "define")
        Result.emplace_back(Token, &Line->last() + 1);
      Token = &Line->last();
    } else if (Token->Partner > Token) {
      bool IsBody = Token->is("{") && !Token->Partner->next().is(";");
      Token = Token->Partner;
      if (!IsBody)
        continue;
    } else if (Token->is(";")) {
      if (Start != Token)
        Result.emplace_back(Start, Token);
    } else if (!Token->is(":") || Token != Start + 1) {
      continue;
    }
    Start = Token + 1;
  }
  return Result;
}

std::pair<StringRef, Tokens> definitionIn(Tokens Declaration) {
  if (Declaration.front().Within)
    return Declaration.size() < 4
               ? std::pair<StringRef, Tokens>()
               : std::pair(Declaration[2].Text, Declaration.drop_front(3));
  if (Declaration.front().is("typedef") && Declaration.size() > 2)
    return {Declaration.back().Text, Declaration.drop_front().drop_back()};
  Tokens Head = tokensBefore(Declaration, "=");
  if (Head.empty() || Head.size() == Declaration.size())
    return {};
  return {Head.back().Text, Declaration.drop_front(Head.size() + 1)};
}

bool looksDeclared(const RawToken &Name) {
  const RawToken *Before = &Name.previous();
  while (Before->is("*") || Before->is("&") || Before->is("&&"))
    Before = &Before->previous();
  if (Name.Within || Before->Within || Name.next().is("::") ||
      (Name.next().isIdentifier() && !Name.next().Text.starts_with("__") &&
       !Name.next().is("final")))
    return false;
  return Before->is(">") || Before->is(">>") ||
         (Before->is("}") && Name.next().is(";")) ||
         (Before->isIdentifier() &&
          !llvm::is_contained<StringRef>(
              {"return", "else", "case", "new", "throw"}, Before->Text));
}

bool isNamedByUsing(const RawToken &Name) {
  return Name.previous().is("::") && Name.next().is(";") &&
         firstOfName(Name).previous().is("using");
}

const RawToken *typeBeforeDeclarator(const RawToken &Name) {
  const RawToken *Last = &Name.previous();
  while (Last->is("*") || Last->is("&") || Last->is("&&") || Last->is("const"))
    Last = &Last->previous();
  if (!Name.isIdentifier() || !Last->isIdentifier() ||
      !Last->previous().is("::"))
    return nullptr;
  const RawToken &First = firstOfName(*Last);
  bool Starts =
      startsStatement(First) ||
      (First.previous().is("(") && First.previous().previous().is("for"));
  return Starts ? &First : nullptr;
}

const RawToken *zeroInitializerAfter(const RawToken &Size) {
  const RawToken *Token = &Size;
  while (Token && !Token->is("["))
    Token = Token->Opener;
  if (Token)
    Token = &endOfSubscripts(Token->previous()).next();
  if (!Token || !Token->is("=") || !Token->next().is("{"))
    return nullptr;
  const RawToken &Open = Token->next();
  bool IsZero = Open.next().is("}") ||
                (Open.next().is("0") && Open.next().next().is("}"));
  return IsZero && Open.Partner && Open.Partner->next().is(";") ? Token
                                                                : nullptr;
}

bool callOperatorReturns(ArrayRef<RawToken> Body, StringRef Type) {
  const RawToken *Operator = llvm::find_if(Body, [](const RawToken &Token) {
    return Token.is("operator") && Token.next().is("(");
  });
  if (Operator == Body.end())
    return false;
  const RawToken *Written = &Operator->previous();
  // Execution spaces may stand between the type and the name.
  while (Written->Text.starts_with("__") && Written->Text.ends_with("__"))
    Written = &Written->previous();
  while (!Type.empty() && !Written->IsFirst &&
         Type.consume_back(Written->Text)) {
    Type = Type.rtrim();
    Written = &Written->previous();
  }
  return Type.empty();
}

std::optional<WrittenAlignment> alignmentIn(ArrayRef<RawToken> Declaration) {
  for (StringRef Word : {"__align__", "alignas", "__builtin_align__", "aligned",
                         "__aligned__"}) {
    const RawToken *Name = findToken(Declaration, Word);
    if (!Name || !Name->next().is("(") || !Name->next().Partner)
      continue;
    WrittenAlignment Found{Name, Name->next().Partner, &Name->next()};
    if (Name->previous().is("(") && Name->previous().previous().is("(")) {
      const RawToken &Outer = Name->previous().previous();
      Found.First = &Outer.previous();
      Found.Last = Outer.Partner;
    }
    return Found;
  }
  return std::nullopt;
}

} // namespace cuport
