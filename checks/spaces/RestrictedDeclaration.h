#pragma once

#include "Source/Check.h"

namespace cuport {

/// The programming guide's rules for kernels and for variables in device
/// memory. Most are there because nvcc's generated host code names each of
/// them.
class RestrictedDeclaration : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  /// Reports that nvcc refuses \p Declared, with the annotations that it has.
  Hazard &refuse(const clang::Decl *Declared, clang::SourceLocation Loc,
                 const llvm::Twine &Message);

  void checkKernel(Unit &U, const clang::FunctionDecl *Kernel);
  void checkParameters(Unit &U, const clang::FunctionDecl *Kernel);
  void checkLaunchBounds(Unit &U, const clang::FunctionDecl *Function);
  void checkNamespaces(const clang::DeclaratorDecl *Declared);
  void checkTemplateArguments(Unit &U, const clang::Decl *Instance,
                              llvm::ArrayRef<clang::TemplateArgument> Given);

  void checkVariables(Unit &U);
  void checkGlobal(Unit &U, const clang::VarDecl *Variable);
  void checkLocal(Unit &U, const clang::VarDecl *Variable);
  void checkAssignment(const clang::Expr *Target);
};

} // namespace cuport
