#pragma once

#include "Source/Unit.h"
#include "Toolchain/DeviceFunctions.h"

namespace cuport {

class Emission;

/// A use of something that the table of device functions has a row for.
struct BuiltinUse {
  const DeviceFunction *Row;
  /// That of the name.
  clang::SourceLocation Loc;
  /// A use that failed in this parse has its error, and any other its call.
  const CompilerError *Error = nullptr;
  std::optional<Site<clang::CallExpr>> Call = {};
};

/// Calls are found on the device side only.
std::vector<BuiltinUse> findBuiltinUses(Unit &U);

/// Where those of \p Uses stand that have \p Name, so that they share a shim.
std::vector<clang::SourceLocation> placesOf(llvm::StringRef Name,
                                            llvm::ArrayRef<BuiltinUse> Uses);

/// The row for \p Function, if the toolkit or clang declares it; or null.
const DeviceFunction *rowOf(const clang::FunctionDecl *Function, const Unit &U);

/// Those for which \p Use means the toolkit's function: the project, or a
/// library, has none of its own to take its place.
VariantMask usingToolkits(const BuiltinUse &Use, Emission &Code, const Unit &U);

/// The wanted variants of the clangs that have this verdict on \p Row, for the
/// architectures on which nvcc has it.
VariantMask clangsWith(Treatment Wanted, const DeviceFunction &Row,
                       const Unit &U);

/// Claims the error of \p Use, and those that follow from it.
void claimErrorsOf(const BuiltinUse &Use, Unit &U);

/// The uses of the toolkit's macro for the attribute \p Name.
std::vector<clang::SourceRange> attributeUses(llvm::StringRef Name,
                                              const Unit &U);

} // namespace cuport
