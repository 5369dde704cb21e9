#include "spaces/ArchConditions.h"

#include "Source/Conditions.h"

using namespace clang;

namespace cuport {

const Directive *conditionalOf(const Directive *Branch) {
  while (Branch->PreviousBranch)
    Branch = Branch->PreviousBranch;
  return Branch;
}

bool testsArch(const Directive *Opening) {
  for (const Directive *Branch = Opening; Branch && Branch->opensBranch();
       Branch = Branch->NextBranch)
    if (llvm::any_of(Branch->Operands,
                     [](const RawToken &Token) { return Token.is(ArchMacro); }))
      return true;
  return false;
}

const Directive *branchFor(const Unit &U, const Directive *Opening,
                           int64_t Arch) {
  Preprocessor &PP = U.preprocessor();
  auto IsDefined = [&](const RawToken &Name) -> ConditionValue {
    return Name.is(ArchMacro) ? Arch != 0 : PP.isMacroDefined(Name.Text);
  };
  auto ValueOf = [&](const RawToken &Name) {
    return Name.is(ArchMacro) ? Arch : parsedValue(PP, Name.Text);
  };
  for (const Directive *Branch = Opening; Branch; Branch = Branch->NextBranch) {
    if (Branch->Name == "else" || Branch->Name == "endif")
      return Branch;
    ConditionValue Holds = evaluateTest(*Branch, {IsDefined, ValueOf});
    if (!Holds || *Holds)
      return Holds ? Branch : nullptr;
  }
  return nullptr;
}

/// The architecture of this parse; for the host, a stand-in.
static int64_t deviceArch(const Unit &U) {
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(ArchMacro));
  int64_t Arch = 900;
  if (Macro && Macro->getNumTokens() == 1)
    StringRef(PP.getSpelling(Macro->tokens().front())).getAsInteger(10, Arch);
  return Arch;
}

std::optional<SideSplit> splitAround(const Unit &U, SourceLocation Loc) {
  for (const Directive *Branch = U.fileAt(Loc).branchAt(Loc); Branch;
       Branch = Branch->Enclosing) {
    const Directive *Opening = conditionalOf(Branch);
    if (!testsArch(Opening))
      continue;
    SideSplit Split{Opening, branchFor(U, Opening, 0),
                    branchFor(U, Opening, deviceArch(U))};
    bool IsDevice = U.language().CUDAIsDevice;
    if (Split.Host && Split.Device && Split.Host != Split.Device &&
        Branch == (IsDevice ? Split.Device : Split.Host) &&
        (IsDevice || branchFor(U, Opening, 750) != Split.Host))
      return Split;
  }
  return std::nullopt;
}

ArrayRef<RawToken> SideSplit::otherSide() const {
  return contentsOf(Host->Taken ? Device : Host);
}

ArrayRef<RawToken> contentsOf(const Directive *Branch) {
  if (!Branch->NextBranch)
    return {};
  return {&Branch->last().next(), Branch->NextBranch->Hash};
}

} // namespace cuport
