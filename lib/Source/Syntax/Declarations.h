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

/// The characters ` = value` of each default argument that \p Function writes,
/// by parameter; template parameters come after the others.
std::map<size_t, clang::SourceRange>
defaultsOf(const clang::FunctionDecl *Function, const Unit &U);

/// The last token of \p Function's declarator, before a body or a semicolon.
const RawToken &endOfSignature(const clang::FunctionDecl *Function,
                               const Unit &U);

/// The name, without its folder, of the file in which \p Node is expanded.
llvm::StringRef fileNameOf(const clang::Decl *Node);

} // namespace cuport
