#pragma once

#include "Source/Unit.h"

namespace cuport {

/// Plans the edits that make declarations known above the templates that use
/// them. Each is declared once, above the first template that needs it.
class Hoisting {
public:
  explicit Hoisting(const Unit &U) : U(U) {}

  /// \p Scope holds a use of \p Late. Call it for every use before any fix().
  void need(const clang::NamedDecl *Late, const clang::DeclContext *Scope);

  /// The edits for the declarations that one use needs.
  Fix fix(llvm::ArrayRef<const clang::NamedDecl *> Needed);

  /// Whether other code, which now sees \p Late, might switch to it.
  bool mayRebindOtherCalls(const clang::NamedDecl *Late) const;

private:
  struct Plan {
    /// Where Text goes; invalid when no text is put above the template.
    clang::SourceLocation Place;
    std::string Text;
    Fix Rest;
  };

  const Plan &planFor(const clang::NamedDecl *Late);
  std::optional<Plan> moveDefaultArguments(const clang::FunctionDecl *Late,
                                           const clang::Decl *User) const;
  std::optional<Plan> declareAbove(const clang::NamedDecl *Late,
                                   const clang::Decl *User) const;
  std::optional<Plan> includeHeader(const clang::NamedDecl *Late,
                                    const clang::Decl *User) const;

  const Unit &U;
  llvm::MapVector<const clang::NamedDecl *, const clang::Decl *> FirstUser;
  std::map<const clang::NamedDecl *, Plan> Plans;
};

} // namespace cuport
