#pragma once

// What compilers and architectures make of device functions and of PTX. The
// facts are in DeviceFunctions.def, which tools/tables/device.py measures.

#include "Toolchain/Architecture.h"

#include "llvm/ADT/SmallVector.h"

namespace cuport {

/// The number of the architecture for which the clangs were tried.
inline constexpr unsigned MeasuredArchitecture = 90;

/// What one release of clang makes of something that nvcc builds.
enum class Treatment : char {
  Fine = '.',
  Refused = 'R',
  /// It is declared, and then ptxas finds no definition.
  Undefined = 'U',
  BackEndFails = 'B',
  /// An attribute leaves no trace in the PTX.
  Dropped = 'D',
  OtherResultType = 'T',
  /// The instruction is gone when its result is unused.
  EffectLost = 'L',
  /// It rounds to the nearest, whatever it was asked for.
  RoundsToNearest = 'N',
  OperandsSwapped = 'S',
  /// It compares unsigned numbers as signed ones.
  Signed = 'G'
};

/// Some overloads of a device function. An attribute, a header in its brackets
/// and, in capitals, a construct of the language have such a row too.
struct DeviceFunction {
  llvm::StringRef Name;
  /// That of the first parameter that is no instance of a template, without
  /// pointers and qualifiers. "*" is any of 16 bytes, and "" any at all.
  std::string Type;

  /// A release that was not measured is judged as the next one that was, or
  /// else as the newest.
  Treatment inClang(unsigned Major) const;
  /// Whether some clang builds it, and wrongly.
  bool isMiscompiled() const;
  /// The number of the first architecture that has it; 0 for all.
  unsigned firstArchitecture(llvm::VersionTuple Cuda) const;

  llvm::StringRef Verdicts;
  llvm::ArrayRef<unsigned> FirstArchitectures;
};

/// None where nothing is amiss with any overload.
llvm::ArrayRef<DeviceFunction> deviceFunctions(llvm::StringRef Name);

/// The PTX instructions with one opcode and some modifiers, such as
/// "cp.async.bulk"; or a special register.
struct Instruction {
  llvm::StringRef Key;
  /// Every architecture from this number on has them; 0 if there is none.
  unsigned FirstArchitecture;
  /// The numbers and suffixes of the others that do.
  llvm::StringRef OtherArchitectures;
  /// The first version of PTX with them, times ten; 0 if every toolchain's has.
  unsigned PtxVersion;

  bool existsOn(Architecture Arch) const;
};

/// The rows that apply to the instructions in \p Ptx, each once.
llvm::SmallVector<const Instruction *> instructionsIn(llvm::StringRef Ptx);

/// The version of PTX that \p Chain writes, times ten.
unsigned ptxVersionOf(const Toolchain &Chain);

} // namespace cuport
