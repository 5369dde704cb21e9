#include "Analysis/PreludeAudit.h"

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

bool PreludeAudit::isWantedTwice(const FileEntry &Header) const {
  // One of the directives is the stub's.
  return llvm::count_if(U.log().Inclusions, [&](const Inclusion &Include) {
           return Include.File && &Include.File->getFileEntry() == &Header;
         }) > 2;
}

bool PreludeAudit::passes(ArrayRef<LeadingInclude> Lifted,
                          StringRef Stub) const {
  const SourceManager &SM = U.sources();
  auto EntryOf = [&](StringRef Path) -> const FileEntry * {
    OptionalFileEntryRef File = SM.getFileManager().getOptionalFileRef(Path);
    return File ? &File->getFileEntry() : nullptr;
  };
  llvm::DenseMap<const FileEntry *, SmallVector<FileID, 1>> Entered;
  for (FileID File : U.log().Files)
    Entered[SM.getFileEntryForID(File)].push_back(File);
  auto IncludesOf = [&](const FileEntry *File) {
    SourceLocation Start = SM.getLocForStartOfFile(Entered[File].front());
    SourceLocation End = SM.getLocForEndOfFile(Entered[File].front());
    std::vector<const FileEntry *> Headers;
    for (const Inclusion &Include : U.log().Inclusions)
      if (Start <= Include.Hash && Include.Hash <= End)
        Headers.push_back(Include.File ? &Include.File->getFileEntry()
                                       : nullptr);
    return Headers;
  };

  std::vector<const FileEntry *> Headers = IncludesOf(EntryOf(Stub));
  if (Headers.size() != Lifted.size())
    return false;
  for (auto [Header, Planned] : llvm::zip(Headers, Lifted)) {
    if (!Header)
      return false;
    // If its guard did not hold, it was read twice. A system header bears that.
    SmallVector<FileID, 1> Times = Entered.lookup(Header);
    if (Times.size() > 1 && (U.isUserCode(SM.getLocForEndOfFile(Times[0])) ||
                             !U.errors().all().empty()))
      return false;
    if (Planned.LacksGuard && isWantedTwice(*Header))
      return false;
    for (const std::string &Path : Planned.Includers) {
      const FileEntry *Outer = EntryOf(Path);
      if (!HadFreshGuard.lookup(Outer) || U.log().reaches(Header, Outer))
        return false;
    }
    if (!llvm::is_contained(IncludesOf(EntryOf(Planned.Includers.back())),
                            Header))
      return false;
  }
  return true;
}

} // namespace cuport
