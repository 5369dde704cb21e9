#include "spaces/ArchConditions.h"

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

static unsigned oldestWantedArch(const Unit &U) {
  const Reach &Who = U.reach();
  unsigned Oldest = U.View->Arch.Number;
  for (size_t Index : Who.wanted().set_bits())
    Oldest = std::min(Oldest, Who.variants()[Index].Arch.Number);
  return Oldest * 10;
}

std::optional<SideSplit> splitAround(const Unit &U, SourceLocation Loc) {
  for (const Directive *Branch = U.fileAt(Loc).branchAt(Loc); Branch;
       Branch = Branch->Enclosing) {
    const Directive *Opening = conditionalOf(Branch);
    if (!testsArch(Opening))
      continue;
    SideSplit Split{Opening, U.reach().branchFor(*Opening, 0),
                    U.reach().branchFor(*Opening, U.View->Arch.Number * 10)};
    bool IsDevice = U.language().CUDAIsDevice;
    if (Split.Host && Split.Device && Split.Host != Split.Device &&
        Branch == (IsDevice ? Split.Device : Split.Host) &&
        (IsDevice ||
         U.reach().branchFor(*Opening, oldestWantedArch(U)) != Split.Host))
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
