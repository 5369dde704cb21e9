#include "Exec/ClangBuild.h"

#include "Basic/Error.h"
#include "Basic/Process.h"
#include "Exec/ClangSteps.h"
#include "Exec/Foreground.h"
#include "Exec/Linking.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

/// Why the command cannot be carried out as it stands; empty if it can.
std::string obstacleTo(const Request &Asked, const Images &Code) {
  size_t Sources = count_if(Asked.Command.Inputs, [&](StringRef Input) {
    return Asked.languageOf(Input) != Language::Other;
  });
  if (Sources > 1 && Asked.Goal != Phase::Link && Asked.has({"output-file"}))
    return "several sources cannot have one output file";
  if (Asked.Goal == Phase::Ptx && Code.List.size() > 1)
    return "-ptx takes one architecture";
  if (Asked.Goal == Phase::Cubin &&
      (Code.List.size() > 1 || Code.List.front().Real.size() != 1))
    return "-cubin takes one real architecture";
  return "";
}

/// Fails if clang lacks an architecture that the command names.
Error reviewImages(const Substitute &Self, const Images &Code) {
  const Toolchain &Id = Self.Chain.Id;
  for (const Image &Each : Code.List)
    if (!compilesFor(Id, Each.Virtual) &&
        !firstToolkitFor(Each.Virtual).empty())
      return failure(Id.name() + " cannot compile for compute_" +
                     Each.Virtual.name().substr(3) +
                     "; take it out of the build's architectures");
  if (!Code.Skipped.empty())
    Self.Notes.warn(Id.name() + " cannot compile for " +
                    join(Code.Skipped, ", ") + "; '-arch=all' goes without");
  if (Code.LacksGpu)
    Self.Notes.warn("'-arch=native' finds no GPU; " +
                    Code.List.front().Virtual.name() + " is used");
  return Error::success();
}

} // namespace

int buildWithClang(const Substitute &Self, const Words &Given) {
  Words Nvcc = {Self.Chain.Kit.Nvcc};
  append_range(Nvcc, Given);
  Expected<Request> Asked = Request::read(Given);
  if (!Asked)
    return reportFatal(Asked.takeError());
  if (Asked->Command.Inputs.empty() ||
      Asked->has({"version", "help", "list-gpu-arch", "list-gpu-code",
                  "clean-targets"}))
    return become(Nvcc);
  // CMake reads nvcc's own macros and link line from this file's build.
  if (Asked->cudaSourceNames() == Words{"CMakeCUDACompilerId.cu"}) {
    Nvcc.emplace_back("-allow-unsupported-compiler");
    append_range(Nvcc, linkFlagsOf(Self.Chain.Kit));
    return become(Nvcc);
  }
  // They are among the arguments now.
  unsetenv("NVCC_PREPEND_FLAGS");
  unsetenv("NVCC_APPEND_FLAGS");
  if (!Asked->hasSources())
    return become(linkCommand(Self, *Asked, {}));

  Images Code = imagesFor(*Asked, Self.Chain);
  std::string Obstacle = obstacleTo(*Asked, Code);
  if (!Obstacle.empty() || !Code.Doubt.empty() ||
      !Asked->Command.Unforwarded.empty()) {
    // nvcc knows best what it refuses, and builds know its words for that.
    Words Question = {Self.Chain.Kit.Nvcc, "--dryrun"};
    for (const Argument &Option : Asked->Command.Arguments)
      append_range(Question, Option.Spelling);
    if (ProgramOutput Answer = outputOf(Question); !Answer.Passed) {
      errs() << Answer.Text;
      return 1;
    }
  }
  if (!Obstacle.empty())
    return reportFatal(failure(Obstacle));
  if (!Asked->cudaSourceNames().empty())
    if (Error Failed = reviewImages(Self, Code))
      return reportFatal(std::move(Failed));

  return runClangSteps(Self, *Asked, std::move(Code));
}

} // namespace cuport
