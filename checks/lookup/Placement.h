#pragma once

#include "Source/Unit.h"

namespace cuport {

/// The declaration at namespace scope that \p Scope is written in.
const clang::Decl *outermostDeclaration(const clang::DeclContext *Scope);

/// The first token of \p Node, with its template head and attributes.
clang::SourceLocation startOf(const clang::Decl *Node, const Unit &U);

/// The start of the line where the comments and pragmas that belong to \p Node
/// begin; its first token if other code shares the line.
clang::SourceLocation placeAbove(const clang::Decl *Node, const Unit &U);

/// Whether whatever the tokens \p Range name is known at \p Place, whichever
/// source file includes the file that holds it. With \p NeedsDefinitions,
/// classes must be complete there.
bool namesOnlyWhatIsKnownAt(clang::SourceRange Range,
                            clang::SourceLocation Place, bool NeedsDefinitions,
                            const Unit &U);

/// Whether only a CUDA compiler can read what stands at \p Place.
bool isCudaOnly(clang::SourceLocation Place, const Unit &U);

/// The operand of an #include, for the file of \p Place, that brings in
/// \p Node. Empty when there is none that works.
std::string headerThatDeclares(const clang::Decl *Node,
                               clang::SourceLocation Place, const Unit &U);

} // namespace cuport
