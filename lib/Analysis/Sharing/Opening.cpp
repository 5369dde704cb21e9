#include "Analysis/Sharing/Opening.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

using Words = SmallVector<StringRef>;

/// The macro whose absence a directive tests, in either spelling.
static StringRef guardTestedBy(const Words &Line) {
  if (Line.size() == 2 && Line[0] == "ifndef")
    return Line[1];
  if (Line.size() < 4 || Line[0] != "if" || Line[1] != "!" ||
      Line[2] != "defined")
    return "";
  return Line.size() == 4 ? Line[3] : Line.size() == 6 ? Line[4] : "";
}

static int nestingOf(StringRef Name) {
  return Name.starts_with("if") ? 1 : Name == "endif" ? -1 : 0;
}

/// Whether the first two of \p Lines open what may well enclose the whole file.
static bool opensGuard(ArrayRef<Words> Lines, bool IsAll) {
  if (Lines.size() < 2 || Lines[1].size() < 2 || Lines[1][0] != "define" ||
      guardTestedBy(Lines[0]) != Lines[1][1])
    return false;
  int Depth = 0;
  for (const Words &Line : Lines) {
    Depth += nestingOf(Line[0]);
    if (Depth == 0 || (Depth == 1 && Line[0].starts_with("el")))
      return IsAll && &Line == &Lines.back();
  }
  return true;
}

/// None if it would mean something else in another file.
static std::optional<Opening::Line> portableLine(const Words &Written) {
  StringRef Name = Written[0];
  ArrayRef<StringRef> Rest = ArrayRef(Written).drop_front();
  if (Name == "else" || Name == "endif" || Name == "error")
    return Opening::Line{Name.str(), "", {}};
  if (Rest.empty())
    return std::nullopt;
  Opening::Line Line{Name.str(), {Rest.front().begin(), Rest.back().end()}, {}};
  if (Name == "include")
    return StringRef("\"<").contains(Line.Operand[0]) ? std::optional(Line)
                                                      : std::nullopt;
  if (Name == "define" || Name == "undef") {
    Line.Macros.emplace_back(Rest.front());
    return Line;
  }
  if (!llvm::is_contained({"if", "ifdef", "ifndef", "elif"}, Name))
    return std::nullopt;
  for (StringRef Word : Rest) {
    if (Word.contains('"') ||
        llvm::is_contained({"__LINE__", "__COUNTER__", "__INCLUDE_LEVEL__",
                            "__has_include_next"},
                           Word))
      return std::nullopt;
    if (!llvm::isDigit(Word[0]) && Word != "defined" &&
        (llvm::isAlpha(Word[0]) || !llvm::isPunct(Word[0]) || Word[0] == '_'))
      Line.Macros.emplace_back(Word);
  }
  return Line;
}

Opening readOpening(StringRef Text) {
  LangOptions Language;
  Language.LineComment = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Words> Lines;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.is(tok::hash);) {
    Words Line;
    while (Raw.LexFromRawLexer(Next),
           Next.isNot(tok::eof) && !Next.isAtStartOfLine())
      Line.emplace_back(Raw.getBufferLocation() - Next.getLength(),
                        Next.getLength());
    if (!Line.empty())
      Lines.push_back(std::move(Line));
  }

  Opening Result;
  Result.IsAll = Next.is(tok::eof);
  ArrayRef<Words> Left = Lines;
  auto IsOnce = [](const Words &Line) {
    return Line == Words{"pragma", "once"};
  };
  if (!Left.empty() && IsOnce(Left.front())) {
    Result.IsReadOnce = true;
    Left = Left.drop_front();
  }
  if (opensGuard(Left, Result.IsAll)) {
    Result.Guard = Left[1][1];
    Result.IsReadOnce = true;
    Left = Left.drop_front(2);
  }
  int Depth = 0;
  for (const Words &Written : Left) {
    if (Depth == 0 && IsOnce(Written)) {
      Result.IsReadOnce = true;
      continue;
    }
    std::optional<Opening::Line> Line = portableLine(Written);
    if (!Line || (Depth == 0 && Written[0].starts_with("e"))) {
      Result.IsAll = false;
      break;
    }
    if (Depth == 0)
      Result.Parts.emplace_back();
    Depth += nestingOf(Line->Name);
    Result.Parts.back().push_back(std::move(*Line));
  }
  return Result;
}

} // namespace cuport
