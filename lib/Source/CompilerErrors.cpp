#include "Source/CompilerErrors.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace cuport {

static std::string argumentText(const Diagnostic &Info, unsigned Index) {
  switch (Info.getArgKind(Index)) {
  case DiagnosticsEngine::ak_std_string:
    return Info.getArgStdStr(Index);
  case DiagnosticsEngine::ak_c_string:
    return Info.getArgCStr(Index) ? Info.getArgCStr(Index) : "";
  case DiagnosticsEngine::ak_identifierinfo:
    if (const IdentifierInfo *Name = Info.getArgIdentifier(Index))
      return Name->getName().str();
    return "";
  case DiagnosticsEngine::ak_declarationname:
    return DeclarationName::getFromOpaqueInteger(Info.getRawArg(Index))
        .getAsString();
  case DiagnosticsEngine::ak_nameddecl:
    return llvm::bit_cast<const NamedDecl *>(Info.getRawArg(Index))
        ->getNameAsString();
  default:
    return "";
  }
}

CompilerError::CompilerError(DiagnosticsEngine::Level Level,
                             const Diagnostic &Info)
    : Stored(Level, Info) {
  for (unsigned I = 0; I < Info.getNumArgs(); ++I) {
    DiagnosticsEngine::ArgumentKind Kind = Info.getArgKind(I);
    bool HasRaw = Kind != DiagnosticsEngine::ak_std_string;
    Arguments.push_back(
        {Kind, HasRaw ? Info.getRawArg(I) : 0, argumentText(Info, I)});
  }
}

StringRef CompilerError::text(unsigned Index) const {
  return Index < Arguments.size() ? StringRef(Arguments[Index].Text) : "";
}

int64_t CompilerError::integer(unsigned Index) const {
  if (Index >= Arguments.size() ||
      (Arguments[Index].Kind != DiagnosticsEngine::ak_sint &&
       Arguments[Index].Kind != DiagnosticsEngine::ak_uint))
    return 0;
  return static_cast<int64_t>(Arguments[Index].Raw);
}

void *CompilerError::pointer(unsigned Index,
                             DiagnosticsEngine::ArgumentKind Kind) const {
  if (Index >= Arguments.size() || Arguments[Index].Kind != Kind)
    return nullptr;
  return llvm::bit_cast<void *>(Arguments[Index].Raw);
}

const NamedDecl *CompilerError::decl(unsigned Index) const {
  return static_cast<const NamedDecl *>(
      pointer(Index, DiagnosticsEngine::ak_nameddecl));
}

QualType CompilerError::type(unsigned Index) const {
  return QualType::getFromOpaquePtr(
      pointer(Index, DiagnosticsEngine::ak_qualtype));
}

DeclarationName CompilerError::name(unsigned Index) const {
  if (void *Identifier = pointer(Index, DiagnosticsEngine::ak_identifierinfo))
    return static_cast<const IdentifierInfo *>(Identifier);
  return DeclarationName::getFromOpaquePtr(
      pointer(Index, DiagnosticsEngine::ak_declarationname));
}

const CompilerError *CompilerError::note(unsigned Id) const {
  auto Found = llvm::find_if(
      Notes, [&](const CompilerError &Note) { return Note.id() == Id; });
  return Found == Notes.end() ? nullptr : &*Found;
}

CompilerErrors::CompilerErrors(CompilerInstance &Compiler)
    : Compiler(Compiler), Engine(&Compiler.getDiagnostics()),
      Next(Engine->getClient()), OwnedNext(Engine->takeClient()) {
  Engine->setClient(this, /*ShouldOwnClient=*/false);
  // Reaching the limit is fatal, and ends template instantiation.
  Engine->setErrorLimit(0);
  // A guess at a typo would put a name in the AST that the user never wrote.
  Compiler.getLangOpts().SpellChecking = false;
}

CompilerErrors::~CompilerErrors() {
  if (Engine->getClient() == this)
    Engine->setClient(Next, OwnedNext.release() != nullptr);
}

void CompilerErrors::watchWarning(unsigned Id) {
  Watched[Id];
  // -w silences warnings, but not remarks.
  if (Engine->isIgnored(Id, SourceLocation()))
    Engine->setSeverity(Id, diag::Severity::Remark, SourceLocation());
}

void CompilerErrors::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                      const Diagnostic &Info) {
  auto Record = [&](auto &List) {
    List.emplace_back(Level, Info).Context =
        Compiler.hasSema() ? Compiler.getSema().CurContext : nullptr;
  };
  if (auto Wanted = Watched.find(Info.getID()); Wanted != Watched.end()) {
    Record(Wanted->second);
    if (Level == DiagnosticsEngine::Remark)
      return;
  }
  if (Level != DiagnosticsEngine::Note)
    NotesBelongToError = Level >= DiagnosticsEngine::Error;
  if (!NotesBelongToError)
    return Next->HandleDiagnostic(Level, Info);
  if (Level == DiagnosticsEngine::Note) {
    Errors.back().Notes.emplace_back(Level, Info);
    return;
  }
  Record(Errors);
}

void CompilerErrors::EndSourceFile() {
  release();
  Next->EndSourceFile();
}

std::vector<const CompilerError *>
CompilerErrors::unclaimed(ArrayRef<unsigned> Ids) const {
  std::vector<const CompilerError *> Result;
  for (const CompilerError &Error : Errors)
    if (!Claimed.contains(&Error) &&
        (Ids.empty() || llvm::is_contained(Ids, Error.id())))
      Result.push_back(&Error);
  return Result;
}

void CompilerErrors::claimWithin(SourceRange Range) {
  if (Range.isInvalid())
    return;
  const SourceManager &SM = Compiler.getSourceManager();
  SourceRange Bounds = SM.getExpansionRange(Range).getAsRange();
  auto IsWithin = [&](SourceLocation Loc) {
    return Bounds.getBegin() <= Loc && Loc <= Bounds.getEnd() &&
           SM.getFileID(Loc) == SM.getFileID(Bounds.getBegin());
  };
  for (const CompilerError &Error : Errors) {
    if (Error.stored().getLevel() == DiagnosticsEngine::Fatal)
      continue;
    for (SourceLocation Loc = Error.location(); Loc.isValid();
         Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
      if (IsWithin(SM.getSpellingLoc(Loc)))
        claim(Error);
      if (Loc.isFileID())
        break;
    }
  }
}

void CompilerErrors::release() {
  if (Engine->getClient() != this)
    return;
  Engine->setClient(Next, OwnedNext.release() != nullptr);
  for (const CompilerError *Error : unclaimed()) {
    Engine->Report(Error->stored());
    for (const CompilerError &Note : Error->Notes)
      Engine->Report(Note.stored());
  }
}

} // namespace cuport
