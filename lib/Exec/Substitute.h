#pragma once

#include "Exec/Facade.h"
#include "Exec/Notes.h"
#include "Exec/Request.h"
#include "Toolchain/Installed.h"

namespace cuport {

/// The stand-in for nvcc when it really builds: with another nvcc, or with
/// clang. It holds all that was found out about the toolchain, so that a
/// compile searches for nothing.
struct Substitute {
  InstalledToolchain Chain;
  /// For an nvcc, whether it must be told its host compiler.
  bool NamesHost = false;
  /// clang's libomp. Where it has none, a folder with gcc's omp.h.
  std::string OpenMPLibrary, OpenMPHeaders;
  BuildNotes Notes;
  /// Whether Notes gets the resources that each kernel uses.
  bool Measures = false;

  /// Fails if the toolkit lacks the nvcc that links and answers questions.
  static llvm::Expected<Substitute> of(const InstalledToolchain &Chain);

  /// The settings as one word, and back.
  std::string text() const;
  static std::optional<Substitute> parse(llvm::StringRef Text);

  /// Creates \p Facade with this as its nvcc, run by \p Program, and gives the
  /// variables that lead a build there.
  llvm::Expected<Words> install(const ToolkitFacade &Facade,
                                llvm::StringRef Program) const;

  /// Does what nvcc would with the arguments \p Given, and gives the status.
  int run(const Words &Given) const;

  /// Runs a command of \p Asked that runs `ptxas -v`, and notes its figures.
  /// They are printed only if \p Asked wants them.
  int runMeasured(const Words &Command, const Request &Asked) const;
};

/// The first argument of cuport-nvcc in a facade; Substitute::text follows.
constexpr llvm::StringLiteral SubstituteArgument = "--substitute";

/// Prints \p Failed as the stand-in's error, and gives nvcc's status for one.
int reportFatal(llvm::Error Failed);

} // namespace cuport
