#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Doctor/Doctor.h"
#include "Report/Envelope.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace cuport {
namespace {

std::string counted(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

void printMachine(Examination &Result, raw_ostream &Out) {
  Machine &Here = Result.Here;
  auto Section = [&](StringRef Title, bool IsEmpty) {
    WithColor(Out, raw_ostream::SAVEDCOLOR, /*Bold=*/true) << Title;
    Out << (IsEmpty ? "\n  none\n" : "\n");
  };
  Section("Toolkits", Here.Toolkits.empty());
  for (const Toolkit &Kit : Here.Toolkits)
    Out << formatv("  CUDA {0,-5} {1}{2}\n", Kit.Version.getAsString(),
                   Kit.Root, Kit.Nvcc.empty() ? " (no nvcc)" : "");
  Section("Compilers", Here.Compilers.empty());
  for (const HostCompiler &Compiler : Here.Compilers) {
    StringRef Library = Here.Ask.facts(Compiler).StandardLibrary;
    Out << formatv("  {0,-10} {1,-14} {2}\n", compilerName(Compiler),
                   Library.empty() ? "no C++ headers" : Library, Compiler.Path);
  }
  Section("Driver and GPUs", !Here.Gpus.IsInstalled);
  if (Here.Gpus.IsInstalled)
    Out << formatv("  driver for CUDA {0}\n",
                   Here.Gpus.Cuda.empty() ? "of an unknown version"
                                          : Here.Gpus.Cuda.getAsString());
  for (const Gpu &Card : Here.Gpus.Gpus)
    Out << formatv("  {0} ({1})\n", Card.Name, Card.Architecture);
  Section("Toolchains", Result.KernelTests.empty());
  for (const KernelTest &Pair : Result.KernelTests)
    Out << formatv("  {0,-17} {1}\n", Pair.Chain.Id.name(),
                   Pair.Works ? "works" : "fails: " + Pair.Reason);
}

void printDiagnosis(const Diagnosis &One, raw_ostream &Out) {
  constexpr size_t FilesShown = 3;
  Out << '\n';
  (One.Level == Severity::Error ? WithColor::error(Out) : WithColor::note(Out))
      << One.Cause << " [" << One.Check << "]\n";
  if (!One.Remedy.empty())
    Out << "  remedy: " << One.Remedy << '\n';
  if (One.Files.empty())
    return;
  Out << "  in " << counted(One.Files.size(), "file") << ':';
  auto File = One.Files.begin();
  for (size_t I = 0; I < std::min(FilesShown, One.Files.size()); ++I)
    Out << (I ? ", " : " ") << displayPath(*File++);
  Out << (File == One.Files.end() ? "\n" : ", ...\n");
}

template <typename Range, typename Function>
json::Array jsonList(const Range &Items, Function Convert) {
  json::Array List;
  for (const auto &Item : Items)
    List.push_back(Convert(Item));
  return List;
}

json::Value toJson(const Diagnosis &One) {
  return json::Object{
      {"check", One.Check},
      {"file", jsonText(One.Files.empty() ? "" : *One.Files.begin())},
      {"line", 0},
      {"column", 0},
      {"message",
       jsonText(One.Cause + (One.Remedy.empty() ? "" : "; ") + One.Remedy)},
      {"affects", jsonList(One.Affects, jsonText)},
      {"fix", "none"},
      {"severity", One.Level == Severity::Error ? "error" : "note"},
      {"remedy", jsonText(One.Remedy)},
      {"flags", jsonList(One.Flags, jsonText)},
      {"files", jsonList(One.Files, jsonText)}};
}

json::Value driverJson(const GpuDriver &Driver) {
  if (!Driver.IsInstalled)
    return nullptr;
  return json::Object{{"cuda", Driver.Cuda.getAsString()},
                      {"gpus", jsonList(Driver.Gpus, [](const Gpu &Card) {
                         return json::Object{
                             {"name", jsonText(Card.Name)},
                             {"architecture", Card.Architecture}};
                       })}};
}

} // namespace

void printText(Examination &Result, raw_ostream &Out) {
  printMachine(Result, Out);
  for (const Diagnosis &One : Result.Findings)
    printDiagnosis(One, Out);
  Out << '\n';
  for (const Problem &One : Result.Problems)
    WithColor::error(Out, displayPath(One.File)) << One.Message << '\n';
  size_t Errors = Result.errorCount();
  Out << formatv("{0} and {1}; {2}\n", counted(Errors, "error"),
                 counted(Result.Findings.size() - Errors, "note"),
                 Result.CommandCount
                     ? counted(Result.CommandCount, "command") + " judged"
                     : "pass -p DIR to judge a build's commands");
}

void printJson(Examination &Result, raw_ostream &Out) {
  Machine &Here = Result.Here;
  auto ToolkitJson = [](const Toolkit &Kit) {
    return json::Object{{"version", Kit.Version.getAsString()},
                        {"root", jsonText(Kit.Root)},
                        {"nvcc", jsonText(Kit.Nvcc)}};
  };
  auto CompilerJson = [&](const HostCompiler &Compiler) {
    return json::Object{
        {"name", compilerName(Compiler)},
        {"path", jsonText(Compiler.Path)},
        {"library", jsonText(Here.Ask.facts(Compiler).StandardLibrary)}};
  };
  auto KernelTestJson = [](const KernelTest &Pair) {
    return json::Object{{"name", Pair.Chain.Id.name()},
                        {"works", Pair.Works},
                        {"compiled", Pair.WasCompiled},
                        {"reason", jsonText(Pair.Reason)}};
  };
  printEnvelope(
      Out, jsonList(Result.Findings, toJson),
      jsonList(Result.Problems, jsonProblem),
      json::Object{
          {"toolkits", jsonList(Here.Toolkits, ToolkitJson)},
          {"compilers", jsonList(Here.Compilers, CompilerJson)},
          {"driver", driverJson(Here.Gpus)},
          {"toolchains", jsonList(Result.KernelTests, KernelTestJson)}});
}

} // namespace cuport
