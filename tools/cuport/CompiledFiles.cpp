#include "CompiledFiles.h"

#include "Basic/Paths.h"

using namespace llvm;

namespace cuport {

/// By the path that the command has.
using FileTable = std::map<std::string, CompiledFile>;

static void addCommandFindings(FileTable &Files, ArrayRef<Entry> Entries,
                               ArrayRef<Finding> OfCommands) {
  for (const Finding &Found : OfCommands) {
    std::vector<StringRef> Held(Found.Sources.begin(), Found.Sources.end());
    // A fault of a link step holds up every file that uses the toolkit.
    if (Held.empty())
      for (const Entry &File : Entries)
        if (File.Kit)
          Held.emplace_back(File.File);
    for (StringRef Path : Held)
      if (auto File = Files.find(Path.str()); File != Files.end())
        File->second.OfCommand.emplace(Found.Check, Found.Message);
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
  addCommandFindings(Files, Sources.Selected, OfCommands);
  addErrors(Files, Sources.Problems, Errors);

  std::vector<CompiledFile> All;
  for (CompiledFile &File : make_second_range(Files))
    All.push_back(std::move(File));
  return All;
}

} // namespace cuport
