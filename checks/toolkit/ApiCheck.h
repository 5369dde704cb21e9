#pragma once

#include "Source/Check.h"
#include "Toolchain/ApiChanges.h"
#include "toolkit/ReleaseMasks.h"

namespace cuport {

/// A use of a name that a toolkit changed.
struct ApiUse : NameUse {
  const ApiChange *Change;
  /// The variants that compile it and have the change.
  VariantMask Affected;
};

/// The uses of a group's names that a toolkit with the change would compile.
std::vector<ApiUse> findApiUses(const Unit &U, ApiGroup Group);

/// Whether clang gave an error at one of these tokens.
bool hasErrorWithin(Unit &U, clang::SourceRange Tokens);
/// Claims the errors in the statement or declaration that holds \p Token, and
/// those about the names that it then failed to declare.
void claimStatement(Unit &U, const RawToken &Token);

/// Claims the errors that follow if the parsed toolkit lacks \p Use's name.
void claimErrorsOf(Unit &U, const NameUse &Use);

/// Includes \p Header, a path in the toolkit, for the sake of \p Use.
Fix &includeFromToolkit(Fix &Repair, const RawToken &Use,
                        llvm::StringRef Header);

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
  Hazard &reportIn(const VariantMask &Some, clang::SourceLocation Loc,
                   const llvm::Twine &Message) {
    return report(Loc, Message, anyToolkit()).onlyIn(Some);
  }
};

} // namespace cuport
