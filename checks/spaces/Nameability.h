#pragma once

#include "clang/AST/DeclTemplate.h"

// nvcc writes host code, at file scope, that names each kernel and each
// function with an extended lambda. These tell what such code cannot name.

namespace cuport {

/// Calls \p Visit for each class, enumeration, template and function that it
/// takes to spell \p Arguments.
void forEachNamedPart(llvm::ArrayRef<clang::TemplateArgument> Arguments,
                      llvm::function_ref<void(const clang::NamedDecl *)> Visit);

/// Whether \p Part is a type that is local to a function which the host runs,
/// and is not that of an extended lambda.
bool isLocalToHost(const clang::NamedDecl *Part);

/// Whether \p Member is private or protected, outside of device functions.
bool isHiddenMember(const clang::Decl *Member);

/// Whether \p Part is a type outside of functions that has no name, not even by
/// a typedef.
bool isUnnamedType(const clang::NamedDecl *Part);

bool hasPackBeforeEnd(const clang::TemplateParameterList &Parameters);

bool isInitializerList(clang::QualType Type);

} // namespace cuport
