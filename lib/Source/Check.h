#pragma once

#include "Source/Unit.h"

#include "clang-tidy/ClangTidyCheck.h"

namespace cuport {

struct Rule;

/// The base of every check. It looks at the whole unit once the parse has
/// ended, because only then are clang's errors all known.
class Check : public clang::tidy::ClangTidyCheck {
public:
  Check(llvm::StringRef Name, clang::tidy::ClangTidyContext *Context);

  virtual void analyze(Unit &U) = 0;

  /// By default CUDA only. Override it for hazards in plain C and C++ too.
  bool isLanguageVersionSupported(
      const clang::LangOptions &Language) const override {
    return Language.CUDA;
  }

  llvm::StringRef name() const { return getID(); }
  bool allowsUnsafeFixes() const;

  /// Its row in the table. Earlier checks get the first claim on an error.
  size_t Order = 0;

protected:
  /// Called before the parse, for a check that needs callbacks of its own.
  virtual void watch(Unit &) {}

  /// Reports a hazard, at the user code nearest to \p Loc. It affects the
  /// targets that compile that place and are among \p Lacking. Reports with the
  /// same place and message merge, and keep their fix if they agree.
  Hazard &report(clang::SourceLocation Loc, const llvm::Twine &Message,
                 const VariantSet &Lacking);
  /// Also claims \p Error.
  Hazard &report(const CompilerError &Error, const llvm::Twine &Message,
                 const VariantSet &Lacking);

  /// Reports each unclaimed error that one of \p Rules describes.
  void apply(llvm::ArrayRef<Rule> Rules);

private:
  void registerPPCallbacks(const clang::SourceManager &,
                           clang::Preprocessor *PP,
                           clang::Preprocessor *) final;
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) final;
  void onEndOfTranslationUnit() final { Shared->finish(); }
  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Stored) final;
  llvm::StringRef setting(llvm::StringRef Key, llvm::StringRef Default) const;

  clang::tidy::ClangTidyContext *Context;
  std::shared_ptr<Unit> Shared;
};

/// The keys in CheckOptions.
inline constexpr llvm::StringLiteral TargetsOption = "cuport.Targets";
inline constexpr llvm::StringLiteral UnsafeFixesOption = "cuport.UnsafeFixes";

} // namespace cuport

/// Ends a check's file, and defines the factory that the table names.
#define CUPORT_DEFINE_CHECK(Class)                                             \
  std::unique_ptr<cuport::Check> create##Class(                                \
      llvm::StringRef Name, clang::tidy::ClangTidyContext *Context) {          \
    return std::make_unique<Class>(Name, Context);                             \
  }
