#include "Analysis/Sharing/PreludeAudit.h"

#include "Source/Unit.h"

using namespace clang;

namespace cuport {

void PreludeAudit::FileChanged(SourceLocation Loc, FileChangeReason Reason,
                               SrcMgr::CharacteristicKind Kind, FileID) {
  if (Reason != EnterFile || SrcMgr::isSystem(Kind))
    return;
  const SourceManager &SM = U.sources();
  FileID File = SM.getFileID(Loc);
  auto [Fresh, IsFirst] = HadFreshGuard.try_emplace(SM.getFileEntryForID(File));
  if (!IsFirst)
    return;
  std::string Guard = readOpening(SM.getBufferData(File)).Guard;
  const IdentifierTable &Names = U.preprocessor().getIdentifierTable();
  Fresh->second = Guard.empty() || Names.find(Guard) == Names.end();
}

/// Whether a stub stands where a line of the user's should.
static bool mentionsStub(const TaskResult &Result) {
  auto IsAtStub = [](const auto &N) { return isStub(N.Where.File); };
  return llvm::any_of(Result.Errors, IsAtStub) ||
         llvm::any_of(Result.ErrorPlaces,
                      [](const Place &Where) { return isStub(Where.File); }) ||
         llvm::any_of(Result.Findings, [&](const Finding &F) {
           return IsAtStub(F) || llvm::any_of(F.Notes, IsAtStub) ||
                  llvm::any_of(F.Edits,
                               [](const Edit &E) { return isStub(E.File); });
         });
}

bool PreludeAudit::passes(const Prelude &Read, ArrayRef<Step> Own,
                          const TaskResult &Result) const {
  if (mentionsStub(Result))
    return false;
  const SourceManager &SM = U.sources();
  auto EntryOf = [&](StringRef Path) -> const FileEntry * {
    OptionalFileEntryRef File = SM.getFileManager().getOptionalFileRef(Path);
    return File ? &File->getFileEntry() : nullptr;
  };
  llvm::DenseMap<const FileEntry *, SmallVector<FileID, 1>> Entered;
  for (FileID File : U.log().Files)
    Entered[SM.getFileEntryForID(File)].push_back(File);
  llvm::DenseMap<const FileEntry *, SmallVector<SourceLocation, 2>> Wanted;
  for (const Inclusion &Include : U.log().Inclusions)
    if (Include.File)
      Wanted[&Include.File->getFileEntry()].push_back(Include.Hash);
  bool IsClean = Result.Findings.empty() && U.errors().all().empty();

  return llvm::all_of(Read.inclusions(), [&](const auto &Lifted) {
    if (!Lifted.first->File)
      return false;
    const FileEntry *Header = &Lifted.first->File->getFileEntry();
    const Step &Planned = Own[Lifted.second];
    // If its guard did not hold, it was read twice. A system header bears that.
    SmallVector<FileID, 1> Times = Entered.lookup(Header);
    if (Times.size() > 1 && (U.isUserCode(SM.getLocForEndOfFile(Times[0])) ||
                             !U.errors().all().empty()))
      return false;
    // One of the directives is the stub's.
    if (Planned.Is == Step::Kind::UnguardedInclude && Wanted[Header].size() > 2)
      return false;
    for (const std::string &Path : Planned.Includers) {
      const FileEntry *Outer = EntryOf(Path);
      if (!HadFreshGuard.lookup(Outer) || U.log().reaches(Header, Outer))
        return false;
    }
    const FileEntry *Includer = EntryOf(Planned.Includers.back());
    return llvm::any_of(Wanted[Header], [&](SourceLocation Hash) {
      // Every variant seems to compile what a stub includes.
      return SM.getFileEntryForID(SM.getFileID(Hash)) == Includer &&
             (IsClean || Planned.Is != Step::Kind::Conditional ||
              U.reach().compiling(Hash).all());
    });
  });
}

} // namespace cuport
