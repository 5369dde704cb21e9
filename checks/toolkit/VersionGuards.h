#pragma once

#include "Source/Conditions.h"
#include "Source/Unit.h"

namespace cuport {

/// The CUDART_VERSION, else the CUDA_VERSION, of this parse; 0 without them.
unsigned parsedToolkit(const Unit &U);

/// Works out which of the user's conditional branches another toolkit would
/// compile, whichever one this parse has.
class VersionGuards {
public:
  /// \p Architecture, unless 0, is the value of __CUDA_ARCH__.
  VersionGuards(const Unit &U, unsigned Toolkit, unsigned Architecture = 0);

  /// Whether that toolkit comes to the token that spells \p Loc, in this
  /// configuration or on another platform. No, when that cannot be told.
  bool compiles(clang::SourceLocation Loc);
  /// Whether it sees a #define of \p Name in the user's files.
  bool seesDefinitionOf(llvm::StringRef Name);

private:
  enum class Verdict { No, Yes, Either, Unknown };
  using Value = ConditionValue;

  bool entersBranchesAround(clang::SourceLocation Loc);
  bool isMacroUsed(const Directive &Definition);
  Verdict judge(const Directive &Branch);
  Value isDefined(const RawToken &Name);
  Value valueOf(const RawToken &Name, unsigned Depth);
  bool followsVersion(llvm::StringRef Name);
  Value toolkitMacro(llvm::StringRef Name) const;
  const Directive *definitionAt(const RawToken &Name);

  const Unit &U;
  unsigned Toolkit, Architecture;
  llvm::StringMap<std::vector<const Directive *>> Definitions;
  llvm::StringMap<bool> FollowsVersion;
  llvm::DenseMap<const Directive *, Verdict> Verdicts;
  llvm::DenseMap<const Directive *, bool> MacroIsUsed;
};

} // namespace cuport
