// The members of Emission that tell for whom code means what it means here.

#include "Source/Syntax/Macros.h"
#include "device/Emission.h"

#include "clang/AST/RecursiveASTVisitor.h"

using namespace clang;

namespace cuport {

/// Collects the declarations that some code names.
class Emission::Mentions : public RecursiveASTVisitor<Mentions> {
public:
  bool VisitDeclRefExpr(DeclRefExpr *Use) { return add(Use->getDecl()); }
  bool VisitMemberExpr(MemberExpr *Use) { return add(Use->getMemberDecl()); }
  bool VisitTypedefType(TypedefType *Use) { return add(Use->getDecl()); }
  bool VisitTagType(TagType *Use) { return add(Use->getDecl()); }

  llvm::SmallSetVector<const Decl *, 8> Found;

private:
  bool add(const Decl *Named) {
    Found.insert(Named);
    return true;
  }
};

/// Whether the toolkit's macro \p Name gives each architecture its own text.
static bool asksForArchitecture(StringRef Name) {
  return Name.starts_with("__CUDA_ARCH") || Name == "__CUDA_MINIMUM_ARCH__" ||
         (Name.starts_with("NV_") && Name.ends_with("_TARGET"));
}

VariantMask Emission::alikeInMacro(StringRef Name) {
  if (asksForArchitecture(Name))
    return sameArchitecture();
  const MacroInfo *Macro = lastDefinitionOf(Name, U.preprocessor());
  if (!Macro || Macro->getDefinitionLoc().isInvalid())
    return all();
  auto [Known, IsNew] = AlikeMacros.try_emplace(Name, all());
  if (!IsNew)
    return Known->second;
  VariantMask Some = U.isUserCode(Macro->getDefinitionLoc())
                         ? Who.compiling(Macro->getDefinitionLoc())
                         : all();
  for (const Token &Part : Macro->tokens())
    if (const IdentifierInfo *Word = Part.getIdentifierInfo())
      Some &= alikeInMacro(Word->getName());
  return Known->second = Some;
}

VariantMask Emission::alikeInPlace(SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  VariantMask Some = Who.compiling(Loc);
  if (Loc.isMacroID())
    Some &= alikeInMacro(U.tokenAt(SM.getExpansionLoc(Loc)).Text);
  // NV_IF_TARGET may itself stand in an argument of another macro.
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc))
    if (SM.isMacroArgExpansion(Loc))
      Some &= alikeInMacro(Lexer::getImmediateMacroName(
          SM.getImmediateExpansionRange(Loc).getBegin(), SM, U.language()));
  return Some;
}

VariantMask Emission::alikeInText(SourceRange Range) {
  const SourceManager &SM = U.sources();
  if (Range.isInvalid())
    return all();
  SourceRange Text = SM.getExpansionRange(Range).getAsRange();
  if (!U.isUserCode(Text.getBegin()) || Text.getEnd() < Text.getBegin() ||
      SM.getFileID(Text.getBegin()) != SM.getFileID(Text.getEnd()))
    return all();
  VariantMask Some = Who.compiling(Range.getBegin());
  for (const RawToken &Token :
       ArrayRef(&U.tokenAt(Text.getBegin()), &U.tokenAt(Text.getEnd()) + 1)) {
    if (Token.Within)
      continue;
    if (Token.previous().Within && Token.Skipped)
      Some.reset(Who.compiling(Token.Loc));
    else if (Token.previous().Within)
      Some &= Who.compiling(Token.Loc);
    if (Token.isIdentifier() && !Token.Skipped)
      Some &= alikeInMacro(Token.Text);
  }
  return Some;
}

VariantMask Emission::alike(const Stmt *Code) {
  Mentions Named;
  Named.TraverseStmt(const_cast<Stmt *>(Code));
  VariantMask Some = alikeInText(Code->getSourceRange());
  for (const Decl *Each : Named.Found)
    Some &= alike(Each);
  return Some;
}

/// The parameters of the template that \p Named is an instance of, or null.
static TemplateParameterList *templateParametersOf(const Decl *Named) {
  const TemplateDecl *Template = nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(Named))
    Template = Function->getPrimaryTemplate();
  else if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Named))
    Template = Class->getSpecializedTemplate();
  return Template ? Template->getTemplateParameters() : nullptr;
}

VariantMask Emission::alike(const Decl *Named) {
  if (Named->getLocation().isInvalid() ||
      !U.isExpandedInUserCode(Named->getLocation()))
    return all();
  auto [Known, IsNew] = AlikeDeclarations.try_emplace(Named, all());
  if (!IsNew)
    return Known->second;

  VariantMask Some = Who.compiling(Named->getLocation());
  Mentions Others;
  auto AddType = [&](const TypeSourceInfo *Written) {
    if (Written) {
      Some &= alikeInText(Written->getTypeLoc().getSourceRange());
      Others.TraverseTypeLoc(Written->getTypeLoc());
    }
  };
  const Stmt *Value = nullptr;
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(Named)) {
    AddType(Alias->getTypeSourceInfo());
  } else if (const auto *Constant = dyn_cast<EnumConstantDecl>(Named)) {
    Value = Constant->getInitExpr();
  } else if (const auto *Function = dyn_cast<FunctionDecl>(Named)) {
    // What the optimizer folds decides on a branch as well as a constant does.
    if (Function->isConstexpr() || Function->getReturnType()->isBooleanType())
      Value = Function->getBody();
  } else if (const auto *Object = dyn_cast<DeclaratorDecl>(Named)) {
    AddType(Object->getTypeSourceInfo());
    const auto *Variable = dyn_cast<VarDecl>(Object);
    if (QualType Type = Object->getType();
        Variable && (Type.isConstQualified() || Type->isBooleanType() ||
                     Type->getContainedAutoType())) {
      Value = Variable->getAnyInitializer();
      Some &= alikeInText(Variable->getSourceRange());
    }
  }
  if (TemplateParameterList *Parameters = templateParametersOf(Named)) {
    Some &= alikeInText(Parameters->getSourceRange());
    for (NamedDecl *Parameter : *Parameters)
      Others.TraverseDecl(Parameter);
  }

  if (Value)
    Some &= alike(Value);
  for (const Decl *Each : Others.Found)
    Some &= alike(Each);
  return Known->second = Some;
}

} // namespace cuport
