#pragma once

#include "Toolchain/ApiTable.h"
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
  Cccl,
  /// A member of a class of CCCL that stays.
  CcclMember,
  /// All else: fields, and the names of the libraries.
  Other,
  /// It is still there, and warns.
  Deprecated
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
  /// Text is the new name of a C type or function, and Extra the one that
  /// stands for both.
  Successor,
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

/// A name that a toolkit removed, deprecated or gave other parameters. The
/// generated tables say when, and the .def files what to do about it.
struct ApiChange {
  ApiGroup Group;
  llvm::StringRef Name;
  Remedy How = Remedy::ByHand;
  llvm::StringRef Text = "";
  llvm::StringRef Extra = "";
  /// The first toolkit that has the change.
  unsigned Version = 0;

  /// "cub" and "Sum" for cub::Sum. A macro or a C name has no scope.
  llvm::StringRef scope() const;
  llvm::StringRef identifier() const;
  /// The variants that have the change.
  VariantSet lacking() const;
  /// A finding's message: what went, and what to use.
  std::string describe() const;
};

/// Those that have a remedy.
llvm::ArrayRef<ApiChange> apiChanges();
/// The first of those with this name; else one without a remedy, if the name or
/// the header was removed; else null.
const ApiChange *apiChangeOf(llvm::StringRef Name);

/// Whether \p Name is one of CUB, Thrust or libcu++.
bool isCcclName(llvm::StringRef Name);

/// The macro that tells toolkits apart wherever a name is declared, and its
/// value in a given toolkit.
struct VersionMacro {
  llvm::StringRef Name;
  unsigned Value;
};
VersionMacro versionMacroOf(const ApiChange &Change);

} // namespace cuport
