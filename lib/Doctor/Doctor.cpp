#include "Doctor/Doctor.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Command/Resolver.h"
#include "Doctor/TargetRules.h"
#include "Toolchain/InstallPlan.h"
#include "Toolchain/PipPackages.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

bool Subject::has(StringRef Flag) const {
  return is_contained(concat<const std::string>(Command.DriverFlags,
                                                Command.HostFlags,
                                                Command.ClangFlags),
                      Flag);
}

bool Subject::failsOnWarning(StringRef Name) const {
  if (has("-w") || has(("-Wno-" + Name).str()) ||
      has(("-Wno-error=" + Name).str()) ||
      (Name == "unused-command-line-argument" && has("-Qunused-arguments")))
    return false;
  bool All = false;
  for (StringRef Flag : Command.DriverFlags)
    if (Flag == "-Werror" || Flag == "-Wno-error")
      All = Flag == "-Werror";
  return All || has(("-Werror=" + Name).str());
}

std::optional<Toolchain> Subject::toolchain() const {
  if (!isCuda() || !Kit)
    return std::nullopt;
  return Toolchain{isClangCuda() ? Driver::Clang : Driver::Nvcc, Kit->Version,
                   Host && Host->IsClang ? Host->Major : 0};
}

std::string compilerName(const HostCompiler &Compiler) {
  return formatv("{0} {1}", Compiler.IsClang ? "clang" : "gcc", Compiler.Major);
}

size_t Examination::errorCount() const {
  return count_if(Findings, [](const Diagnosis &One) {
    return One.Level == Severity::Error;
  });
}

namespace {

class Examiner {
public:
  explicit Examiner(const DoctorRequest &Request)
      : Request(Request), Tools(Request.Toolkits) {}

  Expected<Examination> run();

private:
  void judge(const RawEntry &Raw);
  void judgeTools(const Subject &Build, StringRef Directory, Diagnoses &Out);
  void recordUse(const Subject &Build, bool IsExplained);
  void judgeKernelTests();

  const DoctorRequest &Request;
  Resolver Tools;
  Examination Result;
  Diagnoses Found;
  std::set<VersionTuple> UsedToolkits;
  /// The files that rely on each toolchain, by its name and toolkit.
  std::map<std::pair<std::string, std::string>, std::set<std::string>> Users;
  bool HasLink = false;
};

Expected<Examination> Examiner::run() {
  Machine &Here = Result.Here;
  Expected<std::vector<Toolkit>> Toolkits = findToolkits(Request.Toolkits);
  if (!Toolkits)
    return Toolkits.takeError();
  Here.Toolkits = std::move(*Toolkits);
  Here.Compilers = findHostCompilers();
  Here.Gpus = askGpuDriver();

  for (const RawEntry &Raw : Request.Commands)
    judge(Raw);
  Expected<std::vector<KernelTest>> KernelTests = tryToolchains(Here, Request);
  if (!KernelTests)
    return KernelTests.takeError();
  Result.KernelTests = std::move(*KernelTests);
  judgeKernelTests();

  if (Here.Toolkits.empty())
    Found.emplace_back(Severity::Note, DoctorRule::MissingTool,
                       "no CUDA toolkit was found", howToGetToolkit());
  for (const Toolkit &Kit : Here.Toolkits)
    if (std::string Shortfall = pipShortfall(Kit); !Shortfall.empty()) {
      auto [Fault, Remedy] = StringRef(Shortfall).rsplit("; ");
      Found.emplace_back(Severity::Note, DoctorRule::MissingTool, Fault.str(),
                         Remedy.str());
    }
  judgeDriver(Here, UsedToolkits, Found);
  // Only a link command tells which library a program will really load.
  if (!HasLink)
    for (const HostCompiler &Compiler : Here.Compilers)
      judgeLoadedLibrary(Compiler, {}, Severity::Note, Here, Found);
  Result.Findings = groupByCause(Found);
  return std::move(Result);
}

void Examiner::judge(const RawEntry &Raw) {
  Expected<Description> Command =
      describe(Raw.Command, Raw.File, Raw.Directory, Request.Flags);
  if (!Command) {
    Result.Problems.push_back({Raw.File, 0, toString(Command.takeError())});
    return;
  }
  Subject Build{std::move(*Command), std::nullopt, std::nullopt, Raw.File};
  bool IsLink = Raw.File.empty();
  if (Build.Command.Source == Language::Other && !IsLink)
    return;
  ++Result.CommandCount;
  Build.Host = Tools.hostCompiler(Build.Command, Raw.Directory);
  if (auto Kit = Tools.namedToolkit(Build.Command, Raw.Directory))
    Build.Kit = *Kit;

  Diagnoses Own;
  judgeTools(Build, Raw.Directory, Own);
  judgeOptions(Build, Result.Here, Own);
  judgeCudaPath(Build, Result.Here, Own);
  judgeToolchain(Build, Result.Here, Own);
  if (IsLink && Build.Kit)
    for (const CommandFault &Fault :
         libraryFaults(Raw.Command, Build.Kit->Version))
      Own.emplace_back(Severity::Error, Fault.Kind, Fault.Cause, Fault.Remedy);
  if (IsLink)
    judgeLink(Build, ArrayRef(Raw.Command).drop_front(), Result.Here, Own);
  else if (!sys::fs::exists(Raw.File))
    Own.emplace_back(Severity::Note, DoctorRule::StaleEntry,
                     "a source file of the build does not exist",
                     "configure the build again, unless the file is generated");
  HasLink |= IsLink;

  recordUse(Build, any_of(Own, [](const Diagnosis &One) {
              return One.Level == Severity::Error;
            }));
  for (Diagnosis &One : Own) {
    if (!IsLink)
      One.Files.insert(realPath(Raw.File));
    if (std::optional<Toolchain> Chain = Build.toolchain())
      One.Affects.insert(Chain->name());
    Found.push_back(std::move(One));
  }
}

void Examiner::judgeTools(const Subject &Build, StringRef Directory,
                          Diagnoses &Out) {
  const Description &Command = Build.Command;
  // A link command may have been pasted from another machine.
  Severity Level = errorIf(!Build.File.empty());
  if (findProgram(Command.Program, Directory).empty())
    Out.emplace_back(Level, DoctorRule::MissingTool,
                     "the compiler " + Command.Program + " does not exist",
                     "install it, or configure the build again");
  else if (!Command.HostProgram.empty() && Build.isNvcc() &&
           findProgram(Command.HostProgram, Directory).empty() &&
           !sys::fs::is_directory(Command.HostProgram))
    Out.emplace_back(Level, DoctorRule::MissingTool,
                     "nvcc's host compiler " + Command.HostProgram +
                         " does not exist",
                     "install it, or name another with -ccbin");
}

/// Adds the build's own tools to those that are listed and tried.
void Examiner::recordUse(const Subject &Build, bool IsExplained) {
  Machine &Here = Result.Here;
  if (Build.Host && none_of(Here.Compilers, [&](const HostCompiler &Known) {
        return compilerName(Known) == compilerName(*Build.Host);
      }))
    Here.Compilers.push_back(*Build.Host);
  if (!Build.Kit)
    return;
  UsedToolkits.insert(Build.Kit->Version);
  if (none_of(Here.Toolkits, [&](const Toolkit &Known) {
        return Known.headers() == Build.Kit->headers();
      }))
    Here.Toolkits.push_back(*Build.Kit);
  if (std::optional<Toolchain> Chain = Build.toolchain();
      Chain && Build.Host && !IsExplained &&
      libraryChoices(Build.Command, Build.Host->IsClang).empty())
    Users[{Chain->name() + compilerName(*Build.Host), Build.Kit->headers()}]
        .insert(realPath(Build.File));
}

/// Reports the failures that no rule foresaw.
void Examiner::judgeKernelTests() {
  for (const KernelTest &Pair : Result.KernelTests) {
    if (Pair.Works || !Pair.WasCompiled)
      continue;
    std::string Name = Pair.Chain.Id.name();
    const std::set<std::string> &Files =
        Users[{Name + compilerName(Pair.Chain.Host), Pair.Chain.Kit.headers()}];
    Diagnosis &One = Found.emplace_back(
        errorIf(!Files.empty()), DoctorRule::BrokenToolchain,
        Name + " cannot compile a tiny kernel: " + Pair.Reason,
        "repair its installation, or use a toolchain that works");
    One.Files = Files;
    One.Affects = {Name};
  }
}

} // namespace

Expected<Examination> examine(const DoctorRequest &Request) {
  return Examiner(Request).run();
}

} // namespace cuport
