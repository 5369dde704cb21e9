#include "Source/Edit/Fix.h"

#include "Source/Edit/Configurations.h"
#include "Source/Edit/Premises.h"
#include "Source/Unit.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

static constexpr llvm::StringLiteral Blanks = " \t";

namespace {
/// A file location with the text on either side of it.
struct Cursor {
  Cursor(SourceLocation Loc, const SourceManager &SM) : Loc(Loc) {
    auto [File, Offset] = SM.getDecomposedLoc(Loc);
    StringRef Text = SM.getBufferData(File);
    Before = Text.take_front(Offset);
    Before.consume_front("\xEF\xBB\xBF");
    After = Text.drop_front(Offset);
  }

  StringRef lineBefore() const { return Before.substr(Before.rfind('\n') + 1); }
  /// With the line end.
  StringRef lineAfter() const {
    return After.take_front(std::min(After.find('\n'), After.size()) + 1);
  }
  SourceLocation back(size_t Count) const {
    return Loc.getLocWithOffset(-static_cast<int>(Count));
  }
  SourceLocation forward(size_t Count) const {
    return Loc.getLocWithOffset(static_cast<int>(Count));
  }
  bool startsLine() const { return lineBefore().ltrim(Blanks).empty(); }
  bool usesCrLf() const {
    if (After.contains('\n'))
      return lineAfter().ends_with("\r\n");
    return Before.drop_back(lineBefore().size()).ends_with("\r\n");
  }

  SourceLocation Loc;
  StringRef Before, After;
};
} // namespace

Fix &Fix::reliesOn(Doubt Premise) {
  if (!Unproved)
    Unproved = std::move(Premise);
  return *this;
}

Fix &Fix::abandon() {
  Valid = false;
  return *this;
}

std::optional<CharSourceRange> Fix::locate(SourceRange Tokens) {
  std::optional<CharSourceRange> Spelled = U->spelling(Tokens);
  Valid &= Spelled.has_value();
  return Spelled;
}

Fix &Fix::replaceCharacters(SourceLocation Begin, SourceLocation End,
                            const Twine &Text) {
  const SourceManager &SM = U->sources();
  if (!U->isUserCode(Begin) || Begin.isMacroID() || End < Begin ||
      SM.getFileID(Begin) != SM.getFileID(End))
    return abandon();

  // Text that is copied from the file has its line ends already.
  Change New{Begin, SM.getFileOffset(End) - SM.getFileOffset(Begin), ""};
  bool CrLf = Cursor(Begin, SM).usesCrLf();
  for (char Next : Text.str()) {
    if (CrLf && Next == '\n' && !StringRef(New.Text).ends_with("\r"))
      New.Text += '\r';
    New.Text += Next;
  }

  for (Change &Old : Changes) {
    SourceLocation OldEnd = Cursor(Old.Begin, SM).forward(Old.Length);
    if (Old.Begin == Begin && Old.Length == New.Length && Old.Text == New.Text)
      return *this;
    if (Old.Begin < End && Begin < OldEnd)
      return abandon();
    if (Old.Begin == Begin && !Old.Length && !New.Length) {
      Old.Text += New.Text;
      return *this;
    }
  }
  auto ByPlace = [](const Change &Left, const Change &Right) {
    return std::tie(Left.Begin, Left.Length) <
           std::tie(Right.Begin, Right.Length);
  };
  Changes.insert(llvm::upper_bound(Changes, New, ByPlace), New);
  return *this;
}

Fix &Fix::replace(SourceRange Tokens, const Twine &Text) {
  if (auto Range = locate(Tokens))
    replaceCharacters(Range->getBegin(), Range->getEnd(), Text);
  return *this;
}

Fix &Fix::insertBefore(SourceRange Tokens, const Twine &Text) {
  if (auto Range = locate(Tokens))
    replaceCharacters(Range->getBegin(), Range->getBegin(), Text);
  return *this;
}

Fix &Fix::insertAfter(SourceRange Tokens, const Twine &Text) {
  if (auto Range = locate(Tokens))
    replaceCharacters(Range->getEnd(), Range->getEnd(), Text);
  return *this;
}

Fix &Fix::surround(SourceRange Tokens, const Twine &Before,
                   const Twine &After) {
  return insertBefore(Tokens, Before).insertAfter(Tokens, After);
}

Fix &Fix::remove(SourceRange Tokens) {
  auto Range = locate(Tokens);
  if (!Range)
    return *this;
  Cursor Begin(Range->getBegin(), U->sources());
  Cursor End(Range->getEnd(), U->sources());
  StringRef Head = Begin.lineBefore(), Tail = End.lineAfter();
  // The last line of a #define must stay, or the next would be joined to it.
  bool EndsMacro =
      Begin.Before.drop_back(Head.size()).rtrim("\r\n").ends_with("\\");
  if (Begin.startsLine() && Tail.trim() == (EndsMacro ? "\\" : ""))
    return replaceCharacters(Begin.back(Head.size()), End.forward(Tail.size()),
                             "");
  size_t BlanksBefore = Head.size() - Head.rtrim(Blanks).size();
  size_t BlanksAfter = Tail.size() - Tail.ltrim(Blanks).size();
  if (Tail.trim().empty() || StringRef(";,)").contains(Tail.front()))
    return replaceCharacters(Begin.back(BlanksBefore), End.Loc, "");
  bool KeepsGap = !BlanksBefore && !Head.empty() &&
                  !StringRef("([{<.>:").contains(Head.back());
  return replaceCharacters(Begin.Loc, End.forward(KeepsGap ? 0 : BlanksAfter),
                           "");
}

std::string Fix::block(SourceLocation Model, StringRef Lines) const {
  StringRef LineEnd =
      U->isInMacroBody(Model) && !U->tokenAt(Model).is("#") ? " \\\n" : "\n";
  StringRef Indentation = Cursor(Model, U->sources())
                              .lineBefore()
                              .take_while(isHorizontalWhitespace);
  std::string Result;
  for (StringRef Line : llvm::split(Lines, '\n')) {
    Line.consume_back("\r");
    bool Indents =
        !Line.empty() && (!Line.starts_with("#") || U->tokenAt(Model).is("#"));
    Result += ((Indents ? Indentation : "") + Line + LineEnd).str();
  }
  return Result;
}

Fix &Fix::insertLinesBefore(SourceRange Tokens, const Twine &Lines) {
  auto Range = locate(Tokens);
  if (!Range)
    return *this;
  Cursor At(Range->getBegin(), U->sources());
  std::string Text = Lines.str();
  if (At.startsLine()) {
    SourceLocation LineStart = At.back(At.lineBefore().size());
    return replaceCharacters(LineStart, LineStart, block(At.Loc, Text));
  }
  // Other code has the start of the line; one more statement can share it.
  if (!StringRef(Text).contains('\n') && !StringRef(Text).starts_with("#"))
    return replaceCharacters(At.Loc, At.Loc, Text + " ");
  if (U->isInMacroBody(At.Loc))
    return abandon();
  return replaceCharacters(At.Loc, At.Loc,
                           "\n" + block(At.Loc, Text) + U->indentation(At.Loc));
}

Fix &Fix::insertLinesAfter(SourceRange Tokens, const Twine &Lines) {
  auto Range = locate(Tokens);
  if (!Range)
    return *this;
  Cursor At(Range->getEnd(), U->sources());
  const RawToken &First = U->tokenAt(Range->getBegin());
  std::string Text = Lines.str(), Block = block(First.Loc, Text);
  StringRef Rest = At.lineAfter().trim();
  bool InMacro = U->isInMacroBody(First.Loc) && !First.is("#");
  bool EndsLine = InMacro
                      ? Rest == "\\"
                      : Rest.empty() || Rest.starts_with("//") ||
                            (Rest.starts_with("/*") && Rest.ends_with("*/"));
  if (EndsLine) {
    SourceLocation NextLine = At.forward(At.lineAfter().size());
    if (!At.lineAfter().ends_with("\n"))
      Block = "\n" + StringRef(Block).drop_back().str();
    return replaceCharacters(NextLine, NextLine, Block);
  }
  if (!First.is("#") && !StringRef(Text).contains('\n') &&
      !StringRef(Text).starts_with("#"))
    return replaceCharacters(At.Loc, At.Loc, " " + Text);
  return InMacro ? abandon() : replaceCharacters(At.Loc, At.Loc, "\n" + Block);
}

static bool isAgainstNvrtc(const Directive *Branch) {
  return Branch && Branch->Name == "ifndef" &&
         Branch->last().is("__CUDACC_RTC__");
}

Fix &Fix::addInclude(SourceLocation Use, StringRef Header) {
  if (!U->isUserCode(Use))
    return abandon();
  bool IsLibrarys = Header.starts_with("<");
  if (SourceLocation Inner = Use; IsLibrarys) {
    Use = U->nearestGlobalFile(Use);
    // Edits that need the header would also reach includers that lack it.
    if (!Changes.empty() && &U->fileAt(Use) != &U->fileAt(Inner))
      if (std::string Other = U->elsewhere().otherIncluder(Inner);
          !Other.empty())
        risks(Other + " includes this file too, and would lack " + Header);
  }
  const LexedFile &File = U->fileAt(Use);
  SourceLocation Spelled = U->sources().getSpellingLoc(Use);
  for (const Directive &Line : File.directives()) {
    if (Line.Name != "include" || Line.Operands.empty() ||
        Spelled < Line.Hash->Loc ||
        U->text({Line.Operands.front().Loc, Line.last().Loc}) != Header)
      continue;
    for (const Directive *Branch = File.branchAt(Spelled);;
         Branch = Branch->Enclosing) {
      if (Branch == (isAgainstNvrtc(Line.Enclosing) ? Line.Enclosing->Enclosing
                                                    : Line.Enclosing))
        return *this;
      if (!Branch)
        break;
    }
  }
  SourceLocation Top = U->sources().getLocForStartOfFile(File.id());
  if (std::string Other = U->elsewhere().includerBetweenBraces(Top);
      IsLibrarys && !Other.empty())
    risks(Other + " includes this file between braces, where " + Header +
          " cannot go");
  if (IsLibrarys && !Header.ends_with(".h>"))
    reliesOn(notBuiltAs(*U, OtherBuild::C, Top, Header));
  std::string Line = ("#include " + Header).str();
  // NVRTC has no headers of the host's.
  if (IsLibrarys && !Header.contains('/') &&
      isAlsoBuiltAs(*U, OtherBuild::Nvrtc, Top))
    Line = "#ifndef __CUDACC_RTC__\n" + Line + "\n#endif";
  return insertInPreamble(Use, Line, IsLibrarys);
}

Fix &Fix::insertAfterIncludes(SourceLocation Use, const Twine &Lines) {
  return U->isUserCode(Use) ? insertInPreamble(Use, Lines.str(), false)
                            : abandon();
}

// tooling::HeaderIncludes would go above the macros that configure a header.
Fix &Fix::insertInPreamble(SourceLocation Use, StringRef Lines,
                           bool WithAngled) {
  const LexedFile &File = U->fileAt(Use);
  SourceLocation Spelled = U->sources().getSpellingLoc(Use);
  const Directive *Guard = File.includeGuard();
  const Directive *Opening = nullptr, *LastAngled = nullptr, *Last = nullptr;
  bool BranchIncludes = false;
  for (const Directive &Line : File.directives()) {
    const RawToken &Before = Line.Hash->previous();
    if ((!Before.IsFirst && !Before.Within) || Spelled <= Line.last().Loc)
      break;
    bool Includes = Line.Name == "include" && !Line.Operands.empty();
    if (Line.Enclosing != Guard && Line.Enclosing) {
      BranchIncludes |= Includes;
    } else if (Includes || (Line.Name == "endif" && BranchIncludes)) {
      Last = &Line;
      BranchIncludes = false;
      if (Includes && Line.Operands[0].is("<"))
        LastAngled = &Line;
    } else if ((Guard && &Line == Guard + 1) ||
               (Line.Name == "pragma" && Line.last().is("once"))) {
      Opening = &Line;
    }
  }
  if (const Directive *Above = WithAngled && LastAngled ? LastAngled : Last)
    return insertLinesAfter(Above->range(), Lines);
  if (Opening)
    return insertLinesAfter(Opening->range(), "\n" + Lines.ltrim('\n'));

  // Stay below a licence, but above a comment on the first declaration.
  Cursor First(File.tokens().front().Loc, U->sources());
  size_t Gap = std::max(First.Before.rfind("\n\n") + 1,
                        First.Before.rfind("\n\r\n") + 1);
  StringRef Attached = First.Before.drop_front(Gap).drop_while(
      [&](char Next) { return Gap && isVerticalWhitespace(Next); });
  if (Attached.count("*/") > Attached.count("/*"))
    Attached = First.lineBefore();
  SourceLocation Top = First.back(Attached.size());
  return replaceCharacters(Top, Top, Lines.ltrim('\n') + "\n\n");
}

} // namespace cuport
