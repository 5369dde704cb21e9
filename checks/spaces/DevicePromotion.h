#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Makes \p Function, and the user's host functions that it calls, `__host__
/// __device__`. The fix is void unless all that they do works on the device.
Fix promoteToDevice(const Unit &U, const clang::FunctionDecl *Function);

/// Whether \p Function is one of the standard library's that nvcc lets device
/// code call although it is not annotated.
bool isDeviceReadyInNvcc(const clang::FunctionDecl *Function);

/// The user's functions as they are written, by the location of their names,
/// which is all that some of clang's notes give.
class FunctionsByName {
public:
  explicit FunctionsByName(const Unit &U) : U(U) {}
  const clang::FunctionDecl *at(clang::SourceLocation Name);

private:
  const Unit &U;
  llvm::DenseMap<clang::SourceLocation, const clang::FunctionDecl *> Known;
};

} // namespace cuport
