#include "Source/Unit.h"

#include "Source/Check.h"
#include "Source/Edit/Configurations.h"
#include "Source/Reach/ParsedMacros.h"

#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace cuport {

std::shared_ptr<Unit> Unit::of(Preprocessor &PP) {
  // clang-tidy gives its checks no place to meet but this.
  static thread_local std::weak_ptr<Unit> Current;
  std::shared_ptr<Unit> Shared = Current.lock();
  if (!Shared || &Shared->PP != &PP)
    Current = Shared = std::make_shared<Unit>(PP);
  return Shared;
}

// A check is never handed the compiler, but that is what loads modules.
Unit::Unit(Preprocessor &PP)
    : PP(PP), Compiler(static_cast<CompilerInstance &>(PP.getModuleLoader())),
      Log(PP), Errors(Compiler) {}

ASTContext &Unit::ast() const { return Compiler.getASTContext(); }
Sema &Unit::sema() const { return Compiler.getSema(); }

const Reach &Unit::reach() const {
  return Reached ? *Reached : Reached.emplace(*this);
}

Configurations &Unit::elsewhere() const {
  if (!Elsewhere)
    Elsewhere = std::make_shared<Configurations>(*this);
  return *Elsewhere;
}

std::optional<std::string> Unit::nvccOption(StringRef Name) const {
  std::string Marker = "__cuport_nvcc_" + Name.str();
  std::replace(Marker.begin(), Marker.end(), '-', '_');
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Marker));
  if (!Macro)
    return std::nullopt;
  return Macro->tokens_empty() ? "" : PP.getSpelling(Macro->tokens().front());
}

std::vector<const LexedFile *> Unit::userFiles() const {
  std::vector<const LexedFile *> Result;
  llvm::DenseSet<const FileEntry *> Seen;
  for (FileID File : Log.Files)
    if (isUserCode(sources().getLocForEndOfFile(File)) &&
        Seen.insert(sources().getFileEntryForID(File)).second)
      Result.push_back(&lexed(File));
  return Result;
}

const LexedFile &Unit::lexed(FileID File) const {
  if (auto Found = Lexed.find(File); Found != Lexed.end())
    return Found->second;
  return Lexed
      .try_emplace(File, File, sources(), language(), Log.Skipped.lookup(File))
      .first->second;
}

const LexedFile &Unit::fileAt(SourceLocation Loc) const {
  return lexed(sources().getFileID(sources().getSpellingLoc(Loc)));
}

const RawToken &Unit::tokenAt(SourceLocation Loc) const {
  return fileAt(Loc).tokenAt(sources().getSpellingLoc(Loc));
}

std::string Unit::unusedName(StringRef Wish) const {
  auto IsUsed = [&](StringRef Name) {
    const IdentifierTable &Known = PP.getIdentifierTable();
    if (Known.find(Name) != Known.end())
      return true;
    // Branches that were skipped may be another side's or compiler's.
    return llvm::any_of(userFiles(), [&](const LexedFile *File) {
      return llvm::any_of(File->tokens(),
                          [&](const RawToken &T) { return T.is(Name); });
    });
  };
  std::string Name = Wish.str();
  for (unsigned Number = 2; IsUsed(Name); ++Number)
    Name = Wish.str() + std::to_string(Number);
  return Name;
}

bool Unit::isSilenced(SourceLocation Loc, StringRef Name) const {
  // The handler answers only for a diagnostic in flight, so send it one.
  struct Probe : DiagnosticConsumer {
    void HandleDiagnostic(DiagnosticsEngine::Level Level,
                          const Diagnostic &Info) override {
      SmallVector<tooling::Diagnostic, 0> Unmatched;
      Silenced =
          Handler->shouldSuppress(Level, Info, Name, Unmatched, true, true);
    }
    tidy::NoLintDirectiveHandler *Handler = nullptr;
    StringRef Name;
    bool Silenced = false;
  } Consumer;
  Consumer.Handler = &NoLint;
  Consumer.Name = Name;
  DiagnosticsEngine &Engine = PP.getDiagnostics();
  DiagnosticConsumer *Client = Engine.getClient();
  bool IsOwned = Engine.takeClient().release() != nullptr;
  Engine.setClient(&Consumer, false);
  Engine.Report(StoredDiagnostic(DiagnosticsEngine::Remark,
                                 diag::remark_sloc_usage, "",
                                 FullSourceLoc(Loc, sources()), {}, {}));
  Engine.setClient(Client, IsOwned);
  return Consumer.Silenced;
}

void Unit::finish() {
  if (Nodes)
    return;
  if (!View)
    View = adoptParsedVariant(*this);
  Nodes.emplace(ast());
  // This keeps a check's questions about parents out of system headers.
  std::vector<Decl *> Scope(ast().getTraversalScope());
  ast().setTraversalScope(Nodes->roots());
  llvm::sort(Checks, [](const Check *Left, const Check *Right) {
    return Left->Order < Right->Order;
  });
  for (Check *Participant : Checks)
    Participant->analyze(*this);
  ast().setTraversalScope(Scope);

  consolidate(Hazards, *this);
  if (ReportsDiagnostics)
    reportToClangTidy(Hazards, *this);
  Errors.release();
}

} // namespace cuport
