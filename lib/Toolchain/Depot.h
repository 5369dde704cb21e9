#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"

#include <optional>
#include <string>
#include <vector>

/// The depot is the user's own folder of toolchains. It has a folder for each
/// part, with a file that marks it as cuport's and tells whether it is
/// finished. A conda prefix cannot be moved, so a part is made in its final
/// place.
namespace cuport {

/// What is installed and removed as one.
struct DepotPart {
  /// Nvcc is a whole toolkit, and Headers one with no compiler.
  enum class Kind { Nvcc, Headers, Clang, Gcc } What = Kind::Nvcc;
  llvm::VersionTuple Version;
  /// For a toolkit, whether cuBLAS and the like come with it.
  bool HasLibraries = false;

  bool isToolkit() const { return What == Kind::Nvcc || What == Kind::Headers; }
  /// "nvcc12.4", "cuda12.4", "clang22" or "gcc13".
  std::string name() const;
  static std::optional<DepotPart> named(llvm::StringRef Name);
  /// Its programs are in bin/ there.
  std::string folder() const;
};

/// $CUPORT_TOOLCHAIN_DIR, or cuport/toolchains in the user's data folder; empty
/// if there is none.
std::string depotFolder();

/// The finished parts, the newest of each kind first.
std::vector<DepotPart> depotParts();

/// The right to change the depot, which one process has at a time.
class DepotLock {
public:
  /// Waits for it, then clears away what a killed process left.
  static llvm::Expected<DepotLock> acquire();
  DepotLock(DepotLock &&Other) noexcept : File(std::exchange(Other.File, -1)) {}
  ~DepotLock();

  /// Makes the folder of \p Part and calls \p Fill. If that fails, nothing is
  /// left.
  llvm::Error add(const DepotPart &Part,
                  llvm::function_ref<llvm::Error()> Fill) const;

  /// Deletes one of depotParts(). It follows no link.
  llvm::Error remove(const DepotPart &Part) const;

private:
  explicit DepotLock(int File) : File(File) {}
  int File;
};

} // namespace cuport
