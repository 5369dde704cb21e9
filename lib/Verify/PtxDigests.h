#pragma once

#include "llvm/ADT/StringRef.h"

#include <map>
#include <string>
#include <vector>

namespace cuport {

/// A digest of each kernel and each exported device function, by demangled
/// name. It covers the functions and variables that it reaches. It leaves out
/// line information, and the names that only the PTX itself refers to.
using PtxDigests = std::map<std::string, uint64_t>;

/// The name in the source, without the hashes that keep local symbols apart.
std::string sourceName(llvm::StringRef Symbol);

PtxDigests digestPtx(llvm::StringRef Text);

/// Joins the digests of one more architecture's PTX, which \p Label tells from
/// the others, to \p Digests.
void addPtx(PtxDigests &Digests, llvm::StringRef Label, llvm::StringRef Text);

struct CodeChange {
  std::string Function;
  /// "changed", "added" or "removed".
  llvm::StringRef How;
};

std::vector<CodeChange> compare(const PtxDigests &Before,
                                const PtxDigests &After);

} // namespace cuport
