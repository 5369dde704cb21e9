#pragma once

#include "Command/Description.h"

namespace cuport {

/// Fills in a Description from a command's options. Description.cpp walks the
/// words, NvccReader.cpp knows nvcc's options and HostReader.cpp those of gcc
/// and clang.
class Reader {
public:
  explicit Reader(Description &Result)
      : Result(Result), Directory(Result.Directory) {}

  /// Reads a command's words, or flags that cuport's user adds to them.
  llvm::Error readTopLevel(llvm::ArrayRef<std::string> Rest, Recipient For,
                           bool AreAdded);

  /// Settles what depends on all the options together.
  void finish(llvm::StringRef File);

private:
  llvm::Error read(llvm::ArrayRef<std::string> Rest, Recipient For);
  llvm::Error readArgument(llvm::ArrayRef<std::string> &Rest, Recipient For);
  void record(Argument Option, std::vector<Argument> &List);
  llvm::Error readOptionsFile(llvm::StringRef Name, Recipient For);
  llvm::Error readNvccOption(NvccMatch Match, llvm::ArrayRef<std::string> &Rest,
                             Recipient For);
  llvm::Error applyNvccOption(llvm::StringRef Name, llvm::StringRef Value);
  void applyNvccSetting(llvm::StringRef Name, llvm::StringRef Value);
  void readHostOption(llvm::ArrayRef<std::string> &Rest, Recipient For);
  bool readValuedHostOption(llvm::StringRef Word,
                            llvm::ArrayRef<std::string> &Rest);
  bool readClangCudaOption(llvm::StringRef Word,
                           llvm::ArrayRef<std::string> &Rest);
  void readAction(llvm::StringRef Word);
  Purpose readMathOfBackEnd(llvm::StringRef Option);
  bool readCodeOption(llvm::StringRef Word, Recipient For);
  void addPreprocessorOption(llvm::StringRef Name, llvm::StringRef Value);
  void addArchitectures(llvm::StringRef Text);
  void replaceArchOption(llvm::StringRef Value);
  void setLanguage(llvm::StringRef Name);

  Description &Result;
  llvm::StringRef Directory;
  std::optional<Language> Named;
  bool NvccFastMath = false, LinksOnly = false, ForwardsUnknown = false;
  bool DeviceOnly = false, IsAdding = false;
  /// The argument that is being read; null between those of the top level.
  Argument *Current = nullptr;
  /// An -Xcompiler whose last option gets its value from the next one.
  std::optional<Argument> Unfinished;
  /// What the latest -arch added, which another would replace.
  std::vector<Architecture> FromArchOption;
  Words OpenFiles, PendingHostWords;
  size_t FilesRead = 0, BytesRead = 0;
  unsigned Depth = 0;
};

} // namespace cuport
