#pragma once

#include "Source/CompilerErrors.h"
#include "Source/Hazard.h"
#include "Source/LexedFile.h"
#include "Source/NodeIndex.h"
#include "Source/PreprocessorLog.h"
#include "Source/Reach/Reach.h"

#include "clang-tidy/NoLintDirectiveHandler.h"

#include <map>

namespace clang {
class Sema;
} // namespace clang

namespace cuport {

class Check;
class Configurations;

/// One parse of one translation unit, as all checks share it.
class Unit {
public:
  /// The unit that \p PP is reading. It lives as long as someone holds it.
  static std::shared_ptr<Unit> of(clang::Preprocessor &PP);
  explicit Unit(clang::Preprocessor &PP);

  clang::Preprocessor &preprocessor() const { return PP; }
  const clang::SourceManager &sources() const { return PP.getSourceManager(); }
  const clang::LangOptions &language() const { return PP.getLangOpts(); }
  clang::ASTContext &ast() const;
  clang::Sema &sema() const;
  const PreprocessorLog &log() const { return Log; }
  CompilerErrors &errors() { return Errors; }
  const NodeIndex &nodes() const { return *Nodes; }

  /// Which variants compile what. Ask only once the parse has ended.
  const Reach &reach() const;

  /// The builds that were not parsed. Checks ask through Edit/Premises.h.
  Configurations &elsewhere() const;

  /// Whether a variant of some target is among \p Some.
  bool targets(const VariantSet &Some) const {
    return reach().wanted().anyCommon(reach().maskOf(Some));
  }

  /// Whether the user's own command for this file is nvcc's.
  bool builtByNvcc() const { return PP.isMacroDefined("__cuport_nvcc"); }
  /// The value that this command gives the option with the long name \p Name,
  /// "1" for a plain flag. Only options that the translation marks are known.
  std::optional<std::string> nvccOption(llvm::StringRef Name) const;

  /// The user's files, each once, in the order that they were entered.
  std::vector<const LexedFile *> userFiles() const;
  /// Any file, a system header too.
  const LexedFile &lexed(clang::FileID File) const;
  /// The file, and the token, that spell \p Loc, which must be valid.
  const LexedFile &fileAt(clang::SourceLocation Loc) const;
  const RawToken &tokenAt(clang::SourceLocation Loc) const;

  /// Whether \p Loc is spelled in a file that is no system header.
  bool isUserCode(clang::SourceLocation Loc) const;
  /// Whether it stands in such a file, or comes from a macro that is used
  /// there.
  bool isExpandedInUserCode(clang::SourceLocation Loc) const {
    return isUserCode(sources().getExpansionLoc(Loc));
  }
  /// Whether it is user code that cuport may write to.
  bool isEditable(clang::SourceLocation Loc) const;
  /// Whether \p Loc is expanded in the source file that is being compiled.
  /// SourceManager::isInMainFile is wrong when files share a parse.
  bool isInMainFile(clang::SourceLocation Loc) const;
  /// Whether \p Loc is spelled in a #define, and so serves every expansion.
  bool isInMacroBody(clang::SourceLocation Loc) const;

  /// The nearest place in the user's files: where \p Loc is spelled, else the
  /// macro use or the #include that leads there.
  clang::SourceLocation nearestUserCode(clang::SourceLocation Loc) const;
  /// The same, in a file that starts at global scope. For a header that is
  /// included between braces, this is the #include that leads to it.
  clang::SourceLocation nearestGlobalFile(clang::SourceLocation Loc) const;

  /// The characters that spell the tokens \p Range: in a file, in a macro's
  /// argument or in a macro's body. None when they are not written together.
  std::optional<clang::CharSourceRange>
  spelling(clang::SourceRange Range) const;
  /// Their text; empty when there is no such spelling.
  llvm::StringRef text(clang::SourceRange Range) const;
  /// The blanks that start the line on which \p Loc is spelled.
  llvm::StringRef indentation(clang::SourceLocation Loc) const;

  /// \p Wish, or it with a number, such that no file of the unit spells it.
  std::string unusedName(llvm::StringRef Wish) const;

  /// For those who run checks.
  void add(Check &Participant) { Checks.push_back(&Participant); }
  Hazard &add(Hazard Found) { return Hazards.emplace_back(std::move(Found)); }
  /// Runs the checks, once, when the parse has ended.
  void finish();
  /// After finish(): each hazard once.
  const std::deque<Hazard> &hazards() const { return Hazards; }
  /// Whether a NOLINT comment covers \p Loc for the check of this name.
  bool isSilenced(clang::SourceLocation Loc, llvm::StringRef Name) const;

  VariantPlan Plan;
  /// The variant whose macros the user's files see. If nobody sets it, it
  /// becomes the one that clang's command line describes.
  std::optional<Variant> View;
  /// The real path under which files may be written; empty for anywhere.
  std::string Root;
  /// Whether finish() reports through clang-tidy. The tool reads hazards().
  bool ReportsDiagnostics = true;

private:
  clang::Preprocessor &PP;
  clang::CompilerInstance &Compiler;
  PreprocessorLog Log;
  CompilerErrors Errors;
  std::optional<NodeIndex> Nodes;
  mutable std::optional<Reach> Reached;
  mutable std::shared_ptr<Configurations> Elsewhere;
  mutable std::map<clang::FileID, LexedFile> Lexed;
  mutable llvm::DenseMap<clang::FileID, bool> UnderRoot;
  mutable clang::tidy::NoLintDirectiveHandler NoLint;
  std::vector<Check *> Checks;
  std::deque<Hazard> Hazards;
};

} // namespace cuport
