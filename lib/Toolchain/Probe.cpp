#include "Toolchain/Probe.h"

#include "Basic/Paths.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cuport {

ProbeResult probe(ArrayRef<std::string> Command) {
  constexpr unsigned Seconds = 120;
  SmallString<128> Log;
  if (std::error_code Code =
          sys::fs::createTemporaryFile("cuport-probe", "txt", Log))
    return {false, "cannot create a temporary file: " + Code.message()};
  FileRemover Remover(Log);

  std::vector<StringRef> Words(Command.begin(), Command.end());
  ProbeResult Result;
  Result.Passed = sys::ExecuteAndWait(Words.front(), Words, std::nullopt,
                                      {StringRef(""), Log.str(), Log.str()},
                                      Seconds, 0, &Result.Output) == 0;
  if (auto Text = MemoryBuffer::getFile(Log))
    Result.Output.insert(0, (*Text)->getBuffer());
  return Result;
}

std::string findProgram(StringRef Name, StringRef Directory) {
  if (Name.empty())
    return "";
  if (Name.contains('/')) {
    std::string Path = absolutePath(Name, Directory);
    return sys::fs::can_execute(Path) ? Path : "";
  }
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  return Path ? absolutePath(*Path) : "";
}

} // namespace cuport
