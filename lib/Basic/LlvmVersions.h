#pragma once

// Everything that differs between LLVM 19 and LLVM 22.

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/AST/Stmt.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace cuport {

#if LLVM_VERSION_MAJOR >= 21

inline constexpr unsigned AdlOnlyTemplateIdWarning =
    clang::diag::compat_pre_cxx20_adl_only_template_id;
inline constexpr unsigned ImplicitTypenameWarning =
    clang::diag::compat_pre_cxx20_implicit_typename;

inline auto outputConstraint(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getOutputConstraintExpr(Index);
}
inline auto inputConstraint(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getInputConstraintExpr(Index);
}
inline auto clobber(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getClobberExpr(Index);
}

/// Gives \p Context an engine that reports to \p Consumer, for the caller to
/// keep.
inline auto attachEngine(clang::tidy::ClangTidyContext &Context,
                         clang::DiagnosticConsumer &Consumer) {
  auto Options = std::make_unique<clang::DiagnosticOptions>();
  auto Engine = std::make_unique<clang::DiagnosticsEngine>(
      new clang::DiagnosticIDs, *Options, &Consumer, /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(std::move(Options), Engine.get());
  return Engine;
}

#else

inline constexpr unsigned AdlOnlyTemplateIdWarning =
    clang::diag::ext_adl_only_template_id;
inline constexpr unsigned ImplicitTypenameWarning =
    clang::diag::ext_implicit_typename;

inline auto outputConstraint(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getOutputConstraintLiteral(Index);
}
inline auto inputConstraint(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getInputConstraintLiteral(Index);
}
inline auto clobber(const clang::GCCAsmStmt &Asm, unsigned Index) {
  return Asm.getClobberStringLiteral(Index);
}

inline auto attachEngine(clang::tidy::ClangTidyContext &Context,
                         clang::DiagnosticConsumer &Consumer) {
  auto Engine = std::make_unique<clang::DiagnosticsEngine>(
      new clang::DiagnosticIDs, new clang::DiagnosticOptions, &Consumer,
      /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(Engine.get());
  return Engine;
}

#endif

} // namespace cuport
