#include "Exec/Request.h"

#include "Basic/Paths.h"
#include "Command/AllArguments.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace cuport {

static Words flagsIn(StringRef Variable) {
  return splitShellWords(sys::Process::GetEnv(Variable).value_or(""));
}

Expected<Request> Request::read(const Words &Given) {
  Words All = {"nvcc"};
  append_range(All, flagsIn("NVCC_PREPEND_FLAGS"));
  append_range(All, Given);
  append_range(All, flagsIn("NVCC_APPEND_FLAGS"));
  Request Self;
  if (Error Failed =
          describe(All, "a.cu", realPath(".")).moveInto(Self.Command))
    return Failed;
  Description &Command = Self.Command;
  Command.Arguments = withOptionsFilesRead(Command.Arguments);

  // Words for the host compiler are no inputs, and `-` is one.
  Command.Inputs.clear();
  erase(Command.Unforwarded, "-");
  for (Argument &Option : Command.Arguments) {
    if (Option.Spelling == Words{"-"})
      Option.Role = Purpose::Input;
    if (Option.Role == Purpose::Input)
      Command.Inputs.push_back(Option.Spelling.front());
  }

  if (Self.has({"generate-dependencies", "generate-nonsystem-dependencies"}))
    Self.Goal = Phase::Dependencies;
  else if (Self.has({"preprocess"}))
    Self.Goal = Phase::Preprocess;
  else if (Self.has({"device-link"}))
    Self.Goal = Phase::Link;
  else if (Self.has({"ptx"}))
    Self.Goal = Phase::Ptx;
  else if (Self.has({"cubin"}))
    Self.Goal = Phase::Cubin;
  else if (Self.has({"fatbin"}))
    Self.Goal = Phase::Fatbin;
  else if (Self.has({"compile", "device-c", "device-w"}))
    Self.Goal = Phase::Object;
  return Self;
}

bool Request::has(std::initializer_list<StringRef> Names) const {
  return any_of(Command.Arguments, [&](const Argument &Option) {
    return Option.Nvcc && is_contained(Names, Option.Nvcc->Long);
  });
}

std::string Request::valueOf(StringRef Name) const {
  for (const Argument &Option : reverse(Command.Arguments))
    if (Option.Nvcc && Option.Nvcc->Long == Name)
      return Option.Value;
  return "";
}

Language Request::languageOf(StringRef Input) const {
  std::string Named = valueOf("x");
  return Named.empty()    ? languageOfName(Input)
         : Named == "c"   ? Language::C
         : Named == "c++" ? Language::Cxx
         : Named == "cu"  ? Language::Cuda
                          : Language::Other;
}

bool Request::hasSources() const {
  return any_of(Command.Inputs, [&](StringRef Input) {
    return languageOf(Input) != Language::Other;
  });
}

Words Request::cudaSourceNames() const {
  Words Names;
  for (StringRef Input : Command.Inputs)
    if (languageOf(Input) == Language::Cuda)
      Names.push_back(sys::path::filename(Input).str());
  return Names;
}

} // namespace cuport
