#include "Source/Reach/Walker.h"

#include "Source/Stubs.h"
#include "Source/Unit.h"

#include "clang/Lex/HeaderSearch.h"

using namespace clang;

namespace cuport {

Reach::Walker::Walker(Reach &Result) : Result(Result), U(Result.U) {
  for (const Inclusion &Include : U.log().Inclusions)
    Inclusions[Include.Hash] = &Include;
}

void Reach::Walker::run() {
  const SourceManager &SM = U.sources();
  FileID Main = SM.getMainFileID();
  std::vector<FileID> Roots;
  for (FileID File : U.log().Files) {
    SourceLocation Start = SM.getLocForStartOfFile(File);
    if (File == Main || !U.isUserCode(Start) ||
        SM.getFilename(Start) == FirstStub)
      continue;
    FirstEntry.try_emplace(SM.getFileEntryForID(File), File);
    SourceLocation From = SM.getFileLoc(SM.getIncludeLoc(File));
    if (U.isUserCode(From))
      EnteredBy[U.tokenAt(From).Within] = File;
    else
      Roots.push_back(File);
  }
  Roots.push_back(Main);
  for (FileID File : Roots) {
    Readers[SM.getFileEntryForID(File)] = Result.All;
    walk(U.lexed(File), {Result.All, Result.Nobody});
  }
}

void Reach::Walker::walk(const LexedFile &File, Party Inside) {
  Result.Files[&File] |= Inside.Members;
  std::vector<Conditional> Open;
  for (const Directive &Line : File.directives()) {
    if (Line.opensConditional())
      Open.push_back({Inside, Inside});
    if (Line.opensBranch() && !Open.empty()) {
      Inside = enter(Line, File, Open.back());
    } else if (Line.Name == "endif" && !Open.empty()) {
      Inside = std::move(Open.back().Outside);
      Open.pop_back();
    } else if (Inside.Members.any() && !Line.Operands.empty()) {
      follow(Line, Inside);
    }
  }
}

Reach::Walker::Party Reach::Walker::enter(const Directive &Test,
                                          const LexedFile &File,
                                          Conditional &Open) {
  Branch &Facts = Result.Branches[&Test];
  Party &Waiting = Open.Waiting;
  Party Entering{Result.Nobody, Waiting.Doubtful};
  bool ParseKnows = Waiting.Members[Parsed] && Test.wasEvaluated();
  std::vector<Word> Words = Waiting.Members.any() ? testOf(Test) : wordsOf("");

  for (VariantMask Left = Waiting.Members; Left.any();) {
    TestReading Read =
        Result.Macros.read({Words, Test.Hash->Loc, size_t(Left.find_first())});
    Read.Alike &= Left;
    Left.reset(Read.Alike);
    if (ParseKnows && Read.Alike[Parsed]) {
      if (Read.IsUpToBuild) {
        Left |= Read.Alike;
        Left.reset(Parsed);
        Read.Alike.reset().set(Parsed);
      }
      Read.Value = Test.Taken;
      Read.IsUpToBuild = false;
    }
    if (Read.Value != 0 && !Read.IsUpToBuild)
      Entering.Members |= Read.Alike;
    if (Read.Value.value_or(0) || Read.IsUpToBuild) {
      Waiting.Members.reset(Read.Alike);
    } else if (!Read.Value) {
      Entering.Doubtful |= Read.Alike;
      Waiting.Doubtful |= Read.Alike;
    }
    Open.HasSwitch |= Read.Alike.anyCommon(Result.Wanted) &&
                      llvm::any_of(Read.Names, [](const Word &Name) {
                        return !predefinedMacro(Name.Text);
                      });
    if (!Read.Names.empty())
      Facts.Readings.push_back(std::move(Read));
  }

  Entering.Doubtful &= Entering.Members;
  Facts.File = &File;
  Facts.HasSwitch |= Open.HasSwitch;
  Facts.Possible |= Entering.Members;
  Facts.Certain |= without(Entering.Members, Entering.Doubtful);
  return Entering;
}

void Reach::Walker::follow(const Directive &Line, const Party &Inside) {
  const RawToken &First = Line.Operands.front();
  if (Line.Name == "define")
    Result.Definers[First.Text] |= Inside.Members;
  if (Line.Name == "define" || Line.Name == "undef")
    Result.Macros.follow(Line, Inside.Members, Inside.Doubtful);
  else if (Line.Name.starts_with("include") || Line.Name == "import")
    include(Line, Inside);
  else if (Line.Name == "pragma" && First.is("push_macro"))
    Result.Macros.push(First.next().next().Text.trim('"'));
  else if (Line.Name == "pragma" && First.is("pop_macro"))
    Result.Macros.pop(First.next().next().Text.trim('"'), Inside.Members);
}

static bool isReadOnce(const LexedFile &File) {
  return File.includeGuard() ||
         llvm::any_of(File.directives(), [](const Directive &Line) {
           return Line.Name == "pragma" && Line.last().is("once");
         });
}

void Reach::Walker::include(const Directive &Line, Party Inside) {
  SourceManager &SM = U.preprocessor().getSourceManager();
  const Inclusion *Known = Inclusions.lookup(Line.Hash->Loc);
  OptionalFileEntryRef Header =
      Known ? Known->File
            : Result.Macros.findHeader(wordsOf(Line.Operands), Line.Hash->Loc);
  if (!Header)
    return;
  const FileEntry *Entry = &Header->getFileEntry();
  FileID File = EnteredBy.lookup(&Line);
  bool WasEnteredHere = File.isValid();
  if (!WasEnteredHere)
    File = FirstEntry.lookup(Entry);
  if (File.isInvalid()) {
    if (U.preprocessor().getHeaderSearchInfo().getFileDirFlavor(*Header) !=
        SrcMgr::C_User)
      return;
    File = FirstEntry[Entry] =
        SM.createFileID(*Header, Line.Hash->Loc, SrcMgr::C_User);
    Unparsed.insert(File);
  }

  const LexedFile &Text = U.lexed(File);
  // Where the parse read a guarded header again, the guard had been undefined.
  bool IsReread = WasEnteredHere && File != FirstEntry.lookup(Entry);
  if (!IsReread && (!WasEnteredHere || isReadOnce(Text)))
    Inside.Members.reset(Readers[Entry]);
  if (Unparsed.contains(File))
    Inside.Members.reset(Parsed);
  Readers[Entry] |= Inside.Members;
  Inside.Doubtful &= Inside.Members;
  if (Inside.Members.any())
    walk(Text, Inside);
}

} // namespace cuport
