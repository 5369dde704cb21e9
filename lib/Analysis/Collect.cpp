#include "Analysis/Collect.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Source/Check.h"

using namespace clang;

namespace cuport {

/// After this many, errors are mostly echoes of the first.
static constexpr size_t MostErrors = 10;

static Place placeOf(SourceLocation Loc, const SourceManager &SM) {
  auto [File, Offset] = SM.getDecomposedLoc(Loc);
  OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (!Entry)
    return {realPath(SM.getFileEntryRefForID(SM.getMainFileID())->getName())};
  return {realPath(Entry->getName()), Offset, SM.getLineNumber(File, Offset),
          SM.getColumnNumber(File, Offset)};
}

static Finding findingOf(const Hazard &Found, const SourceManager &SM) {
  Finding Result{Found.Reporter->name().str(),
                 placeOf(Found.Where, SM),
                 Found.Message,
                 Found.Affects,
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

static Note problemOf(const CompilerError &Error, const Unit &U) {
  const SourceManager &SM = U.sources();
  std::string Message = Error.stored().getMessage().str();
  if (Error.id() == diag::err_pp_file_not_found && Error.text(0) == "omp.h")
    Message += "; cuport parses with LLVM's headers, so install libomp-" +
               std::to_string(LLVM_VERSION_MAJOR) + "-dev";
  else if (Error.id() == diag::err_pp_file_not_found)
    Message += "; add its folder to the command with -I, or build the project "
               "first if the header is generated";
  if (Error.id() == diag::err_unsupported_bom)
    Message += "; save the file as UTF-8";
  SourceLocation Loc = SM.getFileLoc(Error.location());
  if (Loc.isValid() && !U.isUserCode(Loc))
    Message = "in " + Loc.printToString(SM) + ": " + Message;
  return {placeOf(U.nearestUserCode(Loc), SM), Message};
}

TaskResult collectResult(Unit &U) {
  const SourceManager &SM = U.sources();
  TaskResult Result;
  Result.HadErrors = !U.errors().all().empty();
  for (const Hazard &Found : U.hazards()) {
    bool IsShown = !Found.Affects.empty() && !U.isSilenced(Found);
    if (!IsShown && !Result.HadErrors)
      continue;
    Result.Findings.push_back(findingOf(Found, SM));
    if (!IsShown)
      Result.Findings.back().Affects.clear();
  }
  for (const CompilerError *Error : U.errors().unclaimed())
    if (Result.Errors.size() < MostErrors)
      Result.Errors.push_back(problemOf(*Error, U));

  llvm::DenseSet<const FileEntry *> Seen;
  for (FileID File : U.log().Files) {
    // A pragma can make the rest of a file a system header.
    SourceLocation Start = SM.getLocForStartOfFile(File);
    if (U.isUserCode(Start) && Seen.insert(SM.getFileEntryForID(File)).second)
      Result.Inputs.push_back(
          {realPath(SM.getFileEntryRefForID(File)->getName()),
           hashOf(SM.getBufferData(File))});
  }
  return Result;
}

} // namespace cuport
