#include "Source/LexedFile.h"

#include "clang/Lex/Lexer.h"

using namespace clang;

namespace cuport {

LexedFile::LexedFile(FileID File, const SourceManager &SM,
                     const LangOptions &Language, ArrayRef<SourceRange> Skipped)
    : File(File) {
  Lexer Raw(File, SM.getBufferOrFake(File), SM, Language);
  Tokens.push_back({tok::eof, "", SM.getLocForStartOfFile(File)});
  std::vector<size_t> LineStarts;
  for (Token Next; Raw.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    if (Next.isAtStartOfLine())
      LineStarts.push_back(Tokens.size());
    StringRef Text(Raw.getBufferLocation() - Next.getLength(),
                   Next.getLength());
    // A token that directly follows a line continuation is lexed with it.
    StringRef Bare = Text;
    while (Bare.starts_with("\\\n") || Bare.starts_with("\\\r"))
      Bare = Bare.drop_front().ltrim("\r\n");
    Tokens.push_back({Next.getKind(), Bare,
                      Next.getLocation().getLocWithOffset(
                          static_cast<int>(Text.size() - Bare.size()))});
  }
  LineStarts.push_back(Tokens.size());
  Tokens.push_back({tok::eof, "", SM.getLocForEndOfFile(File)});
  Tokens.front().IsFirst = Tokens.back().IsLast = true;

  for (size_t I = 0; I + 1 < LineStarts.size(); ++I) {
    ArrayRef<RawToken> Line(&Tokens[LineStarts[I]], &Tokens[LineStarts[I + 1]]);
    if (Line.front().Kind != tok::hash)
      continue;
    if (Line.size() == 1)
      Directives.push_back({&Line[0], "", {}});
    else
      Directives.push_back({&Line[0], Line[1].Text, Line.drop_front(2)});
  }
  linkConditionals(Skipped);
  annotateTokens();
}

void LexedFile::linkConditionals(ArrayRef<SourceRange> Skipped) {
  std::vector<Directive *> Open;
  for (Directive &Current : Directives) {
    bool Continues = Current.Name.starts_with("el") || Current.Name == "endif";
    if (Continues && !Open.empty()) {
      Open.back()->NextBranch = &Current;
      Current.PreviousBranch = Open.back();
      Open.pop_back();
    }
    Current.Enclosing = Open.empty() ? nullptr : Open.back();
    if (!Current.opensBranch())
      continue;
    // A skipped range ends at the name of the directive that ends it.
    SourceLocation Name = Current.Hash->next().Loc;
    Current.Taken = llvm::none_of(Skipped, [&](SourceRange Range) {
      return Range.getBegin() <= Name && Name < Range.getEnd();
    });
    Open.push_back(&Current);
  }
}

void LexedFile::annotateTokens() {
  for (const Directive &Line : Directives)
    for (auto I = Line.Hash - Tokens.data(); &Tokens[I] <= &Line.last(); ++I)
      Tokens[I].Within = &Line;

  // Each branch starts from the brackets that were open at its #if, so that
  // two branches which open the same function count once.
  std::vector<RawToken *> InCode, InDirective;
  llvm::DenseMap<const Directive *, std::vector<RawToken *>> AtBranch;
  const Directive *Branch = nullptr;
  for (RawToken &Current : Tokens) {
    const Directive *Line = Current.Within;
    if (Line && Line->Hash == &Current) {
      InDirective.clear();
      Branch = Line->opensBranch() ? Line : Line->Enclosing;
      if (Line->opensBranch() && Line->PreviousBranch)
        InCode = AtBranch[Line->PreviousBranch];
      if (Line->opensBranch())
        AtBranch[Line] = InCode;
    }
    Current.Skipped = Line ? !Line->wasReached() : Branch && !Branch->Taken;

    std::vector<RawToken *> &Open = Line ? InDirective : InCode;
    if (!Open.empty() &&
        llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace},
                           Current.Kind)) {
      Current.Partner = Open.back();
      Open.back()->Partner = &Current;
      Open.pop_back();
    }
    Current.Opener = Open.empty() ? nullptr : Open.back();
    if (llvm::is_contained({tok::l_paren, tok::l_square, tok::l_brace},
                           Current.Kind))
      Open.push_back(&Current);
  }
}

const RawToken &LexedFile::tokenAt(SourceLocation Loc) const {
  // At the end this is the closing eof token, which tokens() leaves out.
  return *llvm::partition_point(
      tokens(), [&](const RawToken &Token) { return Token.end() <= Loc; });
}

const Directive *LexedFile::branchAt(SourceLocation Loc) const {
  auto After = llvm::partition_point(
      Directives, [&](const Directive &Line) { return Line.Hash->Loc <= Loc; });
  if (After == Directives.begin())
    return nullptr;
  const Directive &Last = After[-1];
  return Last.opensBranch() && Last.last().end() <= Loc ? &Last
                                                        : Last.Enclosing;
}

bool LexedFile::isGuardedBy(SourceLocation Loc,
                            llvm::function_ref<bool(StringRef)> Test) const {
  for (const Directive *Outer = branchAt(Loc); Outer; Outer = Outer->Enclosing)
    for (const Directive *Line = Outer; Line; Line = Line->PreviousBranch)
      if (llvm::any_of(Line->Operands, [&](const RawToken &Operand) {
            return Operand.isIdentifier() && Test(Operand.Text);
          }))
        return true;
  return false;
}

const Directive *LexedFile::includeGuard() const {
  ArrayRef<Directive> Lines = directives().drop_while(
      [](const Directive &Line) { return Line.Name == "pragma"; });
  if (Lines.size() < 3)
    return nullptr;
  const Directive &Test = Lines[0], &Define = Lines[1];
  const RawToken &Before = Test.Hash->previous();
  bool IsGuard = (Before.IsFirst || Before.Within) && Define.Name == "define" &&
                 !Define.Operands.empty() && Test.NextBranch &&
                 Test.NextBranch->last().next().IsLast &&
                 llvm::any_of(Test.Operands, [&](const RawToken &Operand) {
                   return Operand.is(Define.Operands[0].Text);
                 });
  return IsGuard ? &Test : nullptr;
}

} // namespace cuport
