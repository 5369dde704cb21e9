#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/VersionTuple.h"

#include <optional>

// The generated tables of what differs between the headers of the releases.
// docs/tables.md has their format.

namespace cuport {

/// Some of the releases that the tables know. Any other release counts as the
/// nearest one before it, or as the oldest.
class Releases {
public:
  /// None.
  Releases() = default;
  static Releases all();
  /// \p First and those after it.
  static Releases from(llvm::VersionTuple First);
  /// Reads a list such as "-12.4,13.0-".
  static Releases parse(llvm::StringRef Ranges);

  bool any() const { return Bits != 0; }
  bool contains(llvm::VersionTuple Cuda) const;
  bool hasOldest() const { return Bits & 1; }
  bool hasNewest() const;
  /// These two need at least one.
  llvm::VersionTuple first() const;
  llvm::VersionTuple last() const;
  /// Those that come after all of these.
  Releases later() const;

  Releases operator&(Releases Other) const { return {Bits & Other.Bits}; }
  Releases operator|(Releases Other) const { return {Bits | Other.Bits}; }
  Releases operator-(Releases Other) const { return {Bits & ~Other.Bits}; }
  Releases &operator|=(Releases Other) { return *this = *this | Other; }
  bool operator==(Releases Other) const { return Bits == Other.Bits; }

private:
  Releases(uint64_t Bits) : Bits(Bits) {}

  uint64_t Bits = 0;
};

/// "13" for 13.0, and "12.8".
std::string releaseName(llvm::VersionTuple Cuda);

/// What the tables say about one name or one header.
struct ApiRow {
  struct Fact {
    llvm::StringRef Value;
    Releases Where;
  };

  /// With its scopes, but without inline namespaces.
  llvm::StringRef Name;
  llvm::StringRef Facts;

  llvm::SmallVector<Fact, 2> facts(llvm::StringRef Tag) const;
  /// The releases that have a fact with this tag.
  Releases where(llvm::StringRef Tag) const;
  bool has(llvm::StringRef Tag) const { return where(Tag).any(); }
  /// The releases that have the name, as whatever kind of thing.
  Releases present() const;
  /// Those that come after the last of them.
  Releases removed() const { return present().later(); }
  /// Those that lack it, although a later one has it.
  Releases tooOld() const { return Releases::all() - present() - removed(); }

  /// The header that gives a name of CCCL in every release; may be empty.
  llvm::StringRef header() const;
};

/// Null for a name that is the same in every release, or that none has. Every
/// name in CCCL's namespaces has a row.
const ApiRow *apiName(llvm::StringRef Name);
/// \p Path is as an #include spells it.
const ApiRow *apiHeader(llvm::StringRef Path);

/// For each header, the releases in which some others bring it in.
class IncludedHeaders {
public:
  /// Where one of \p Roots is missing or was not read, it brings in all.
  explicit IncludedHeaders(llvm::ArrayRef<const ApiRow *> Roots);

  Releases including(const ApiRow &Header) const;
  /// The releases that have \p Name of CCCL, but not in one of these headers.
  Releases withholding(const ApiRow &Name) const;

private:
  std::vector<Releases> Reached;
  Releases Unknown;
};

} // namespace cuport
