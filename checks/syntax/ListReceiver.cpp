#include "syntax/ListReceiver.h"

#include "Source/Edit/Premises.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/QualifiedNames.h"

using namespace clang;

namespace cuport {

/// Adds the fields and the constructors' parameters that can take a value of
/// the type \p Target in a list that builds \p Built.
static void addReceivers(QualType Built, QualType Target,
                         const ASTContext &Context,
                         std::vector<const DeclaratorDecl *> &Found) {
  const CXXRecordDecl *Class =
      Context.getBaseElementType(Built)->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition())
    return;
  auto Add = [&](const DeclaratorDecl *Receiver) {
    if (Context.hasSameUnqualifiedType(
            Context.getBaseElementType(
                Receiver->getType().getNonReferenceType()),
            Target))
      Found.push_back(Receiver);
  };
  for (const CXXConstructorDecl *Constructor : Class->ctors())
    llvm::for_each(Constructor->parameters(), Add);
  if (Class->isAggregate())
    for (const FieldDecl *Field : Class->fields()) {
      Add(Field);
      addReceivers(Field->getType(), Target, Context, Found);
    }
}

ListReceiver::ListReceiver(const Unit &U, SourceLocation Element)
    : U(U), Element(Element) {
  auto Consider = [&](const Position &List, auto Elements) {
    for (auto [Place, Each] : llvm::enumerate(Elements))
      if (Each && Each->getBeginLoc() == Element && !isa<InitListExpr>(Each)) {
        Where = List;
        Index = Place;
      }
  };
  for (const auto &List : U.nodes().statements<InitListExpr>())
    Consider(List, List->inits());
  for (const auto &Call : U.nodes().statements<CXXConstructExpr>())
    if (Call->isListInitialization())
      Consider(Call, Call->arguments());
}

QualType ListReceiver::built() const {
  return cast<Expr>(Where->Statement)->getType();
}

Doubt ListReceiver::hasType(QualType Target, StringRef Cast) const {
  if (!Where)
    return std::nullopt;
  std::vector<const DeclaratorDecl *> Declared;
  if (const FieldDecl *Known = field())
    Declared.push_back(Known);
  else
    addReceivers(built(), Target, U.ast(), Declared);
  const Position *Outer = &*Where;
  while (
      Outer->Parent &&
      isa<InitListExpr, FullExpr, CXXStdInitializerListExpr, CXXConstructExpr,
          MaterializeTemporaryExpr, ImplicitCastExpr, CXXBindTemporaryExpr>(
          Outer->Parent->Statement))
    Outer = Outer->Parent;
  const Stmt *Taker = Outer->Parent ? Outer->Parent->Statement : nullptr;
  if (isa_and_nonnull<ReturnStmt>(Taker) && Outer->Function)
    Declared.push_back(Outer->Function);
  else if (const auto *Named = dyn_cast<DeclaratorDecl>(Outer->Declaration);
           Named && (!Taker || isa<DeclStmt>(Taker)))
    Declared.push_back(Named);
  for (const DeclaratorDecl *Each : Declared)
    if (Doubt Found = sameType(U, Each, Element, Cast))
      return Found;
  // As in `Vector<Real>{x}`.
  const RawToken *Brace = U.tokenAt(Element).Opener;
  if (!Brace ||
      !(Brace->previous().isIdentifier() || isClosingAngle(Brace->previous())))
    return std::nullopt;
  return sameTypes(
      U, {firstOfName(Brace->previous()).Loc, Brace->previous().Loc}, Cast);
}

const FieldDecl *ListReceiver::field() const {
  const CXXRecordDecl *Class = Where && isa<InitListExpr>(Where->Statement)
                                   ? built()->getAsCXXRecordDecl()
                                   : nullptr;
  if (!Class || Class->getNumBases() || Class->isUnion())
    return nullptr;
  for (const FieldDecl *Field : Class->fields()) {
    if (!Field->getType()->isScalarType() || Field->isBitField())
      break;
    if (Field->getFieldIndex() == Index)
      return Field;
  }
  return nullptr;
}

std::string ListReceiver::ownType() const {
  const FieldDecl *Field = field();
  const RecordDecl *Class = Field ? Field->getParent() : nullptr;
  if (!Class || !Class->getIdentifier() ||
      !Class->getDeclContext()->isFileContext() ||
      Class->isInAnonymousNamespace() ||
      isa<ClassTemplateSpecializationDecl>(Class) ||
      Where->Function == nullptr || isInstantiated(Where->Function) ||
      sameType(U, Class, Element) ||
      noOtherDeclaration(U, Class->getName(), Element))
    return "";
  return "decltype(" + Field->getQualifiedNameAsString() + ")";
}

} // namespace cuport
