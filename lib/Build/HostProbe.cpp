#include "Build/HostProbe.h"

#include "Basic/Files.h"
#include "Basic/Process.h"
#include "Command/Translate.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

static const Argument *nvccOption(const Description &Command, StringRef Long) {
  for (const Argument &Option : reverse(Command.Arguments))
    if (Option.Nvcc && Option.Nvcc->Long == Long)
      return &Option;
  return nullptr;
}

/// The lines of `nvcc --verbose` from which CMake and Meson take their facts.
static void printSteps(const StandIn &Self, const Description &Command,
                       const std::string &Top, const std::string &Host) {
  std::string Libraries = "\"-L" + Top + "/lib64\"";
  errs() << formatv("#$ _HERE_={0}/bin\n#$ TOP={0}\n#$ PATH={0}/bin:{1}\n"
                    "#$ NVVMIR_LIBRARY_DIR={0}/nvvm/libdevice\n"
                    "#$ INCLUDES=\"-I{0}/include\"\n#$ LIBRARIES= {2}\n",
                    Top, Self.Path, Libraries);
  std::vector<Architecture> Named = Command.Architectures;
  if (Named.empty())
    Named = {defaultArchitecture({Driver::Nvcc, Self.Release})};
  for (Architecture Arch : Named)
    errs() << "#$ cicc -arch compute_" << Arch.Number << '\n';
  errs() << formatv("#$ \"{0}\" {1} -lcudadevrt -lcudart_static -lrt -lpthread "
                    "-ldl\n",
                    Host, Libraries);
}

Expected<Words> probeWithHost(const StandIn &Self, const Description &Command) {
  if (!Command.Unknown.empty() || !Command.Unforwarded.empty())
    return failure(
        "Unknown option '" +
        (Command.Unknown.empty() ? Command.Unforwarded : Command.Unknown)[0] +
        "'");
  if (Command.Inputs.empty())
    return failure("No input files specified");
  std::string Host = findProgram(Command.HostProgram);
  if (Host.empty())
    Host = findProgram("g++");
  if (Host.empty())
    return failure("there is no g++ on PATH");
  std::string Top = Scratch::toolkitIn(Self.Recording).Folder;
  bool IsDry = nvccOption(Command, "dryrun");
  if (IsDry || nvccOption(Command, "verbose"))
    printSteps(Self, Command, Top, Host);
  if (IsDry)
    return Words{findProgram("true")};

  // Before __CUDACC__ is defined, the runtime's header is plain C++.
  std::string Header = Self.Recording + "/as-nvcc.h";
  if (Error Failed =
          writeFile(Header, "#include <cuda_runtime.h>\n#define __CUDACC__\n"))
    return Failed;
  Words Out = {Host,
               "-w",
               "-I" + Top + "/include",
               "-I" + Top + "/include/cccl",
               "-D__NVCC__",
               formatv("-D__CUDACC_VER_MAJOR__={0}", Self.Release.getMajor()),
               formatv("-D__CUDACC_VER_MINOR__={0}",
                       Self.Release.getMinor().value_or(0)),
               "-D__CUDACC_VER_BUILD__=0"};
  if (!Command.Standard.empty())
    Out.push_back("-std=" + Command.Standard);
  for (const PreprocessorOption &Option : Command.Preprocessor)
    append_range(Out, preprocessorFlags(Option, OptionStyle::Gcc));
  if (const Argument *Output = nvccOption(Command, "output-file"))
    append_range(Out, Words{"-o", Output->Value});
  if (const Argument *Rules = nvccOption(Command, "dependency-output"))
    append_range(Out, Words{"-MD", "-MF", Rules->Value});
  for (const std::string &Input : Command.Inputs) {
    bool IsCuda =
        languageOfName(Input) == Language::Cuda || nvccOption(Command, "x");
    append_range(Out, IsCuda ? Words{"-include", Header, "-x", "c++", Input}
                             : Words{"-x", "none", Input});
  }
  if (Command.Makes != Product::Program)
    Out.emplace_back(Command.Makes == Product::Preprocessed ? "-E" : "-c");
  else
    append_range(Out, Words{"-L" + Top + "/lib64", "-lcudart_static",
                            "-lstdc++", "-lrt", "-lpthread", "-ldl"});
  return Out;
}

} // namespace cuport
