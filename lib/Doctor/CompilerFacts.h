#pragma once

#include "Command/Description.h"
#include "Toolchain/Installed.h"

#include <map>

namespace cuport {

/// What a compiler says about its own set-up.
struct CompilerFacts {
  /// "libstdc++ 12" or "libc++ 22"; empty when its headers are not found.
  std::string StandardLibrary;
  /// Where it looks for <headers>, in order.
  Words SearchPath;
  /// The N of glibc 2.N; 0 with another C library.
  unsigned Glibc = 0;
  /// The GCC installation that clang chose.
  std::string GccInstallation;

  /// The path of the first header of this name on the search path, or "".
  std::string findHeader(llvm::StringRef Name) const;
};

/// What clang's driver makes of a CUDA file.
struct ClangCudaFacts {
  /// The folder that it takes for the toolkit; empty when it finds none.
  std::string Installation;
  std::optional<Architecture> DefaultArchitecture;
  bool WarnsOfVersion = false;
};

/// Asks compilers questions, each once. Of a build's own flags, only those that
/// choose a library or a toolkit by its folder or name are passed on.
class Interviewer {
public:
  const CompilerFacts &facts(const HostCompiler &Compiler,
                             const Description &Command = {});
  ClangCudaFacts cudaFacts(const HostCompiler &Clang,
                           const Description &Command);
  /// Whether \p Clang warns about --cuda-path on a C++ file.
  bool mindsCudaPath(const HostCompiler &Clang);
  /// The real path of a library on the compiler's own search path, or "".
  std::string findLibrary(const HostCompiler &Compiler, llvm::StringRef Name,
                          const Description &Command = {});

private:
  const std::string &ask(const HostCompiler &Compiler,
                         const Description &Command, const Words &Question);

  std::map<Words, std::string> Answers;
  std::map<const std::string *, CompilerFacts> Facts;
};

/// The flags of \p Command that choose the standard library.
Words libraryChoices(const Description &Command, bool ForClang);

} // namespace cuport
