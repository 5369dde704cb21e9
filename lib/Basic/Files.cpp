#include "Basic/Files.h"

#include "llvm/Support/FileSystem.h"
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

static Error writeAll(raw_fd_ostream &Out, StringRef Path, StringRef Text) {
  Out << Text;
  Out.flush();
  // Destroyed with an error, the stream would end the program.
  std::error_code Failure = Out.error();
  Out.clear_error();
  return Failure ? createFileError(Path, Failure) : Error::success();
}

Error writeFile(StringRef Path, StringRef Text) {
  sys::fs::file_status Old;
  if (sys::fs::status(Path, Old, /*Follow=*/false) ||
      (is_regular_file(Old) && Old.getLinkCount() == 1))
    return writeToOutput(Path, [&](raw_ostream &Out) {
      return writeAll(static_cast<raw_fd_ostream &>(Out), Path, Text);
    });
  std::error_code Failure;
  raw_fd_ostream Out(Path, Failure);
  return Failure ? createFileError(Path, Failure) : writeAll(Out, Path, Text);
}

} // namespace cuport
