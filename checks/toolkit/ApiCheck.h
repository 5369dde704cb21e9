#pragma once

#include "Source/Check.h"
#include "Toolchain/ApiChanges.h"

namespace cuport {

/// A place where the user's code spells a name from the table.
struct ApiUse {
  const ApiChange *Change;
  const RawToken *Name;
  /// The start of the qualified name.
  const RawToken *First;

  clang::SourceRange range() const { return {First->Loc, Name->Loc}; }
};

/// The uses of a group's names that the toolkit with the change would compile.
/// They are found by token, so the toolkit of the parse does not matter. Names
/// that the project supplies itself are left out.
std::vector<ApiUse> findApiUses(const Unit &U, ApiGroup Group);

/// Whether \p Header, included as \p Name, is the toolkit's and not a copy.
bool belongsToToolkit(clang::FileEntryRef Header, llvm::StringRef Name);
/// Whether CUB and Thrust are in use, and would change with the toolkit.
bool usesCcclOfToolkit(const Unit &U);

/// Whether clang gave an error at one of these tokens.
bool hasErrorWithin(Unit &U, clang::SourceRange Tokens);
/// Claims the errors in the statement or declaration that holds \p Token, and
/// those about the names that it then failed to declare.
void claimStatement(Unit &U, const RawToken &Token);

/// The row's fix for \p Use, one of \p All; void when there is none.
Fix repairFromTable(const Unit &U, const ApiUse &Use,
                    llvm::ArrayRef<ApiUse> All);

/// The base of the checks that the table drives. Plain C and C++ count too.
class ApiCheck : public Check {
public:
  using Check::Check;

  bool isLanguageVersionSupported(const clang::LangOptions &) const override {
    return true;
  }

protected:
  /// Also claims the errors that the name causes.
  Hazard &reportUse(Unit &U, const ApiUse &Use);
};

} // namespace cuport
