#pragma once

#include "Command/Description.h"
#include "Command/NvccOptions.h"

namespace cuport {

/// Fills in a Description from a command's options. Description.cpp walks the
/// words, NvccReader.cpp knows nvcc's options and HostReader.cpp those of gcc
/// and clang.
class Reader {
public:
  /// Who a word is addressed to.
  enum class Audience { Nvcc, HostOfNvcc, Compiler, Either };

  Reader(Description &Result, llvm::StringRef Directory)
      : Result(Result), Directory(Directory) {}

  llvm::Error read(llvm::ArrayRef<std::string> Rest, Audience For);

  /// Settles what depends on all the options together.
  void finish(llvm::StringRef File);

private:
  llvm::Error readOptionsFile(llvm::StringRef Name, Audience For);
  llvm::Error readNvccOption(NvccMatch Match, llvm::ArrayRef<std::string> &Rest,
                             Audience For);
  llvm::Error applyNvccOption(llvm::StringRef Name, llvm::StringRef Value);
  void applyNvccSetting(llvm::StringRef Name, llvm::StringRef Value);
  void readHostOption(llvm::ArrayRef<std::string> &Rest, Audience For);
  bool readValuedHostOption(llvm::StringRef Word,
                            llvm::ArrayRef<std::string> &Rest);
  bool readClangCudaOption(llvm::StringRef Word,
                           llvm::ArrayRef<std::string> &Rest);
  bool readCodeOption(llvm::StringRef Word, Audience For);
  void addPreprocessorOption(llvm::StringRef Name, llvm::StringRef Value);
  void addArchitectures(llvm::StringRef Text);
  void setLanguage(llvm::StringRef Name);

  Description &Result;
  llvm::StringRef Directory;
  std::optional<Language> Named;
  bool NvccFastMath = false, LinksOnly = false, ForwardsUnknown = false;
  Words OpenFiles, PendingHostWords;
  size_t FilesRead = 0, BytesRead = 0;
  unsigned Depth = 0;
};

/// Whether \p Word is one of the options that clang has for CUDA alone.
bool isClangCudaOption(llvm::StringRef Word);

/// Whether gcc or clang takes the word after \p Word as its value.
bool takesSeparateValue(llvm::StringRef Word);

} // namespace cuport
