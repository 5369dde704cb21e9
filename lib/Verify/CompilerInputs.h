#pragma once

#include "Basic/Probes.h"
#include "Verify/CompilerSetup.h"

#include "llvm/Support/Chrono.h"

namespace cuport {

using Instant = llvm::sys::TimePoint<>;

/// No sooner than the last change to a file. Unlike the time of modification,
/// no program can set it back.
Instant lastChangeOf(const std::string &Path);

/// The variables that make every pass of gcc and clang, also under nvcc, list
/// the headers that it reads, in \p Folder. The command stays as it is.
Words variablesToListHeaders(llvm::StringRef Folder);

/// The headers outside its scratch folder that \p Run has listed. None if it
/// left no list that can be trusted.
std::optional<Words> listedHeaders(const CompilerRun &Run);

/// Tells when a compiler would read something else than it did. Compilers do
/// not list the places where they looked in vain, so every name in a directive
/// is looked up in every folder that is searched.
class CompilerInputs {
public:
  struct State {
    std::string Digest;
    /// The files that went into it.
    llvm::StringSet<> Present;
  };

  /// Of \p Headers and of the source of \p Run, as this object first saw each
  /// file. None if they use what cannot be followed, such as the time of day.
  std::optional<State> stateOf(const CompilerRun &Run,
                               const CompilerSetup &Setup,
                               const Words &Headers);

  /// What may be a header in a text's directives, in every branch.
  struct Mentions {
    struct Name {
      std::string Text;
      bool IsQuoted;
      /// Otherwise it stands in a condition or a macro.
      bool IsIncluded;
    };
    std::vector<Name> Names;
    bool HasComputedInclude = false;
    bool IsOpaque = false;
  };

private:
  const Mentions &mentionsIn(const std::string &Path);
  void lookUp(llvm::StringRef Folder, llvm::StringRef Name, bool IsIncluded,
              std::string &Record, llvm::StringSet<> &Present);

  std::mutex Guard;
  const Overlay NoTexts;
  ProbeValidator Disk{NoTexts};
  llvm::StringMap<Mentions> Scanned;
};

} // namespace cuport
