#include "Source/Syntax/Declarations.h"

#include "Source/Syntax/Statements.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace cuport {

const Decl *outermostDeclaration(const DeclContext *Scope) {
  const Decl *Node = nullptr;
  while (Scope && !Scope->isFileContext() && !isa<LinkageSpecDecl>(Scope)) {
    Node = cast<Decl>(Scope);
    if (const auto *Function = dyn_cast<FunctionDecl>(Node))
      Node = patternOf(Function);
    else if (const auto *Class = dyn_cast<CXXRecordDecl>(Node))
      if (const CXXRecordDecl *Written =
              Class->getTemplateInstantiationPattern())
        Node = Written;
    Scope = Node->getLexicalDeclContext();
  }
  return Node;
}

SourceLocation startOf(const Decl *Node, const Unit &U) {
  const SourceManager &SM = U.sources();
  SourceLocation Start = SM.getExpansionLoc(Node->getBeginLoc());
  auto Extend = [&](SourceLocation Loc) {
    Loc = SM.getExpansionLoc(Loc);
    if (Loc.isValid() && SM.isWrittenInSameFile(Loc, Start))
      Start = std::min(Start, Loc);
  };
  if (const TemplateDecl *Template = Node->getDescribedTemplate())
    Extend(Template->getBeginLoc());
  const auto *Linkage =
      dyn_cast<LinkageSpecDecl>(Node->getLexicalDeclContext());
  if (Linkage && !Linkage->hasBraces())
    Extend(Linkage->getBeginLoc());

  // Attributes, and macros that are empty here, may be more for other builds.
  const RawToken *First = &U.tokenAt(Start);
  unsigned Line = SM.getSpellingLineNumber(Start);
  for (const RawToken *Before = &First->previous();
       !Before->Within &&
       (Before->isIdentifier() || Before->is(")") || Before->is("]"));
       Before = &First->previous()) {
    const RawToken *Word = Before->Partner ? Before->Partner : Before;
    if (Word->is("("))
      Word = &Word->previous();
    unsigned WordLine = SM.getSpellingLineNumber(Word->Loc);
    bool IsAttribute = llvm::any_of(Node->attrs(), [&](const Attr *A) {
      SourceLocation Loc = SM.getExpansionLoc(A->getLocation());
      return Word->Loc <= Loc && Loc <= Before->Loc;
    });
    if (WordLine != Line && !IsAttribute)
      break;
    First = Word;
    Line = WordLine;
  }
  return First->Loc;
}

SourceLocation placeAbove(const Decl *Node, const Unit &U) {
  const SourceManager &SM = U.sources();
  const RawToken *First = &U.tokenAt(startOf(Node, U));
  // Such a pragma applies to the next function.
  while (First->previous().Within &&
         First->previous().Within->Name == "pragma" &&
         First->previous().Text.ends_with("_disable"))
    First = First->previous().Within->Hash;

  const RawToken &Before = First->previous();
  StringRef Gap(SM.getCharacterData(Before.end()),
                SM.getFileOffset(First->Loc) - SM.getFileOffset(Before.end()));
  if (Before.IsFirst)
    Gap.consume_front("\xEF\xBB\xBF");
  else if (size_t LineEnd = Gap.find('\n'); LineEnd != StringRef::npos)
    Gap = Gap.drop_front(LineEnd + 1);
  else
    return First->Loc;
  // Comments belong to the declaration unless a blank line parts them from it.
  for (StringRef Rest = Gap, Line; Rest.contains('\n');) {
    std::tie(Line, Rest) = Rest.split('\n');
    if (Line.trim().empty() && Rest.count("*/") <= Rest.count("/*"))
      Gap = Rest;
  }
  if (Gap.count("*/") > Gap.count("/*"))
    return First->Loc;
  return First->Loc.getLocWithOffset(-static_cast<int>(Gap.size()));
}

std::map<size_t, SourceRange> defaultsOf(const FunctionDecl *Function,
                                         const Unit &U) {
  std::vector<const NamedDecl *> Parameters(Function->param_begin(),
                                            Function->param_end());
  if (const TemplateParameterList *Head =
          Function->getDescribedTemplateParams())
    llvm::append_range(Parameters, *Head);
  std::map<size_t, SourceRange> Defaults;
  for (auto [Index, Parameter] : llvm::enumerate(Parameters)) {
    CharSourceRange Whole =
        U.sources().getExpansionRange(Parameter->getSourceRange());
    const RawToken *At = &U.tokenAt(Whole.getBegin()),
                   &Last = U.tokenAt(Whole.getEnd());
    const RawToken *Opener = At->Opener;
    while (At < &Last && !(At->is("=") && At->Opener == Opener))
      ++At;
    // A `>>` may close both the default and the template head.
    bool Shared = Index >= Function->getNumParams() && Last.is(">>") &&
                  !Last.next().is(",") && !Last.next().is(">");
    if (At < &Last)
      Defaults[Index] = {At->previous().end(),
                         Last.end().getLocWithOffset(-Shared)};
  }
  return Defaults;
}

const RawToken &endOfSignature(const FunctionDecl *Function, const Unit &U) {
  const SourceManager &SM = U.sources();
  if (Function->doesThisDeclarationHaveABody() && Function->getBody())
    return U.tokenAt(SM.getExpansionLoc(Function->getBody()->getBeginLoc()))
        .previous();
  return endOfStatement(U.tokenAt(SM.getExpansionLoc(Function->getLocation())))
      .previous();
}

StringRef fileNameOf(const Decl *Node) {
  const SourceManager &SM = Node->getASTContext().getSourceManager();
  return llvm::sys::path::filename(
      SM.getFilename(SM.getExpansionLoc(Node->getLocation())));
}

} // namespace cuport
