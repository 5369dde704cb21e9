#include "Exec/ClangSteps.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Command/Translate.h"
#include "Exec/ClangOptions.h"
#include "Exec/Dependencies.h"
#include "Exec/Foreground.h"
#include "Exec/Linking.h"
#include "Exec/RelocatablePtx.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

template <typename... Lists> Words joined(Words First, const Lists &...Rest) {
  (append_range(First, Rest), ...);
  return First;
}

/// "90a" for sm_90a.
std::string digitsOf(Architecture Arch) { return Arch.name().substr(3); }

/// One source on its way to its output.
struct Compilation {
  std::string Source, Output;
  /// What the names of its intermediate files start with.
  std::string Prefix;
  ToolOptions Options;
  /// The files with the make rule of each run of clang.
  Words Rules;
};

/// Runs the steps of one command. After a failure, no further step runs.
class ClangSteps {
public:
  ClangSteps(const Substitute &Self, const Request &Asked, Images Code,
             std::string Temporary)
      : Self(Self), Kit(Self.Chain.Kit), Asked(Asked), Code(std::move(Code)),
        Temporary(std::move(Temporary)), IsDry(Asked.has({"dryrun"})),
        IsVerbose(IsDry || Asked.has({"verbose"})) {}

  int run();

private:
  void check(Error Failed) {
    if (Failed)
      Status = reportFatal(std::move(Failed));
  }
  void step(const Words &Command, bool IsMeasured = false);
  void printSettings() const;
  std::string placed(StringRef Source, StringRef Extension) const;
  std::string outputFor(StringRef Source, const std::string &Prefix) const;

  std::string compile(const std::string &Source, size_t Index);
  void runClang(Compilation &File, const Words &Side, const Words &Action);
  Words hostSide(const Compilation &File) const;
  Words deviceSide(const Compilation &File, Architecture Virtual) const;
  void compileCuda(Compilation &File);
  void makePtx(Compilation &File, Architecture Virtual, const std::string &Ptx);
  void assemble(const Compilation &File, const std::string &Ptx,
                Architecture Real, const std::string &Cubin);
  void makeFatbin(Compilation &File, const std::string &Fatbin);
  void writeDependencies(const Compilation &File);

  const Substitute &Self;
  const Toolkit &Kit;
  const Request &Asked;
  const Images Code;
  const std::string Temporary;
  const bool IsDry, IsVerbose;
  int Status = 0;
};

void ClangSteps::step(const Words &Command, bool IsMeasured) {
  if (Status)
    return;
  if (IsVerbose)
    errs() << "#$ " + quoteShellWords(Command) + "\n";
  if (!IsDry)
    Status = IsMeasured ? Self.runMeasured(Command, Asked)
                        : runInForeground(Command);
}

/// The `#$ NAME=VALUE` lines, from which builds learn where the toolkit is.
void ClangSteps::printSettings() const {
  ProgramOutput Answer =
      outputOf({Kit.Nvcc, "--dryrun", "-E", "-x", "cu", "/dev/null"});
  for (StringRef Line : split(Answer.Text, '\n'))
    if (Line.starts_with("#$ ") &&
        Line.drop_front(3).split(' ').first.contains('='))
      errs() << Line << '\n';
}

/// Where an output goes that the command does not name.
std::string ClangSteps::placed(StringRef Source, StringRef Extension) const {
  SmallString<128> Path(Asked.valueOf("output-directory"));
  sys::path::append(Path, sys::path::stem(Source) + Extension);
  return std::string(Path);
}

std::string ClangSteps::outputFor(StringRef Source,
                                  const std::string &Prefix) const {
  if (Asked.Goal == Phase::Link)
    return Prefix + ".o";
  if (std::string Named = Asked.valueOf("output-file"); !Named.empty())
    return Named;
  if (Asked.Goal <= Phase::Preprocess)
    return "-";
  return placed(Source, Asked.Goal == Phase::Ptx      ? ".ptx"
                        : Asked.Goal == Phase::Cubin  ? ".cubin"
                        : Asked.Goal == Phase::Fatbin ? ".fatbin"
                                                      : ".o");
}

void ClangSteps::runClang(Compilation &File, const Words &Side,
                          const Words &Action) {
  Words Command = joined(Side, Action);
  bool OnlyOwn = Asked.has({"generate-nonsystem-dependencies",
                            "generate-nonsystem-dependencies-with-compile"});
  bool OnlyRules = Asked.Goal == Phase::Dependencies;
  if (OnlyRules || OnlyOwn ||
      Asked.has({"generate-dependencies-with-compile"})) {
    File.Rules.push_back(Temporary + "/" + utostr(File.Rules.size()) + ".d");
    append_range(Command, Words{std::string(OnlyOwn ? "-MM" : "-M") +
                                    (OnlyRules ? "" : "D"),
                                "-MT", "x", "-MF", File.Rules.back()});
  }
  Command.push_back(File.Source);
  step(Command);
}

Words ClangSteps::hostSide(const Compilation &File) const {
  return joined(File.Options.Host,
                architectureFlags(Code.List.back().Virtual, OptionStyle::Clang),
                Words{"--cuda-host-only"});
}

Words ClangSteps::deviceSide(const Compilation &File,
                             Architecture Virtual) const {
  return joined(File.Options.Device,
                architectureFlags(Virtual, OptionStyle::Clang),
                Words{"--cuda-device-only"});
}

void ClangSteps::makePtx(Compilation &File, Architecture Virtual,
                         const std::string &Ptx) {
  runClang(File, deviceSide(File, Virtual), {"-S", "-o", Ptx});
  if (Status || IsDry || !Asked.Command.Relocatable ||
      !sys::fs::is_regular_file(Ptx))
    return;
  Expected<std::string> Text = readFile(Ptx);
  check(Text ? writeFile(Ptx, withOutsideKernelsDeclared(
                                  withStaticVariablesJoined(*Text)))
             : Text.takeError());
}

void ClangSteps::assemble(const Compilation &File, const std::string &Ptx,
                          Architecture Real, const std::string &Cubin) {
  step(joined({Kit.ToolDir + "/ptxas", "-m64", "-arch=" + Real.name()},
              File.Options.Ptxas, Self.Measures ? Words{"-v"} : Words(),
              Words{Ptx, "-o", Cubin}),
       Self.Measures);
}

void ClangSteps::makeFatbin(Compilation &File, const std::string &Fatbin) {
  // The driver gives ptxas these options when it compiles the PTX.
  Words Command = {Kit.ToolDir + "/fatbinary", "-64", "--create=" + Fatbin,
                   "--cmdline=" + join(File.Options.Ptxas, " ") + " "};
  if (Asked.Command.DeviceDebug)
    Command.emplace_back("-g");
  for (const Image &Each : Code.List) {
    std::string Start = File.Prefix + ".compute_" + digitsOf(Each.Virtual);
    std::string Ptx = Start + ".ptx";
    makePtx(File, Each.Virtual, Ptx);
    for (Architecture Real : Each.Real) {
      std::string Cubin = Start + "." + Real.name() + ".cubin";
      assemble(File, Ptx, Real, Cubin);
      Command.push_back("--image3=kind=elf,sm=" + digitsOf(Real) +
                        ",file=" + Cubin);
    }
    // Faults in the PTX would otherwise show only when the program runs.
    if (Each.Real.empty())
      assemble(File, Ptx, Each.Virtual, Temporary + "/unused.cubin");
    if (Each.KeepsPtx)
      Command.push_back("--image3=kind=ptx,sm=" + digitsOf(Each.Virtual) +
                        ",file=" + Ptx);
  }
  step(joined(Command, File.Options.Fatbinary));
}

void ClangSteps::compileCuda(Compilation &File) {
  // Both sides derive the names of static kernels and variables from it.
  std::string Id =
      "-cuid=" +
      utohexstr(hashOf(absolutePath(File.Source) +
                       (Asked.Goal == Phase::Link ? "" : File.Output)));
  File.Options.Host.push_back(Id);
  File.Options.Device.push_back(Id);
  const Image &Newest = Code.List.back();
  switch (Asked.Goal) {
  case Phase::Dependencies:
    for (const Image &Each : Code.List)
      runClang(File, deviceSide(File, Each.Virtual), {});
    return runClang(File, hostSide(File), {});
  case Phase::Preprocess:
    return runClang(File, deviceSide(File, Newest.Virtual),
                    {"-E", "-o", File.Output});
  case Phase::Ptx:
    return makePtx(File, Newest.Virtual, File.Output);
  case Phase::Cubin:
    makePtx(File, Newest.Virtual, File.Prefix + ".ptx");
    return assemble(File, File.Prefix + ".ptx", Newest.Real.front(),
                    File.Output);
  case Phase::Fatbin:
    return makeFatbin(File, File.Output);
  case Phase::Object:
  case Phase::Link:
    makeFatbin(File, File.Prefix + ".fatbin");
    return runClang(File, hostSide(File),
                    {"-Xclang", "-fcuda-include-gpubinary", "-Xclang",
                     File.Prefix + ".fatbin", "-c", "-o", File.Output});
  }
}

void ClangSteps::writeDependencies(const Compilation &File) {
  if (Status || IsDry || File.Rules.empty())
    return;
  Words Rules;
  for (const std::string &Path : File.Rules)
    check(readFile(Path).moveInto(Rules.emplace_back()));
  bool OnlyRules = Asked.Goal == Phase::Dependencies;
  std::string Object = OnlyRules ? "" : Asked.valueOf("output-file");
  if (Object.empty())
    Object = placed(File.Source, ".o");
  SmallString<128> Path(Asked.valueOf("dependency-output"));
  if (Path.empty()) {
    Path = OnlyRules ? File.Output : Object;
    if (!OnlyRules)
      sys::path::replace_extension(Path, "d");
  }
  std::string Text = mergedRule(Rules, Asked, Object);
  if (Path == "-")
    outs() << Text;
  else
    check(writeFile(Path, Text));
}

/// Gives the file that it wrote.
std::string ClangSteps::compile(const std::string &Source, size_t Index) {
  Language Kind = Asked.languageOf(Source);
  Compilation File;
  File.Source = Source;
  // fatbinary splits its arguments at commas.
  std::string Stem = join(split(sys::path::stem(Source), ','), "_");
  if (Source == "-") {
    // It is read once for each side.
    Stem = "stdin";
    File.Source = Temporary + "/stdin";
    ErrorOr<std::unique_ptr<MemoryBuffer>> Text = MemoryBuffer::getSTDIN();
    check(Text ? writeFile(File.Source, (*Text)->getBuffer())
               : errorCodeToError(Text.getError()));
  }
  File.Prefix = Temporary + "/" + utostr(Index) + "_" + Stem;
  File.Output = outputFor(Source, File.Prefix);
  if (Asked.has({"keep", "save-temps"}))
    File.Prefix = absolutePath(Stem, Asked.valueOf("keep-dir"));
  check(toolOptionsFor(Self, Asked, Code, Kind).moveInto(File.Options));
  if (Status)
    return "";

  if (Kind == Language::Cuda)
    compileCuda(File);
  else if (Asked.Goal == Phase::Dependencies)
    runClang(File, File.Options.Host, {});
  else if (Asked.Goal == Phase::Preprocess || Asked.Goal >= Phase::Object)
    runClang(
        File, File.Options.Host,
        {Asked.Goal == Phase::Preprocess ? "-E" : "-c", "-o", File.Output});
  writeDependencies(File);
  return File.Output;
}

int ClangSteps::run() {
  if (IsVerbose)
    printSettings();
  bool Links = Asked.Goal == Phase::Link, HasOthers = false;
  std::map<std::string, std::string> Objects;
  for (auto [Index, Input] : enumerate(Asked.Command.Inputs)) {
    if (Asked.languageOf(Input) == Language::Other)
      HasOthers = true;
    else if (std::string Output = Status ? "" : compile(Input, Index); Links)
      Objects[Input] = Output;
  }
  // Beside a named output, nvcc too passes over what it need not compile.
  if (!Status && (Links || (HasOthers && !Asked.has({"output-file"}))))
    Status = runInForeground(linkCommand(Self, Asked, Objects));
  return Status;
}

} // namespace

int runClangSteps(const Substitute &Self, const Request &Asked, Images Code) {
  SmallString<128> Temporary;
  if (std::error_code Failure =
          sys::fs::createUniqueDirectory("cuport-nvcc", Temporary))
    return reportFatal(
        failure("cannot create a temporary folder: " + Failure.message()));
  int Status =
      ClangSteps(Self, Asked, std::move(Code), std::string(Temporary)).run();
  std::ignore = sys::fs::remove_directories(Temporary);
  return Status;
}

} // namespace cuport
