#pragma once

#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"

namespace cuport {

/// What device code cannot have. nvcc refuses it wherever it reads such code,
/// and clang only where it emits some, or not at all.
class UnsupportedOnDevice : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override;

private:
  /// Reports that nvcc refuses something in \p Function.
  Hazard &refuse(const clang::FunctionDecl *Function, clang::SourceLocation Loc,
                 const llvm::Twine &Message);

  void checkExceptions(Unit &U);
  void checkVariable(Unit &U, const clang::VarDecl *Variable,
                     DeviceCode &Device);
  void checkVirtualDestructors(Unit &U, DeviceCode &Device);
  void checkWarpSize(Unit &U);

  void checkBuiltins(Unit &U, DeviceCode &Device);
  void checkPrintf(Unit &U, DeviceCode &Device);
};

/// Whether nvcc reads \p Function as device code in this parse.
bool isReadForDevice(const Unit &U, const clang::FunctionDecl *Function);

} // namespace cuport
