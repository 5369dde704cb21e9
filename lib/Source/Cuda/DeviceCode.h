#pragma once

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Unit.h"

namespace cuport {

/// Calls \p Visit for each function that \p Node itself names or runs,
/// constructors and destructors included.
void forEachCallee(const clang::Stmt *Node,
                   llvm::function_ref<void(const clang::FunctionDecl *)> Visit);

/// The body of \p Definition, and a constructor's initializers.
llvm::SmallVector<const clang::Stmt *>
codeOf(const clang::FunctionDecl *Definition);

/// Whether a use of \p Named may need the object. clang calls reading an
/// element of a constant table no use, since it can make a copy; nvcc cannot.
inline bool isEvaluatedUse(const clang::ValueDecl *Named,
                           clang::NonOdrUseReason Reason) {
  return Reason == clang::NOUR_None ||
         (Reason == clang::NOUR_Constant && !Named->getType()->isScalarType());
}

/// The code that ends up on the device: what kernels and exported device
/// functions reach, through library templates too, less what is folded at
/// compile time. Finding it is a walk of the unit, so ask only for a suspect.
class DeviceCode {
public:
  explicit DeviceCode(const Unit &U) : U(U) {}

  bool contains(const clang::FunctionDecl *Function);
  /// Whether the device evaluates \p Node at run time.
  bool runs(const clang::Expr *Node);
  /// Whether host code, the user's or a template's, names \p Function.
  bool isUsedOnHost(const clang::FunctionDecl *Function);
  /// The user's kernels, and those of libraries that the user's code leads to.
  llvm::ArrayRef<const clang::FunctionDecl *> kernels();

private:
  void compute();
  void reach(const clang::FunctionDecl *Function, bool OnDevice);
  void walk(const clang::Stmt *Root, bool OnDevice);
  bool isFolded(const clang::Stmt *Node) const;
  const clang::Stmt *chosenBranch(const clang::Stmt *Node) const;

  const Unit &U;
  bool IsComputed = false;
  llvm::DenseSet<const clang::FunctionDecl *> HostFunctions, DeviceFunctions;
  llvm::DenseSet<const clang::Expr *> Evaluated;
  std::vector<const clang::FunctionDecl *> Kernels;
  std::vector<std::pair<const clang::FunctionDecl *, bool>> Pending;
};

} // namespace cuport
