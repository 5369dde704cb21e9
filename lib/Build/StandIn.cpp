#include "Build/StandIn.h"

#include "Basic/Paths.h"
#include "Build/HostProbe.h"
#include "Build/Text.h"
#include "Command/AllArguments.h"
#include "Command/Description.h"
#include "Exec/Foreground.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

/// Set for the real compiler, which may run a stand-in as its host.
constexpr const char *InsideVariable = "CUPORT_BEHIND_STAND_IN";
constexpr size_t SettingCount = 5;
/// A step is its folder and its words, each ended by a null, and then this.
constexpr StringRef EndOfStep("\1\0", 2);

bool has(const Description &Command, std::initializer_list<StringRef> Flags) {
  return any_of(Command.Arguments, [&](const Argument &Option) {
    return is_contained(Flags, Option.Spelling.front());
  });
}

std::string valueOf(const Description &Command, StringRef Flag) {
  for (const Argument &Option : reverse(Command.Arguments)) {
    StringRef First = Option.Spelling.front();
    if (Option.Nvcc && Flag.drop_front() == Option.Nvcc->Short)
      return Option.Value;
    if (!Option.Nvcc && First.consume_front(Flag))
      return First.empty() ? Option.Spelling.back() : First.str();
  }
  return "";
}

int become(const StandIn &Self, Words Command) {
  setenv("PATH", Self.Path.c_str(), 1);
  setenv(InsideVariable, "1", 1);
  return cuport::become(std::move(Command));
}

/// nvcc takes such a question for its host compiler only beside an input.
bool asksAboutCompiler(ArrayRef<Argument> Arguments) {
  return any_of(allArguments(Arguments), [](const Argument *Option) {
    StringRef Flag = Option->Spelling.front();
    return is_contained({"--version", "--help", "-dumpfullversion",
                         "-dumpversion", "-dumpmachine"},
                        Flag) ||
           Flag.starts_with("-print-") || Flag.starts_with("--print-");
  });
}

/// Whether the build is trying its compiler out, and needs a true answer.
bool isProbe(const StandIn &Self, const Description &Command) {
  return Command.Inputs.empty() || Command.Makes == Product::Preprocessed ||
         has(Command, {"--dryrun", "-dryrun", "-"}) ||
         asksAboutCompiler(Command.Arguments) ||
         mentions(Command.Directory + " " + join(Command.Inputs, " "),
                  "CMakeScratch|CMakeTmp|CompilerId|meson-private|conftest") ||
         none_of(Command.Inputs, [&](const std::string &Input) {
           return isUnder(absolutePath(Input), Self.Recording);
         });
}

/// Answers what nvcc is asked about itself. False for any other command.
bool introduce(const StandIn &Self, const Description &Command) {
  if (has(Command, {"--version", "-V"})) {
    outs() << formatv("nvcc: NVIDIA (R) Cuda compiler driver\n"
                      "Copyright (c) 2005-2025 NVIDIA Corporation\n"
                      "Built on Wed_Jan_01_00:00:00_UTC_2025\n"
                      "Cuda compilation tools, release {0}, V{0}.0\n"
                      "Build cuda_{0}.r{0}/compiler.0_0\n",
                      Self.Release.getAsString());
    return true;
  }
  bool IsVirtual = has(Command, {"--list-gpu-arch", "-arch-ls"});
  if (!IsVirtual && !has(Command, {"--list-gpu-code", "-code-ls"}))
    return false;
  for (Architecture Arch :
       allArchitectures({Driver::Nvcc, Self.Release}, /*MajorOnly=*/false))
    outs() << (IsVirtual ? "compute_" : "sm_") << Arch.Number << '\n';
  return true;
}

int answerWithoutNvcc(const StandIn &Self, const Description &Command) {
  // Builds search the help for the architectures.
  if (Command.Inputs.empty() && has(Command, {"--help", "-h"})) {
    for (Architecture Arch :
         allArchitectures({Driver::Nvcc, Self.Release}, /*MajorOnly=*/false))
      outs() << formatv("'compute_{0}','sm_{0}',\n", Arch.Number);
    return 0;
  }
  setenv("PATH", Self.Path.c_str(), 1);
  Expected<Words> Host = probeWithHost(Self, Command);
  if (Host)
    return become(Self, std::move(*Host));
  errs() << "nvcc fatal   : " << toString(Host.takeError()) << '\n';
  return 1;
}

int probeNvcc(const StandIn &Self, const Description &Command, Words Given) {
  bool HasNvcc = sys::fs::exists(Self.Real);
  bool Pretends = Self.Release != Self.RealRelease || !HasNvcc;
  if (Pretends && introduce(Self, Command))
    return 0;
  Toolchain Claimed{Driver::Nvcc, Self.Release};
  Toolchain Real{Driver::Nvcc, Self.RealRelease};
  // A build tool's first test would end the run before it shows the commands.
  bool IsFirstTest =
      mentions(join(Command.Inputs, " "), "CMakeCUDACompiler|sanity_?check");
  bool Replaces = Pretends && !Command.ChoosesArchitecture;
  for (Architecture Arch : Command.Architectures) {
    if (!compilesFor(Claimed, Arch) && !IsFirstTest) {
      if (!Pretends)
        break;
      errs() << "nvcc fatal   : Unsupported gpu architecture 'compute_"
             << Arch.Number << "'\n";
      return 1;
    }
    Replaces |= !compilesFor(Real, Arch);
  }
  if (!HasNvcc)
    return answerWithoutNvcc(Self, Command);
  if (Replaces) {
    Given.resize(1);
    for (const Argument &Option : Command.Arguments)
      if (Option.Role != Purpose::Architecture)
        append_range(Given, Option.Spelling);
    // CMake reads its default from what nvcc does here.
    Given.push_back(
        "-arch=" +
        chooseArchitecture({defaultArchitecture(Claimed)}, Real).name());
  }
  if (Pretends && !Command.Inputs.empty()) {
    std::string Header = Self.Recording + "/release.h";
    consumeError(writeFile(
        Header,
        formatv("#undef __CUDACC_VER_MAJOR__\n#undef __CUDACC_VER_MINOR__\n"
                "#define __CUDACC_VER_MAJOR__ {0}\n"
                "#define __CUDACC_VER_MINOR__ {1}\n",
                Self.Release.getMajor(), Self.Release.getMinor().value_or(0))
            .str()));
    append_range(Given, Words{"-include", Header});
  }
  return become(Self, std::move(Given));
}

Error record(const StandIn &Self, const Description &Command) {
  std::string Step = Command.Directory + '\0' + Self.Real + '\0';
  for (const Argument &Option : withOptionsFilesRead(Command.Arguments))
    for (const std::string &Word : Option.Spelling)
      Step += Word + '\0';
  Step += EndOfStep;
  std::error_code Code;
  raw_fd_ostream Out(Self.Recording + "/steps", Code, sys::fs::OF_Append);
  // One write, so that the steps of a parallel build do not mix.
  Out.SetUnbuffered();
  if (!Code)
    Out << Step;
  return errorCodeToError(Code);
}

/// Leaves the files that the build's next steps look for.
Error leaveOutputs(const Description &Command, bool OnlyDependencies) {
  std::string Output = valueOf(Command, "-o");
  std::string Stem = sys::path::stem(Command.Inputs.front()).str();
  std::string Rule =
      (Output.empty() || OnlyDependencies ? Stem + ".o" : Output) + " :\n";
  std::string Dependencies = valueOf(Command, "-MF");
  if (OnlyDependencies && Dependencies.empty())
    Dependencies = Output;
  if (!Dependencies.empty())
    if (Error Failed = writeFile(Dependencies, Rule))
      return Failed;
  if (OnlyDependencies) {
    outs() << (Dependencies.empty() ? Rule : "");
    return Error::success();
  }

  Words Outputs = {Output.empty() ? "a.out" : Output};
  if (Output.empty() && Command.Makes != Product::Program) {
    Outputs.clear();
    for (const std::string &Input : Command.Inputs)
      Outputs.push_back(sys::path::stem(Input).str() +
                        (Command.Makes == Product::Ptx     ? ".ptx"
                         : Command.Makes == Product::Cubin ? ".cubin"
                                                           : ".o"));
  }
  for (const std::string &Path : Outputs) {
    if (StringRef(Path).starts_with("/dev/"))
      continue;
    bool Runs = Command.Makes == Product::Program;
    if (Error Failed = writeFile(Path, Runs ? "#!/bin/sh\n" : ""))
      return Failed;
    std::ignore = sys::fs::setPermissions(Path, sys::fs::owner_all);
  }
  return Error::success();
}

} // namespace

Words StandIn::command(StringRef Cuport) const {
  return {standInProgram(Cuport),
          StandInArgument.str(),
          Path,
          Release.getAsString(),
          RealRelease.getAsString(),
          Recording,
          Real};
}

int runStandIn(ArrayRef<std::string> Arguments) {
  StandIn Self;
  if (Arguments.size() < SettingCount || Self.Release.tryParse(Arguments[1]) ||
      Self.RealRelease.tryParse(Arguments[2])) {
    errs() << "cuport: " << StandInArgument << " is for cuport's own use\n";
    return 2;
  }
  Self.Path = Arguments[0];
  Self.Recording = Arguments[3];
  Self.Real = Arguments[4];
  Words Given = Arguments.drop_front(SettingCount - 1);
  std::optional<Description> Command =
      expectedToOptional(describe(Given, "", realPath(".")));
  if (!Command || std::getenv(InsideVariable))
    return become(Self, Given);
  if (isProbe(Self, *Command))
    return Self.Release.empty() ? become(Self, Given)
                                : probeNvcc(Self, *Command, Given);

  bool OnlyDependencies =
      has(*Command, {"-M", "-MM", "--generate-dependencies"});
  Error Failed = OnlyDependencies ? Error::success() : record(Self, *Command);
  Failed =
      joinErrors(std::move(Failed), leaveOutputs(*Command, OnlyDependencies));
  if (!Failed)
    return 0;
  errs() << "cuport: error: " << toString(std::move(Failed)) << '\n';
  return 1;
}

std::vector<RawEntry> recordedSteps(StringRef Recording) {
  std::string Text =
      expectedToOptional(readFile((Recording + "/steps").str())).value_or("");
  std::vector<RawEntry> Steps;
  for (StringRef Step : split(Text, EndOfStep)) {
    if (Step.empty())
      continue;
    SmallVector<StringRef> Parts;
    Step.drop_back().split(Parts, '\0');
    Steps.push_back(
        {"", Parts.front().str(), {Parts.begin() + 1, Parts.end()}});
  }
  return Steps;
}

} // namespace cuport
