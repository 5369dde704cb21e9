#pragma once

#include "Source/Reach/MacroTable.h"
#include "Toolchain/Features.h"

#include "llvm/ADT/MapVector.h"

#include <map>

namespace cuport {

struct Position;

/// Which variants compile each part of a unit's own files. It follows the
/// directives as each variant's preprocessor would, skipped branches included.
///
/// A test of the toolchain that cannot be evaluated counts as reached. A switch
/// of the project's has the value that the command gives it.
class Reach {
public:
  explicit Reach(const Unit &U);
  Reach(const Reach &) = delete;

  /// The parsed one, the wanted ones, and others to compare those with.
  llvm::ArrayRef<Variant> variants() const { return Variants; }
  static constexpr size_t Parsed = 0;
  const VariantMask &wanted() const { return Wanted; }
  VariantMask maskOf(const VariantSet &Some) const;
  VariantMask maskOf(llvm::function_ref<bool(const Variant &)> Test) const {
    return Macros.maskOf(Test);
  }
  /// The wanted ones that this parse can tell about: code read with nvcc's
  /// macros says nothing of clang.
  const VariantMask &spokenFor() const { return SpokenFor; }
  /// Names the targets, or the parts of them, that have a variant in \p Some.
  const std::vector<std::string> &targetsOf(const VariantMask &Some) const;

  /// Those that may compile \p Loc: its branch, and those of the macros that it
  /// comes through. For a token of a #define, they must also use the macro.
  VariantMask compiling(clang::SourceLocation Loc) const;
  bool isCompiledBy(const VariantSet &Some, clang::SourceLocation Loc) const {
    return compiling(Loc).anyCommon(maskOf(Some));
  }
  /// Those for which no `if constexpr` around \p Where discards it.
  VariantMask instantiating(const Position &Where) const;
  /// Those that may see a #define of \p Name in the user's files.
  VariantMask defining(llvm::StringRef Name) const;

  /// The same variant, but with nvcc as its compiler.
  size_t nvccTwinOf(size_t Index) const;
  /// Whether clang and nvcc, all else being equal, differ on compiling \p Loc.
  bool dependsOnCompiler(clang::SourceLocation Loc) const;
  /// The same for the host side and the device side.
  bool dependsOnSide(clang::SourceLocation Loc) const;
  /// What \p Test gave for a variant; null if that did not evaluate it.
  const TestReading *readingOf(const Directive &Test, size_t Index) const;
  /// What an expression at \p At gives, for each group of variants that agree.
  /// The user's macros are as the unit leaves them. In C++ code, which
  /// \p IsCode tells, a name that is no macro is not 0.
  std::vector<TestReading> read(llvm::ArrayRef<Word> Expression,
                                clang::SourceLocation At, bool IsCode) const;
  /// The branch of the conditional that this parse would take if __CUDA_ARCH__
  /// were \p Arch, where 0 is the host. Its #endif if it would take none, and
  /// null if that cannot be told.
  const Directive *branchFor(const Directive &Opening, unsigned Arch) const;

  struct Branch {
    const LexedFile *File = nullptr;
    /// Who may enter it, and who surely does.
    VariantMask Possible, Certain;
    /// A wanted variant comes to it, and a macro of the project's is asked.
    bool HasSwitch = false;
    std::vector<TestReading> Readings;
  };
  const llvm::MapVector<const Directive *, Branch> &branches() const {
    return Branches;
  }
  /// Who may read each file. Some were included only in skipped branches.
  const llvm::MapVector<const LexedFile *, VariantMask> &files() const {
    return Files;
  }
  /// Those that expand the macro \p Name in code, and not just in tests.
  VariantMask expanding(llvm::StringRef Name) const {
    return usersOf(Name, /*InAnyWay=*/false);
  }

private:
  class Walker;
  struct Use {
    const RawToken *Token;
    const LexedFile *File;
  };

  /// Those that come to a token, whether or not it is in a #define.
  const VariantMask &comingTo(const Use &Place) const;
  /// The tokens that may expand the user's macro \p Name.
  llvm::ArrayRef<Use> usesOf(llvm::StringRef Name) const;
  /// With \p InAnyWay, tests count, and so does a macro that no file names.
  VariantMask usersOf(llvm::StringRef Name, bool InAnyWay) const;

  const Unit &U;
  std::vector<Variant> Variants;
  MacroTable Macros;
  VariantMask All, Nobody, Wanted, SpokenFor;
  llvm::MapVector<const Directive *, Branch> Branches;
  llvm::MapVector<const LexedFile *, VariantMask> Files;
  llvm::StringMap<VariantMask> Definers;

  mutable std::optional<llvm::StringMap<std::vector<Use>>> Uses;
  mutable std::map<std::pair<llvm::StringRef, bool>, VariantMask> Users;
  mutable llvm::DenseMap<VariantMask, std::unique_ptr<std::vector<std::string>>>
      TargetNames;
};

} // namespace cuport
