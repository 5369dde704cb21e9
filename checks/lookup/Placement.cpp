#include "lookup/Placement.h"

#include "Basic/Paths.h"

using namespace clang;

namespace cuport {

static const FileEntry *fileOf(SourceLocation Loc, const SourceManager &SM) {
  return SM.getFileEntryForID(SM.getFileID(SM.getExpansionLoc(Loc)));
}

static bool isKnownAt(SourceLocation Declared, SourceLocation Place,
                      const Unit &U) {
  const SourceManager &SM = U.sources();
  const FileEntry *Home = fileOf(Declared, SM);
  if (!Home)
    return true;
  if (!SM.isBeforeInTranslationUnit(SM.getExpansionLoc(Declared), Place))
    return false;
  if (U.isInMainFile(Place) || U.log().reaches(fileOf(Place, SM), Home))
    return true;
  // What the compiler includes by itself has no includer on disk.
  SourceLocation Top = SM.getExpansionLoc(Declared);
  while (fileOf(Top, SM) && SM.getIncludeLoc(SM.getFileID(Top)).isValid())
    Top = SM.getIncludeLoc(SM.getFileID(Top));
  return !fileOf(Top, SM);
}

static const Decl *declarationOf(const Type *Named) {
  if (const auto *Alias = dyn_cast<TypedefType>(Named))
    return Alias->getDecl();
  if (const auto *Using = dyn_cast<UsingType>(Named))
    return Using->getAsTagDecl();
  if (const auto *Use = dyn_cast<TemplateSpecializationType>(Named))
    return Use->getTemplateName().getAsTemplateDecl();
  return isa<TagType>(Named) ? Named->getAsTagDecl() : nullptr;
}

bool namesOnlyWhatIsKnownAt(SourceRange Range, SourceLocation Place,
                            bool NeedsDefinitions, const Unit &U,
                            llvm::SetVector<const RecordDecl *> *Later) {
  const SourceManager &SM = U.sources();
  auto IsInRange = [&](SourceLocation Loc) {
    Loc = SM.getExpansionLoc(Loc);
    return Range.getBegin() <= Loc && Loc <= Range.getEnd();
  };
  auto IsKnown = [&](const Decl *Named) {
    if (!Named || IsInRange(Named->getLocation()))
      return true;
    if (const auto *Template = dyn_cast<ClassTemplateDecl>(Named))
      Named = Template->getTemplatedDecl();
    const auto *Tag = dyn_cast<TagDecl>(Named);
    if (Tag && NeedsDefinitions && Tag->getDefinition())
      return isKnownAt(Tag->getDefinition()->getLocation(), Place, U);
    return llvm::any_of(Named->redecls(), [&](const Decl *Form) {
      return isKnownAt(Form->getLocation(), Place, U);
    });
  };

  for (const Expansion &Use : U.log().Expansions)
    if (IsInRange(Use.Range.getBegin()) &&
        !isKnownAt(Use.Macro->getDefinitionLoc(), Place, U))
      return false;
  for (TypeLoc Use : U.nodes().types<TypeLoc>()) {
    if (!IsInRange(Use.getBeginLoc()))
      continue;
    const Decl *Named = declarationOf(Use.getTypePtr());
    if (IsKnown(Named))
      continue;
    if (!Later || !isa<RecordDecl>(Named))
      return false;
    Later->insert(cast<RecordDecl>(Named));
  }
  for (const auto &Use : U.nodes().statements<DeclRefExpr>())
    if (IsInRange(Use->getLocation()) && !IsKnown(Use->getFoundDecl()))
      return false;
  // A using-directive in between may be what makes a name visible.
  return llvm::none_of(
      U.nodes().declarations<UsingDirectiveDecl>(), [&](const Decl *Using) {
        return !Using->isImplicit() &&
               Using->getDeclContext()->isFileContext() &&
               SM.isBeforeInTranslationUnit(Place, Using->getLocation()) &&
               SM.isBeforeInTranslationUnit(Using->getLocation(),
                                            Range.getBegin());
      });
}

bool isCudaOnly(SourceLocation Place, const Unit &U) {
  const LexedFile &File = U.fileAt(Place);
  auto IsKeyword = [](const RawToken &Token) {
    return Token.is("__device__") || Token.is("__global__");
  };
  // A header may define the keywords away for plain C++.
  bool Blanks = llvm::any_of(U.userFiles(), [&](const LexedFile *Other) {
    return llvm::any_of(Other->directives(), [&](const Directive &Line) {
      return Line.Name == "define" && !Line.Operands.empty() &&
             IsKeyword(Line.Operands[0]);
    });
  });
  StringRef Name = U.sources().getFilename(Place);
  bool SaysSo = Name.ends_with(".cuh") || Name.ends_with(".cu");
  return U.isInMainFile(Place) ||
         (SaysSo && !Blanks &&
          llvm::any_of(File.tokens(), [&](const RawToken &Token) {
            return IsKeyword(Token) && !Token.Within &&
                   File.branchAt(Token.Loc) == File.includeGuard();
          }));
}

static bool canBeIncludedTwice(FileID Header, const Unit &U) {
  const LexedFile &File = U.lexed(Header);
  return File.includeGuard() ||
         llvm::any_of(File.directives(), [](const Directive &Line) {
           return Line.Name == "pragma" && Line.last().is("once");
         });
}

std::string headerThatDeclares(const Decl *Node, SourceLocation Place,
                               const Unit &U) {
  const SourceManager &SM = U.sources();
  SourceLocation Inside = SM.getExpansionLoc(Node->getLocation());
  // A system header is known by the name that the user's code gave it.
  while (Inside.isValid() && !U.isUserCode(Inside) &&
         !U.isUserCode(SM.getIncludeLoc(SM.getFileID(Inside))))
    Inside = SM.getIncludeLoc(SM.getFileID(Inside));
  if (Inside.isInvalid() || U.isInMainFile(Inside))
    return "";
  FileID Header = SM.getFileID(Inside);
  const FileEntry *Entry = SM.getFileEntryForID(Header);
  bool IsOwn = U.isUserCode(Inside);
  // An include that closes a cycle fixes nothing.
  if (U.log().reaches(Entry, fileOf(Place, SM)) ||
      (IsOwn && !canBeIncludedTwice(Header, U)))
    return "";

  auto FolderOf = [&](SourceLocation Loc) {
    return realPath(llvm::sys::path::parent_path(SM.getFilename(Loc)));
  };
  auto Written =
      llvm::find_if(U.log().Inclusions, [&](const Inclusion &Include) {
        return Include.File && &Include.File->getFileEntry() == Entry &&
               U.isUserCode(Include.Hash);
      });
  if (Written == U.log().Inclusions.end())
    return "";
  std::string Path = realPath(SM.getFilename(Inside));
  if (Written->IsAngled)
    return "<" + Written->Name + ">";
  if (realPath(Written->Name, FolderOf(Written->Hash)) != Path)
    return '"' + Written->Name + '"';
  // That name was relative to another file's folder.
  std::string Up, From = FolderOf(Place);
  for (; !isUnder(Path, From); Up += "../")
    From = llvm::sys::path::parent_path(From).str();
  return '"' + Up + relativePath(Path, From) + '"';
}

} // namespace cuport
