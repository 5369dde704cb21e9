#include "Basic/Files.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cuport {

Expected<std::string> readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

Error writeFile(StringRef Path, StringRef Text) {
  return writeToOutput(Path, [&](raw_ostream &Out) -> Error {
    Out << Text;
    Out.flush();
    // LLVM gives every other path a file's stream.
    if (Path == "/dev/null")
      return Error::success();
    // Destroyed with an error, it would end the program.
    auto &File = static_cast<raw_fd_ostream &>(Out);
    std::error_code Failure = File.error();
    File.clear_error();
    return Failure ? createFileError(Path, Failure) : Error::success();
  });
}

} // namespace cuport
