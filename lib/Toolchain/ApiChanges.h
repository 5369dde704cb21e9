#pragma once

#include "Toolchain/Features.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace cuport {

/// Versions are numbered as CUDART_VERSION does.
inline constexpr unsigned Cuda13 = 13000;

enum class ApiGroup {
  Header,
  ThreadCall,
  Enumerator,
  DeviceField,
  /// Other functions and types of the runtime and the driver.
  Function,
  Signature,
  TextureReference,
  Cccl
};

/// What a row's `Text` and `Extra` hold.
enum class Remedy {
  /// Text is advice.
  ByHand,
  /// Text is a spelling for every toolkit, and Extra its header. {0}, {1} and
  /// so on stand for the old arguments.
  Rename,
  /// Text follows the old name in a #define for new toolkits.
  Define,
  /// Text is the type's new name, and Extra its header. Old toolkits lack it.
  Alias,
  /// Text defines a stand-in, and Extra is the name of that.
  StandIn,
  /// Text lists the typedefs that the base class gave.
  DropBase,
  /// Text is the device attribute that has the field's value.
  Query,
  /// Text lists the old parameters, and Extra the new arguments, if there are
  /// any that mean the same.
  Forward
};

/// A name that a toolkit removed, or a function that it gave other parameters.
struct ApiChange {
  ApiGroup Group;
  llvm::StringLiteral Name;
  /// The first toolkit that is known to have the change.
  unsigned Version;
  Remedy How;
  llvm::StringLiteral Text = "";
  llvm::StringLiteral Extra = "";

  /// "cub" and "Sum" for cub::Sum. A macro or a C name has no scope.
  llvm::StringRef scope() const;
  llvm::StringRef identifier() const;
  /// The variants that have the change.
  VariantSet lacking() const;
  /// A finding's message: what went, and what to use.
  std::string describe() const;
};

llvm::ArrayRef<ApiChange> apiChanges();
/// The first row with this name, or null.
const ApiChange *apiChangeOf(llvm::StringRef Name);

/// The macro that tells toolkits apart wherever a name is declared, and its
/// value in a given toolkit.
struct VersionMacro {
  llvm::StringRef Name;
  unsigned Value;
};
VersionMacro versionMacroOf(const ApiChange &Change);

} // namespace cuport
