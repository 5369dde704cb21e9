#include "shared/SharedEdits.h"

#include "Source/Check.h"
#include "Source/Edit/Premises.h"

using namespace clang;

namespace cuport {
namespace {

QualType typeOf(const VarDecl *Instance) {
  return Instance->getType().getCanonicalType();
}

/// Whether the site's type comes from a template's or a macro's parameter.
bool varies(const SharedSite &Site) {
  return Site.Written->getType()->isDependentType() ||
         llvm::any_of(Site.Instances, [&](const VarDecl *Instance) {
           return typeOf(Instance) != typeOf(Site.Instances.front());
         });
}

/// "unsigned_int" for an array of unsigned int.
std::string suffixFor(const VarDecl *Variable) {
  ASTContext &Context = Variable->getASTContext();
  std::string Suffix;
  for (char Next : Context.getBaseElementType(Variable->getType())
                       .getAsString(Context.getPrintingPolicy()))
    if (llvm::isAlnum(Next) || (!Suffix.empty() && Suffix.back() != '_'))
      Suffix += llvm::isAlnum(Next) ? llvm::toLower(Next) : '_';
  return StringRef(Suffix).rtrim('_').str();
}

/// Gives every element type the same storage.
void useBytes(const SharedSite &Site, Fix &Edits, const Unit &U) {
  SharedEdits Edit(Site, Edits, U);
  std::string Needed = "alignof(" + Edit.elementType() + ")";
  uint64_t Bytes = MinimumSharedAlignment;
  for (const VarDecl *Instance : Site.Instances)
    Bytes = std::max<uint64_t>(
        {Bytes, requestedAlignment(Instance),
         U.ast().getTypeAlignIfKnown(
             U.ast().getBaseElementType(Instance->getType())) /
             8});
  if (SharedEdits::canAssert(Site, U) || !U.language().CPlusPlus14 ||
      (Site.IsInSight && Site.First && Site.First->Within)) {
    Edit.assertAlignment(Needed, Bytes);
    Edit.pointIntoBytes(Bytes);
    return;
  }
  bool AsksForMore = llvm::any_of(Site.Instances, [](const VarDecl *Instance) {
    return requestedAlignment(Instance) > MinimumSharedAlignment;
  });
  Edit.pointIntoHelper(AsksForMore && Site.Alignment &&
                               !Site.Alignment->First->is("alignas")
                           ? U.text(Site.Alignment->argument())
                           : StringRef(Needed));
}

class ExternSharedType : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const SharedSymbol &Symbol : findSharedSymbols(U))
      findConflict(Symbol, U);
    findSizedDeclarations(U);
  }

private:
  void findConflict(const SharedSymbol &Symbol, Unit &U);
  void findSizedDeclarations(Unit &U);
};

void ExternSharedType::findConflict(const SharedSymbol &Symbol, Unit &U) {
  // The declaration that keeps the name: one that cannot change, else one that
  // other files see, else the first.
  const VarDecl *Keeper = nullptr;
  int KeeperRank = -1;
  llvm::SetVector<QualType> Types;
  for (const SharedSite &Site : Symbol.Sites)
    for (const VarDecl *Instance : Site.Instances) {
      Types.insert(typeOf(Instance));
      int Rank = !Site.IsEditable ? 3
                 : varies(Site)   ? 0
                 : Site.IsInSight ? 1
                                  : 2;
      if (Rank > KeeperRank)
        std::tie(Keeper, KeeperRank) = std::pair(Instance, Rank);
    }
  if (Types.size() < 2)
    return;

  for (const SharedSite &Site : Symbol.Sites) {
    auto Clash = llvm::find_if(Site.Instances, [&](const VarDecl *Instance) {
      return typeOf(Instance) != typeOf(Keeper);
    });
    bool IsVaried = varies(Site) && !Site.Instances.empty();
    if (Clash == Site.Instances.end() && !IsVaried)
      continue;
    Fix Edits(U);
    if (IsVaried)
      useBytes(Site, Edits, U);
    else
      SharedEdits(Site, Edits, U).rename(suffixFor(Site.Written));
    if (!Site.Written->isLocalVarDecl())
      Edits.reliesOn(privateToFile(U, Site.place(), "the array's name"));
    QualType Own = typeOf(Clash == Site.Instances.end() ? Keeper : *Clash);
    report(Site.place(),
           "all extern __shared__ declarations of '" + Symbol.Name +
               "' are one variable, but they give it different types",
           Feature::None)
        .fix(Edits)
        .note(Keeper->getLocation(),
              "it is both '" + Own.getAsString() + "' and '" +
                  Types[Types[0] == Own].getAsString() + "'");
  }
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_redeclaration_different_type,
                             diag::err_redefinition_different_type}))
    if (Error->text(0) == Symbol.Name)
      U.errors().claim(*Error);
}

/// Whether a launch pays for dynamic memory, which \p Variable may be meant as.
bool mayBeMeantAsDynamic(const VarDecl *Variable, const Unit &U) {
  const auto *Kernel =
      dyn_cast<FunctionDecl>(Variable->getLexicalDeclContext());
  if (Kernel && !Kernel->hasAttr<CUDAGlobalAttr>())
    Kernel = nullptr;
  return llvm::any_of(
      U.nodes().statements<CUDAKernelCallExpr>(), [&](const auto &Launch) {
        const FunctionDecl *Callee = Launch->getDirectCallee();
        if ((Kernel && Callee &&
             !declaresSameEntity(patternOf(Callee), patternOf(Kernel))) ||
            Launch->getConfig()->getNumArgs() < 3)
          return false;
        const Expr *Size = Launch->getConfig()->getArg(2);
        Expr::EvalResult Value;
        return Size->isValueDependent() ||
               !Size->EvaluateAsInt(Value, U.ast()) ||
               !Value.Val.getInt().isZero();
      });
}

void ExternSharedType::findSizedDeclarations(Unit &U) {
  std::vector<const CompilerError *> Errors =
      U.errors().unclaimed({diag::err_cuda_extern_shared});
  for (const CompilerError *Error : Errors) {
    const auto *Variable = dyn_cast_or_null<VarDecl>(Error->decl(0));
    if (!Variable)
      continue;
    U.errors().claim(*Error);
    // Having lost __shared__, it counts as a host variable.
    for (const CompilerError *Use :
         U.errors().unclaimed({diag::err_ref_bad_target}))
      if (Use->text(2) == Variable->getName())
        U.errors().claim(*Use);
    Hazard &Found =
        report(Variable->getLocation(),
               "extern __shared__ '" + Variable->getName() +
                   "' is not an array of unknown size; nvcc makes it a "
                   "static variable, and clang rejects it",
               Feature::SizedExternShared);
    // Dropping `extern` keeps what nvcc does, unless that joins declarations.
    const ConstantArrayType *Array =
        U.ast().getAsConstantArrayType(Variable->getType());
    bool HasRealSize = Array ? Array->getSize().ugt(1)
                             : Variable->getType()->isDependentSizedArrayType();
    bool IsJoined =
        U.language().GPURelocatableDeviceCode ||
        llvm::any_of(Errors,
                     [&](const CompilerError *Other) {
                       return Other->text(0) == Variable->getName() &&
                              Other->location() != Error->location() &&
                              !(isa<FunctionDecl>(Other->Context) &&
                                cast<FunctionDecl>(Other->Context)
                                    ->hasAttr<CUDAGlobalAttr>());
                     }) ||
        (!Variable->isLocalVarDecl() &&
         Variable->getMostRecentDecl() != Variable->getFirstDecl());
    const RawToken *Extern = describeSite(Variable, U).find("extern");
    if (HasRealSize && Extern && !IsJoined && !mayBeMeantAsDynamic(Variable, U))
      Found.fix(Fix(U)
                    .remove(Extern->Loc)
                    .reliesOn(Variable->isLocalVarDecl(),
                              "another file may declare the same array"));
  }
}

} // namespace

CUPORT_DEFINE_CHECK(ExternSharedType)

} // namespace cuport
