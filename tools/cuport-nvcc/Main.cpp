#include "Basic/Error.h"
#include "Build/StandIn.h"
#include "Exec/Choice.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

using namespace cuport;
using namespace llvm;

/// Set for the programs that this one runs, none of which may be itself.
constexpr const char *InsideVariable = "CUPORT_NVCC_RUNNING";

/// The toolchain that a facade gave, or else the one that the user named. Takes
/// the arguments that tell out of \p Given.
static Expected<Substitute> findSubstitute(Words &Given) {
  if (Given.size() >= 2 && Given.front() == SubstituteArgument) {
    std::optional<Substitute> Self = Substitute::parse(Given[1]);
    Given.erase(Given.begin(), Given.begin() + 2);
    if (Self)
      return *Self;
    return failure("another version of cuport set this nvcc up; run `cuport "
                   "exec` again, in a fresh build folder");
  }
  std::string Name = sys::Process::GetEnv(ToolchainVariable).value_or("");
  erase_if(Given, [&](StringRef Word) {
    bool NamesIt = Word.consume_front("--cuport-with=");
    if (NamesIt)
      Name = Word.str();
    return NamesIt;
  });
  return rememberedSubstitute(Name.empty() ? "clang" : Name,
                              sys::fs::getMainExecutable("", nullptr));
}

int main(int Argc, const char **Argv) {
  Words Given(Argv + 1, Argv + Argc);
  if (!Given.empty() && Given.front() == StandInArgument)
    return runStandIn(ArrayRef(Given).drop_front());
  if (std::getenv(InsideVariable))
    return reportFatal(failure("the toolkit's nvcc leads back to cuport-nvcc; "
                               "set CUDA_HOME to a real toolkit"));
  setenv(InsideVariable, "1", 1);
  leaveFacades();
  Expected<Substitute> Self = findSubstitute(Given);
  if (!Self)
    return reportFatal(Self.takeError());
  if (Self->Notes.Folder.empty())
    Self->Notes.Folder =
        sys::Process::GetEnv(BuildNotes::Variable).value_or("");
  return Self->run(Given);
}
