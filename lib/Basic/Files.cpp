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
    // A stream that is destroyed with an error ends the program.
    if (Out.get_kind() != raw_ostream::OStreamKind::OK_FDStream)
      return Error::success();
    auto &File = static_cast<raw_fd_ostream &>(Out);
    std::error_code Failure = File.error();
    File.clear_error();
    return Failure ? createFileError(Path, Failure) : Error::success();
  });
}

} // namespace cuport
