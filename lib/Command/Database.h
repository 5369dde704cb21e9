#pragma once

#include "Basic/Error.h"
#include "Command/Words.h"

#include <optional>

namespace cuport {

/// One entry of compile_commands.json, as it was written.
struct RawEntry {
  /// Both absolute.
  std::string File, Directory;
  Words Command;
};

struct Database {
  std::string Path;
  std::vector<RawEntry> Entries;
  /// Entries that lack a part.
  std::vector<Problem> Problems;
};

constexpr unsigned MaxDatabaseMebibytes = 512, MaxDatabaseDepth = 32;

/// The path of the database in \p BuildDir. When that is empty, the nearest one
/// in the current folder, its build/ or their like further up, and then the
/// same from \p Near.
std::optional<std::string> findDatabase(llvm::StringRef BuildDir,
                                        llvm::StringRef Near = "");

llvm::Expected<Database> readDatabase(llvm::StringRef Path);

/// Reads \p Text as the contents of the database at \p Path.
llvm::Expected<Database> parseDatabase(llvm::StringRef Text,
                                       llvm::StringRef Path);

} // namespace cuport
