#include "Analysis/Sharing/Prelude.h"

#include "Source/Reach/ParsedMacros.h"
#include "Source/Unit.h"

using namespace clang;

namespace cuport {

void Prelude::extend(ArrayRef<Step> More, StringRef Code, SourceLocation From) {
  std::string Text;
  std::vector<std::tuple<size_t, int, int>> Offsets;
  for (const Step &Each : More) {
    Steps.push_back(Each);
    if (!Each.LeftTo.empty())
      continue;
    size_t Begin = Text.size();
    if (!Each.Header.empty())
      Text += "#pragma " + HeaderPragma.str() + "\n";
    Text += Each.Text;
    Offsets.emplace_back(Steps.size() - 1, Begin, Text.size());
  }
  Text += Code.str() + "\n#pragma " + ForkPragma.str() + "\n";

  Preprocessor &PP = U.preprocessor();
  SourceManager &SM = PP.getSourceManager();
  FileEntryRef Stub = SM.getFileManager().getVirtualFileRef(
      FirstStub.drop_back().str() + std::to_string(Stubs++), off_t(Text.size()),
      0);
  SM.overrideFileContents(
      Stub, llvm::MemoryBuffer::getMemBufferCopy(Text, Stub.getName()));
  // An #include "..." reads its includer's entry, and takes it for granted.
  PP.getHeaderSearchInfo().getFileInfo(Stub);
  FileID File = SM.createFileID(Stub, From, SrcMgr::C_User);
  SourceLocation Start = SM.getLocForStartOfFile(File);
  for (auto [Index, Begin, End] : Offsets) {
    Places.push_back(
        {Index, Start.getLocWithOffset(Begin), Start.getLocWithOffset(End)});
    if (Steps[Index].Is >= Step::Kind::Conditional)
      Standing.push_back(Places.back());
  }
  PP.EnterSourceFile(File, nullptr, From);
}

FileID Prelude::redefinitions(const Circumstances &Old,
                              const Circumstances &New,
                              SourceLocation From) const {
  std::string Text = "# 1 \"<command line>\"\n";
  for (const auto &Each : Old.Macros)
    if (!llvm::is_contained(New.Macros, Each))
      Text += "#undef " + Each.first + "\n";
  for (const auto &Each : New.Macros)
    if (!llvm::is_contained(Old.Macros, Each))
      Text += Each.second;
  return U.preprocessor().getSourceManager().createFileID(
      llvm::MemoryBuffer::getMemBufferCopy(Text, "<built-in>"), SrcMgr::C_User,
      0, 0, From);
}

const Prelude::Written *Prelude::stepAt(SourceLocation Loc) const {
  auto Found = llvm::partition_point(
      Places, [&](const Written &Each) { return Each.End <= Loc; });
  return Found != Places.end() && Found->holds(Loc) ? &*Found : nullptr;
}

/// The latest directive about the macro, without making its name known.
static const MacroDirective *historyOf(StringRef Name, const Preprocessor &PP) {
  auto Known = PP.getIdentifierTable().find(Name);
  return Known == PP.getIdentifierTable().end()
             ? nullptr
             : PP.getLocalMacroDirectiveHistory(Known->second);
}

static bool precedes(const MacroDirective &Line, SourceLocation Loc,
                     const SourceManager &SM) {
  SourceLocation Where = Line.getLocation();
  return Where.isInvalid() || SM.isWrittenInCommandLineFile(Where) ||
         SM.isBeforeInTranslationUnit(Where, Loc);
}

bool Prelude::hasChangedSince(StringRef Name, SourceLocation Loc,
                              bool ThroughBodies,
                              llvm::StringSet<> &Seen) const {
  if (!Seen.insert(Name).second)
    return false;
  const SourceManager &SM = U.sources();
  const MacroDirective *Line = historyOf(Name, U.preprocessor());
  for (; Line && !precedes(*Line, Loc, SM); Line = Line->getPrevious()) {
    SourceLocation Where = Line->getLocation();
    if (isStub(SM.getBufferName(SM.getExpansionLoc(Where))))
      continue;
    // A disguise changes macros at the edges of the user's files.
    if (!predefinedMacro(Name) || !U.isUserCode(Where) ||
        U.tokenAt(Where).is(Name))
      return true;
  }
  const auto *Definition = dyn_cast_or_null<DefMacroDirective>(Line);
  return ThroughBodies && Definition &&
         llvm::any_of(Definition->getInfo()->tokens(), [&](const Token &Part) {
           return Part.getIdentifierInfo() &&
                  hasChangedSince(Part.getIdentifierInfo()->getName(), Loc,
                                  true, Seen);
         });
}

void Prelude::restore(StringRef Name, SourceLocation AsAt, SourceLocation At) {
  Preprocessor &PP = U.preprocessor();
  const MacroDirective *Line = historyOf(Name, PP);
  while (Line && !precedes(*Line, AsAt, U.sources()))
    Line = Line->getPrevious();
  IdentifierInfo *Macro = PP.getIdentifierInfo(Name);
  if (const auto *Was = dyn_cast_or_null<DefMacroDirective>(Line))
    PP.appendDefMacroDirective(Macro, const_cast<MacroInfo *>(Was->getInfo()),
                               At);
  else if (PP.isMacroDefined(Macro))
    PP.appendMacroDirective(Macro, new (PP.getPreprocessorAllocator())
                                       UndefMacroDirective(At));
}

bool Prelude::retract(const Written &Done, SourceLocation At) {
  // The unit's copy would keep the branches as they are known by now.
  const SourceManager &SM = U.sources();
  FileID File = SM.getFileID(Done.Begin);
  LexedFile Stub(File, SM, U.language(), U.log().Skipped.lookup(File));
  for (const Directive &Line : llvm::reverse(Stub.directives())) {
    SourceLocation Loc = Line.Hash->Loc;
    if (!Done.holds(Loc) || Line.Operands.empty())
      continue;
    llvm::StringSet<> Seen;
    if (Line.opensBranch()) {
      // Other variants read the tests that this parse did not come to.
      for (const RawToken &Word : Line.Operands)
        if (Word.isIdentifier() && hasChangedSince(Word.Text, Loc, true, Seen))
          return false;
    } else if (Line.Name == "define" || Line.Name == "undef") {
      StringRef Name = Line.Operands.front().Text;
      if (predefinedMacro(Name) || hasChangedSince(Name, Loc, false, Seen))
        return false;
      if (Line.wasReached())
        restore(Name, Loc, At);
    }
  }
  return true;
}

bool Prelude::retractForHeader(SourceLocation Pragma) {
  const Written *Include = stepAt(Pragma);
  if (!Include)
    return false;
  auto Ahead = llvm::partition_point(
      Standing, [&](const Written &Each) { return Each.Begin < Pragma; });
  while (Ahead != Standing.begin() &&
         llvm::is_contained(Steps[std::prev(Ahead)->Index].Includers,
                            Steps[Include->Index].Header)) {
    if (!retract(*std::prev(Ahead), Pragma))
      return false;
    Ahead = Standing.erase(std::prev(Ahead));
  }
  return true;
}

bool Prelude::retractAll(SourceLocation At) {
  return llvm::all_of(llvm::reverse(Standing),
                      [&](const Written &Done) { return retract(Done, At); });
}

std::vector<std::pair<const Inclusion *, size_t>> Prelude::inclusions() const {
  std::vector<std::pair<const Inclusion *, size_t>> Lifted;
  for (const Inclusion &Include : U.log().Inclusions)
    if (const Written *From = stepAt(Include.Hash))
      Lifted.emplace_back(&Include, From->Index);
  return Lifted;
}

Knowledge Prelude::about(StringRef Name) {
  const PreprocessorLog &Log = U.log();
  if (std::pair Now(Log.Files.size(), Log.Expansions.size());
      std::exchange(Indexed, Now) != Now) {
    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens())
        if (Token.isIdentifier())
          SeenByUser.insert(Token.Text);
    for (const Expansion &Used : Log.Expansions)
      for (const Token &Part : Used.Macro->tokens())
        if (Part.getIdentifierInfo())
          SeenByUser.insert(Part.getIdentifierInfo()->getName());
  }

  const Preprocessor &PP = U.preprocessor();
  const MacroDirective *Latest = historyOf(Name, PP);
  bool IsIdle = llvm::isa_and_nonnull<DefMacroDirective>(Latest);
  for (const MacroDirective *Line = Latest; Line; Line = Line->getPrevious()) {
    const auto *Definition = dyn_cast<DefMacroDirective>(Line);
    IsIdle &= U.sources().isWrittenInCommandLineFile(Line->getLocation()) &&
              !(Definition && Definition->getInfo()->isUsed());
  }
  const IdentifierTable &Names = PP.getIdentifierTable();
  return {Names.find(Name) == Names.end(), IsIdle, SeenByUser.contains(Name)};
}

} // namespace cuport
