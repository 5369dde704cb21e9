#pragma once

#include "Source/Cuda/DeviceCode.h"

namespace cuport {

/// Which variants surely generate device code for a statement, as far as one
/// parse of the device side can tell. Code for a new architecture often stands
/// unguarded in a function that an old one never calls or instantiates, so
/// this follows the calls. A variant is left out wherever a constant, a type or
/// a branch on the way may be another for it. Ask only for a suspect.
class Emission {
public:
  explicit Emission(const Unit &U) : U(U), Who(U.reach()), Device(U) {}

  VariantMask emitting(const Position &Where);
  /// Those whose front end looks at it, which it does in unused functions too.
  VariantMask analysing(const Position &Where);

  /// Those for which the project has a \p Name that this parse did not choose.
  VariantMask replacing(llvm::StringRef Name);
  /// The device variants for the architecture of this parse.
  VariantMask sameArchitecture() const;

private:
  class Mentions;

  VariantMask all() const { return VariantMask(Who.variants().size(), true); }
  VariantMask none() const { return VariantMask(Who.variants().size()); }

  VariantMask emitting(const clang::FunctionDecl *Function);
  VariantMask emittingByItself(const clang::FunctionDecl *Function);
  llvm::ArrayRef<Position> callersOf(const clang::FunctionDecl *Function);
  /// Those that come to \p Where, once they are in its function.
  VariantMask arriving(const Position &Where);
  VariantMask entering(const clang::Stmt *Child, const clang::Stmt *Parent);
  /// Those for which \p Condition may be \p Value.
  VariantMask allowing(const clang::Expr *Condition, bool Value);
  VariantMask passingSkippedExits(const Position &Where);

  /// Those for which the code means what it means in this parse.
  VariantMask alike(const clang::Stmt *Code);
  VariantMask alike(const clang::Decl *Named);
  VariantMask alikeInText(clang::SourceRange Range);
  VariantMask alikeInMacro(llvm::StringRef Name);
  VariantMask alikeInPlace(clang::SourceLocation Loc);

  const Unit &U;
  const Reach &Who;
  DeviceCode Device;
  std::optional<llvm::DenseMap<const clang::Decl *, std::vector<Position>>>
      Callers;
  std::optional<llvm::StringMap<VariantMask>> SkippedNames;
  std::map<const clang::Decl *, VariantMask> Emitters, AlikeDeclarations;
  std::map<llvm::StringRef, VariantMask> AlikeMacros;
};

} // namespace cuport
