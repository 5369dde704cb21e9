#include "Source/PreprocessorLog.h"

using namespace clang;

namespace cuport {

class PreprocessorLog::Recorder : public PPCallbacks {
public:
  Recorder(PreprocessorLog &Log, const SourceManager &SM) : Log(Log), SM(SM) {}

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    InUserFile = !SrcMgr::isSystem(Kind);
    FileID File = SM.getFileID(Loc);
    // Line markers also enter files, though in name only.
    if (Reason == EnterFile && Loc == SM.getLocForStartOfFile(File) &&
        SM.getFileEntryForID(File))
      Log.Files.push_back(File);
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef Name,
                          bool IsAngled, CharSourceRange NameRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    Log.Inclusions.push_back({Hash, NameRange, Name.str(), IsAngled, File});
    if (File)
      Log.Included[SM.getFileEntryForID(SM.getFileID(Hash))].push_back(
          &File->getFileEntry());
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange Range, const MacroArgs *) override {
    if (InUserFile)
      Log.Expansions.push_back({Range, Name.getIdentifierInfo()->getName(),
                                Definition.getMacroInfo()});
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation End) override {
    Log.Skipped[SM.getFileID(End)].emplace_back(Range.getBegin(), End);
  }

private:
  PreprocessorLog &Log;
  const SourceManager &SM;
  bool InUserFile = false;
};

PreprocessorLog::PreprocessorLog(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<Recorder>(*this, PP.getSourceManager()));
}

bool PreprocessorLog::reaches(const FileEntry *From,
                              const FileEntry *Header) const {
  llvm::SetVector<const FileEntry *> Seen;
  Seen.insert(From);
  for (size_t I = 0; I < Seen.size(); ++I)
    if (auto Found = Included.find(Seen[I]); Found != Included.end())
      Seen.insert(Found->second.begin(), Found->second.end());
  return Seen.contains(Header);
}

} // namespace cuport
