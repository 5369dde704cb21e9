#include "Analysis/Collect.h"

#include "Analysis/Branches.h"
#include "Analysis/ParseErrors.h"
#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Source/Check.h"
#include "Source/Edit/Configurations.h"

using namespace clang;

namespace cuport {

Place placeOf(SourceLocation Loc, const SourceManager &SM) {
  auto [File, Offset] = SM.getDecomposedLoc(Loc);
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return {realPath(SM.getFileEntryRefForID(SM.getMainFileID())->getName())};
  return {realPath(Entry->getName()), Offset, SM.getLineNumber(File, Offset),
          SM.getColumnNumber(File, Offset)};
}

static Finding findingOf(const Hazard &Found, const Unit &U) {
  const SourceManager &SM = U.sources();
  Finding Result{Found.Reporter->name().str(),
                 placeOf(Found.Where, SM),
                 Found.Message,
                 U.reach().targetsOf(Found.Affected),
                 Found.Safety,
                 {},
                 {}};
  for (const Fix::Change &Change : Found.Changes) {
    Place Begin = placeOf(Change.Begin, SM);
    Result.Edits.push_back(
        {Begin.File, Begin.Offset, Change.Length, Change.Text});
  }
  for (const auto &[Loc, Text] : Found.Notes)
    Result.Notes.push_back({placeOf(Loc, SM), Text});
  return Result;
}

static std::vector<Input> inputsOf(const Unit &U) {
  const SourceManager &SM = U.sources();
  std::vector<FileID> Read = U.log().Files;
  for (const LexedFile *File : llvm::make_first_range(U.reach().files()))
    Read.push_back(File->id());
  std::vector<Input> Inputs;
  llvm::DenseSet<const FileEntry *> Seen;
  for (FileID File : Read) {
    // A pragma can make the rest of a file a system header.
    SourceLocation Start = SM.getLocForStartOfFile(File);
    if (U.isUserCode(Start) && Seen.insert(SM.getFileEntryForID(File)).second)
      Inputs.push_back({realPath(SM.getFileEntryRefForID(File)->getName()),
                        hashOf(SM.getBufferData(File))});
  }
  return Inputs;
}

TaskResult collectResult(Unit &U) {
  TaskResult Result;
  Result.Inputs = inputsOf(U);
  bool WasCutShort = false;
  llvm::DenseSet<SourceLocation> Seen;
  for (const CompilerError &Error : U.errors().all()) {
    WasCutShort |= Error.stored().getLevel() == DiagnosticsEngine::Fatal;
    if (SourceLocation Loc = U.nearestUserCode(Error.location());
        Seen.insert(Loc).second)
      Result.ErrorPlaces.push_back(placeOf(Loc, U.sources()));
  }
  for (const std::string &Path : U.elsewhere().asked())
    Result.Surroundings.push_back(
        {Path, digestOfPlace(Path, U.elsewhere().root())});
  Result.Errors = collectErrors(U);
  if (!WasCutShort)
    Result.Branches = collectBranches(U);

  for (const Hazard &Found : U.hazards()) {
    bool IsShown = Found.Affected.any() &&
                   !U.isSilenced(Found.Where, Found.Reporter->name());
    if (!IsShown && Result.ErrorPlaces.empty())
      continue;
    Result.Findings.push_back(findingOf(Found, U));
    if (!IsShown)
      Result.Findings.back().Affects.clear();
  }
  return Result;
}

} // namespace cuport
