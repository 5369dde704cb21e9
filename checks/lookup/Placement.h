#pragma once

#include "Source/Unit.h"

#include "llvm/ADT/SetVector.h"

namespace cuport {

/// Whether whatever the tokens \p Range name is known at \p Place, whichever
/// source file includes the file that holds it. With \p NeedsDefinitions,
/// classes must be complete there. Given \p Later, a class that is not known
/// yet is added to it instead.
bool namesOnlyWhatIsKnownAt(
    clang::SourceRange Range, clang::SourceLocation Place,
    bool NeedsDefinitions, const Unit &U,
    llvm::SetVector<const clang::RecordDecl *> *Later = nullptr);

/// Whether only a CUDA compiler can read what stands at \p Place.
bool isCudaOnly(clang::SourceLocation Place, const Unit &U);

/// The operand of an #include, for the file of \p Place, that brings in
/// \p Node. Empty when there is none that works.
std::string headerThatDeclares(const clang::Decl *Node,
                               clang::SourceLocation Place, const Unit &U);

} // namespace cuport
