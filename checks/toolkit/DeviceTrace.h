#pragma once

#include "Source/Cuda/Calls.h"

namespace cuport {

/// Finds the device whose properties a cudaDeviceProp holds.
class DeviceTrace {
public:
  explicit DeviceTrace(const Unit &U);

  /// A variable and the members below it. A pointer stands for its target.
  struct Place {
    llvm::SmallVector<const clang::ValueDecl *, 2> Path;
    /// The one subscript on the way, if any.
    const clang::Expr *Index = nullptr;
  };
  std::optional<Place> placeOf(const clang::Expr *Object) const;
  Place placeOf(const clang::VarDecl *Variable) const;

  /// The parameter or local variable that \p Name means at \p Loc, or null.
  const clang::VarDecl *localAt(llvm::StringRef Name, clang::SourceLocation Loc,
                                const clang::FunctionDecl *Function) const;

  struct Device {
    /// Has the device's ordinal as its value where the struct is read.
    const clang::Expr *Ordinal;
    /// Whether code out of sight has no way to change that.
    bool IsCertain;
  };
  std::optional<Device> deviceOf(const Place &Struct,
                                 clang::SourceLocation Read,
                                 const clang::FunctionDecl *Function) const;

private:
  struct Fill {
    Position Where;
    Place Struct;
    const clang::Expr *Ordinal;
    clang::SourceLocation Loc;
  };
  struct Write {
    Place Target;
    clang::SourceLocation Loc;
  };
  using Span = clang::SourceRange;

  void noteWrite(const clang::Expr *Target);
  void noteWritesOf(const clang::CallExpr &Call);
  void findAliased();
  bool isPrivate(const clang::Stmt *Value) const;
  bool isBefore(clang::SourceLocation Left, clang::SourceLocation Right) const;
  bool holds(Span Bounds, clang::SourceLocation Loc) const;
  Span spanOf(const clang::Stmt *Statement) const;
  bool isSame(const clang::Expr *Left, const clang::Expr *Right) const;
  bool dominates(const Fill &Call, clang::SourceLocation Read) const;
  Span between(clang::SourceLocation From, clang::SourceLocation To,
               bool AlwaysPassesFrom) const;
  bool isWritten(const Place &Target, Span During) const;
  bool keepsValue(const clang::Stmt *Value, Span During,
                  clang::SourceLocation Read,
                  const clang::FunctionDecl *Function) const;
  std::optional<Device>
  fromOtherFunctions(const Place &Struct, llvm::ArrayRef<const Fill *> Sources,
                     clang::SourceLocation Read,
                     const clang::FunctionDecl *Function) const;

  const Unit &U;
  llvm::DenseSet<const clang::ValueDecl *> Reassigned;
  /// Variables that a lambda or an object can change at any time.
  llvm::DenseSet<const clang::ValueDecl *> Aliased;
  /// Against an alias that its own initializer names.
  mutable llvm::DenseSet<const clang::ValueDecl *> Resolving;
  std::vector<Fill> Fills;
  std::vector<Write> Writes;
  std::vector<Span> Loops;
};

} // namespace cuport
