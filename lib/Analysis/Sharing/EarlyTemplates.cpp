#include "Analysis/Sharing/EarlyTemplates.h"

#include "Source/Unit.h"

#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"

using namespace clang;

namespace cuport {

bool EarlyTemplates::FindExternalVisibleDeclsByName(const DeclContext *Scope,
                                                    DeclarationName Name
#if LLVM_VERSION_MAJOR >= 20
                                                    ,
                                                    const DeclContext *
#endif
) {
  LookedUp.insert({Scope, Name});
  return false;
}

void EarlyTemplates::CompleteType(TagDecl *Type) {
  Unasked.erase(Type->getFirstDecl());
}

void EarlyTemplates::DeclarationMarkedUsed(const Decl *Node) {
  Used.insert(Node);
}

static DeclContext *namespaceOpenedBy(Decl *Node) {
  return isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(Node)
             ? cast<DeclContext>(Node)
             : nullptr;
}

void EarlyTemplates::listenTo(DeclContext *Scope, bool IsOn) {
  if (Scope->isFileContext() && Scope == Scope->getPrimaryContext()) {
    Scope->buildLookup();
    Scope->setHasExternalVisibleStorage(IsOn);
  }
  for (Decl *Node : Scope->decls())
    if (DeclContext *Inner = namespaceOpenedBy(Node)) {
      listenTo(Inner, IsOn);
    } else if (auto *Class = dyn_cast<RecordDecl>(Node);
               Class && !Class->getDefinition() &&
               !isa<ClassTemplateSpecializationDecl>(Class)) {
      Class->setHasExternalLexicalStorage(IsOn);
      if (IsOn)
        Unasked.insert(Class->getFirstDecl());
    }
}

bool EarlyTemplates::instantiate() {
  ASTContext &Ast = U.ast();
  Sema &Checker = U.sema();
  TranslationUnitDecl *Top = Ast.getTranslationUnitDecl();
  Decl *Mark = nullptr;
  for (Decl *Node : Top->decls())
    Last = std::exchange(Mark, Node);
  if (!Last || !isa<EmptyDecl>(Mark) || !U.errors().all().empty())
    return false;
  Top->removeDecl(Mark);

  // The user's own templates keep their turn, which orders a finding's notes.
  std::deque<Sema::PendingImplicitInstantiation> Waiting;
  for (const auto &Each : std::exchange(Checker.PendingInstantiations, {}))
    if (U.isExpandedInUserCode(Each.first->getLocation())) {
      Waiting.push_back(Each);
    } else {
      Checker.PendingInstantiations.push_back(Each);
      Used.insert(Each.first);
    }

  ASTMutationListener *Listener = Ast.getASTMutationListener();
  Ast.setASTMutationListener(this);
  Ast.setExternalSource(this);
  listenTo(Top, true);
  Checker.DefineUsedVTables();
  Checker.PerformPendingInstantiations();
  listenTo(Top, false);
  Ast.setExternalSource(nullptr);
  Ast.setASTMutationListener(Listener);
  FirstNewId = EmptyDecl::Create(Ast, Top, {})->getID();

  // The definitions that were missing may yet come.
  for (const Decl *Node : Used) {
    auto *Value = const_cast<ValueDecl *>(dyn_cast<ValueDecl>(Node));
    if (const auto *Function = dyn_cast<FunctionDecl>(Node);
        Function && Function->isImplicitlyInstantiable()) {
      if (Function->isDefined())
        Instantiated.push_back(Function);
      else
        Waiting.emplace_back(Value, Function->getPointOfInstantiation());
    } else if (const auto *Variable = dyn_cast<VarDecl>(Node);
               Variable && !Variable->getDefinition() &&
               isTemplateInstantiation(
                   Variable->getTemplateSpecializationKind())) {
      Waiting.emplace_back(Value, Variable->getPointOfInstantiation());
    }
  }
  llvm::erase_if(Instantiated, [](const FunctionDecl *Function) {
    return Function->getTemplateSpecializationKind() !=
           TSK_ImplicitInstantiation;
  });
  llvm::append_range(Checker.PendingInstantiations, Waiting);
  return U.errors().all().empty();
}

bool EarlyTemplates::isOld(const Decl *Node) const {
  return Node->getCanonicalDecl()->getID() < FirstNewId;
}

/// Whether no argument that the prelude's types can form suits \p Parameter.
bool EarlyTemplates::refusesOldTypes(QualType Parameter) const {
  QualType Value = Parameter.getNonReferenceType().getCanonicalType();
  if (const auto *Pattern = dyn_cast<TemplateSpecializationType>(Value)) {
    const TemplateDecl *Template =
        Pattern->getTemplateName().getAsTemplateDecl();
    return isa_and_nonnull<ClassTemplateDecl>(Template) && !isOld(Template);
  }
  const TagDecl *Type = Value->getAsTagDecl();
  if (!Type || isOld(Type))
    return false;
  const auto *Class = dyn_cast<CXXRecordDecl>(Type);
  if (!Class ||
      (Parameter->isLValueReferenceType() && !Value.isConstQualified()))
    return true;
  // Only a constructor could convert, and one conversion cannot follow another.
  Class = Class->getDefinition();
  return Class && !Class->hasInheritedConstructor() &&
         llvm::none_of(Class->decls(), [&](const Decl *Member) {
           const auto *Maker =
               dyn_cast_or_null<CXXConstructorDecl>(Member->getAsFunction());
           if (!Maker || !Maker->isConvertingConstructor(false) ||
               Maker->getNumParams() == 0 ||
               Maker->getMinRequiredArguments() > 1)
             return false;
           const TagDecl *From = Maker->getParamDecl(0)
                                     ->getType()
                                     .getNonReferenceType()
                                     ->getAsTagDecl();
           return !From || isOld(From);
         });
}

/// \p Name is \p Later, or what brings it into another namespace.
bool EarlyTemplates::overloadBears(const FunctionDecl *Later,
                                   const NamedDecl *Name) const {
  const FunctionDecl *First = Later->getFirstDecl();
  bool IsRepeated = Name->getAsFunction() == Later &&
                    !isa<UsingShadowDecl>(Name) && isOld(First);
  if (IsRepeated && Later->isThisDeclarationADefinition() &&
      Later->isConstexpr() && Later->isReferenced())
    return true;
  if (isa<CXXMethodDecl>(Later) || Later->isFunctionTemplateSpecialization() ||
      (IsRepeated && !First->getFriendObjectKind() &&
       First->getMinRequiredArguments() == Later->getMinRequiredArguments()))
    return false;
  bool WasLookedUp = false;
  for (const DeclContext *Scope = Name->getDeclContext()->getRedeclContext();;
       Scope = Scope->getParent()->getRedeclContext()) {
    WasLookedUp |=
        LookedUp.contains({Scope->getPrimaryContext(), Name->getDeclName()});
    if (!Scope->isInlineNamespace())
      break;
  }
  return WasLookedUp && llvm::none_of(Later->parameters().take_front(
                                          Later->getMinRequiredArguments()),
                                      [&](const ParmVarDecl *Each) {
                                        return !Each->isParameterPack() &&
                                               refusesOldTypes(Each->getType());
                                      });
}

template <typename Partial>
bool EarlyTemplates::matchesOld(Partial *Later) const {
  // Deducing may add to the list.
  auto Known =
      llvm::to_vector(Later->getSpecializedTemplate()->specializations());
  return llvm::any_of(Known, [&](const auto *Each) {
    sema::TemplateDeductionInfo Info(Later->getLocation());
    return isOld(Each) && !Each->isExplicitSpecialization() &&
           U.sema().DeduceTemplateArguments(
               Later, Each->getTemplateArgs().asArray(), Info) ==
               TemplateDeductionResult::Success;
  });
}

/// Whether \p Later completes a class that a template took to be incomplete.
bool EarlyTemplates::classBears(const TagDecl *Later) const {
  if (!Later->isThisDeclarationADefinition() || !isOld(Later))
    return false;
  // An enumeration is complete as it is first declared.
  if (const auto *Enum = dyn_cast<EnumDecl>(Later))
    return !Enum->enumerators().empty();
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Later))
    return Instance->isExplicitSpecialization();
  return !Unasked.contains(Later->getFirstDecl());
}

bool EarlyTemplates::bears(Decl *Later) const {
  if (DeclContext *Scope = namespaceOpenedBy(Later))
    return llvm::any_of(Scope->decls(),
                        [&](Decl *Each) { return bears(Each); });
  if (const auto *Shadow = dyn_cast<UsingShadowDecl>(Later)) {
    const FunctionDecl *Target = Shadow->getTargetDecl()->getAsFunction();
    return Target && !isOld(Shadow) && overloadBears(Target, Shadow);
  }
  if (const FunctionDecl *Function = Later->getAsFunction())
    return !Function->isImplicit() && overloadBears(Function, Function);
  if (auto *Partial = dyn_cast<ClassTemplatePartialSpecializationDecl>(Later))
    return isOld(Partial->getSpecializedTemplate()) && matchesOld(Partial);
  if (auto *Partial = dyn_cast<VarTemplatePartialSpecializationDecl>(Later))
    return isOld(Partial->getSpecializedTemplate()) && matchesOld(Partial);
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(Later))
    return Template->isThisDeclarationADefinition() && isOld(Template) &&
           llvm::any_of(Template->specializations(),
                        [&](const auto *Each) { return isOld(Each); });
  const auto *Type = dyn_cast<TagDecl>(Later);
  return Type && classBears(Type);
}

bool EarlyTemplates::holds() const {
  for (Decl *Later = Last->getNextDeclInContext(); Later;
       Later = Later->getNextDeclInContext())
    if (bears(Later))
      return false;
  return llvm::all_of(Instantiated,
                      [](const FunctionDecl *Function) {
                        return Function->getTemplateSpecializationKind() ==
                               TSK_ImplicitInstantiation;
                      }) &&
         llvm::none_of(U.errors().all(), [&](const CompilerError &Error) {
           // An error among the libraries' templates names who asked for them.
           return Error.id() == diag::err_specialization_after_instantiation ||
                  !U.isExpandedInUserCode(Error.location());
         });
}

} // namespace cuport
