#include "CompiledFiles.h"

#include "Options.h"

#include "Basic/Paths.h"
#include "Build/Edition.h"

using namespace llvm;

namespace cuport {

/// By the path that the command has.
using FileTable = std::map<std::string, CompiledFile>;

/// \p File with the standard that its command names. One that is too old has
/// been raised, so that the file could be parsed.
static Entry asWritten(Entry File) {
  Words Line = {File.Command.Program};
  for (const Argument &Option : File.Command.Arguments)
    append_range(Line, Option.Spelling);
  if (auto Read = expectedToOptional(describe(Line, File.File, File.Directory)))
    File.Command.Standard = Read->Standard;
  return File;
}

/// A finding about a command stands at a build file's line, and does not say
/// whose commands have the fault. So these are judged once more.
static void addCommandFindings(FileTable &Files, ArrayRef<Parse> Parses,
                               ArrayRef<Entry> Entries,
                               ArrayRef<Finding> OfCommands) {
  std::map<std::string, const Targets *> Lists;
  StringMap<const Targets *> Wanted;
  for (const Parse &Each : Parses)
    if (!Each.IsWitness)
      Wanted[Each.Job.File] =
          Lists.try_emplace(Each.Job.Plan.Wanted.name(), &Each.Job.Plan.Wanted)
              .first->second;
  TargetRules Rules(expectedToOptional(findToolkits(options::Toolkits))
                        .value_or(std::vector<Toolkit>()));
  Edition Own;
  append_range(Own.Entries, map_range(Entries, asWritten));
  Charges Faults = judgeEditions(
      Own, {}, [&](StringRef File) { return Wanted.lookup(File); }, Rules);

  for (const Finding &Found : OfCommands) {
    std::set<std::string> Charged;
    for (const auto &[Key, Each] : Faults)
      if (doctorRules()[static_cast<size_t>(Key.first)].Name == Found.Check &&
          StringRef(Found.Message).contains(Key.second))
        Charged.insert(Each.Files.begin(), Each.Files.end());
    // A fault of a link step, or of the commands that another release gets,
    // holds up every file that uses the toolkit.
    for (const Entry &File : Entries)
      if (Wanted.contains(File.File) &&
          (Charged.empty() ? File.Kit != nullptr : Charged.count(File.File)))
        Files[File.File].OfCommand.emplace(Found.Check, Found.Message);
  }
}

static void addErrors(FileTable &Files, ArrayRef<Problem> OfLoading,
                      const std::set<Problem> &Errors) {
  // These concern one path each, which may be a source with no usable command.
  std::set<StringRef> Faulty, Placed;
  for (const Problem &Error : OfLoading)
    if (!Error.File.empty()) {
      Placed.insert(Error.File);
      if (languageOfName(Error.File) != Language::Other)
        Files[Error.File].Reads.insert(Error.File);
    }
  for (const Problem &Error : Errors)
    Faulty.insert(Error.File);
  for (CompiledFile &File : make_second_range(Files))
    for (StringRef Path : File.Reads)
      if (Faulty.count(Path)) {
        File.HasError = true;
        Placed.insert(Path);
      }
  // An error that is no one file's, such as an interrupt, may be any file's.
  if (any_of(Faulty, [&](StringRef Path) { return !Placed.count(Path); }))
    for (CompiledFile &File : make_second_range(Files))
      File.HasError = true;
}

std::vector<CompiledFile> compiledFiles(ArrayRef<Parse> Parses,
                                        const Project &Sources,
                                        ArrayRef<Finding> OfCommands,
                                        const std::set<Problem> &Errors) {
  FileTable Files;
  for (const auto &[Job, Result, IsWitness] : Parses) {
    if (IsWitness)
      continue;
    auto [Known, IsNew] = Files.try_emplace(Job.File);
    CompiledFile &File = Known->second;
    if (IsNew)
      File.Reads = {Job.File, realPath(Job.File)};
    // Its commands may each add their own toolchain.
    if (std::string List = Job.Plan.Wanted.name(); IsNew)
      File.Wanted = List;
    else if (!StringRef("," + File.Wanted + ",").contains("," + List + ","))
      File.Wanted += "," + List;
    for (const Input &Read : Result.Inputs)
      File.Reads.insert(Read.Path);
    for (const ParseError &Error : Result.Errors)
      if (!Error.Where.File.empty())
        File.Reads.insert(Error.Where.File);
  }
  if (!OfCommands.empty())
    addCommandFindings(Files, Parses, Sources.Selected, OfCommands);
  addErrors(Files, Sources.Problems, Errors);

  std::vector<CompiledFile> All;
  for (CompiledFile &File : make_second_range(Files))
    All.push_back(std::move(File));
  return All;
}

} // namespace cuport
