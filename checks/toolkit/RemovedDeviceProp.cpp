#include "Source/Edit/Premises.h"
#include "Source/Edit/Shim.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/QualifiedNames.h"
#include "toolkit/ApiCheck.h"
#include "toolkit/DeviceTrace.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral QueryName = "queryDeviceAttribute";
constexpr llvm::StringLiteral QueryDefinition =
    "static inline int queryDeviceAttribute(enum cudaDeviceAttr attribute, int "
    "device) {\n"
    "\tint value = 0;\n"
    "\tcudaDeviceGetAttribute(&value, attribute, device);\n"
    "\treturn value;\n"
    "}";

/// One expansion or instantiation of a use of a removed field.
struct FieldUse {
  const ApiChange *Change;
  /// Where the field's name is spelled.
  SourceLocation Name;
  /// From the start of the object to the name; invalid if that is not known.
  SourceRange Whole = {};
  std::optional<DeviceTrace::Place> Struct = {};
  const FunctionDecl *Function = nullptr;
  /// Set if only a template's instantiation finds the field.
  std::optional<VariantMask> Instantiating = {};
};

bool isProperties(QualType Type) {
  if (Type.isNull())
    return false;
  const RecordDecl *Record = Type.getNonReferenceType()
                                 ->getPointeeOrArrayElementType()
                                 ->getAsRecordDecl();
  return Record && Record->getIdentifier() &&
         Record->getName() == "cudaDeviceProp";
}

bool inheritsProperties(const Decl *Scope) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Scope);
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Base) {
           return isProperties(Base.getType()) ||
                  inheritsProperties(Base.getType()->getAsCXXRecordDecl());
         });
}

/// Whether clang missed the field at \p Name in a member of a derived class.
bool isMissedInDerivedClass(const RawToken &Name, Unit &U) {
  return llvm::any_of(U.errors().unclaimed({diag::err_undeclared_var_use}),
                      [&](const CompilerError *Error) {
                        if (U.nearestUserCode(Error->location()) != Name.Loc)
                          return false;
                        for (const DeclContext *Scope = Error->Context; Scope;
                             Scope = Scope->getParent())
                          if (inheritsProperties(cast<Decl>(Scope)))
                            return true;
                        return false;
                      });
}

/// The tokens that spell the name of a removed field.
llvm::MapVector<const RawToken *, const ApiChange *>
findFieldNames(const Unit &U) {
  llvm::StringMap<const ApiChange *> Rows;
  for (const ApiChange &Change : apiChanges())
    if (Change.Group == ApiGroup::DeviceField)
      Rows[Change.identifier()] = &Change;
  llvm::MapVector<const RawToken *, const ApiChange *> Names;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens())
      if (const ApiChange *Change =
              Token.isIdentifier() ? Rows.lookup(Token.Text) : nullptr)
        Names[&Token] = Change;
  return Names;
}

const FunctionDecl *functionAround(SourceLocation Loc, const Unit &U) {
  const FunctionDecl *Innermost = nullptr;
  for (const FunctionDecl *Function : U.nodes().declarations<FunctionDecl>())
    if (Function->doesThisDeclarationHaveABody() && !isInstantiated(Function) &&
        Function->getBeginLoc() < Loc && Loc < Function->getEndLoc() &&
        (!Innermost || Innermost->getBeginLoc() < Function->getBeginLoc()))
      Innermost = Function;
  return Innermost;
}

/// For a branch that was skipped, or a statement that the parser dropped: a
/// plain local variable can still be looked up.
void resolveByName(FieldUse &Use, const DeviceTrace &Trace, const Unit &U) {
  const RawToken &Access = U.tokenAt(Use.Name).previous(),
                 &Object = Access.previous();
  const FunctionDecl *Function = functionAround(Use.Name, U);
  if (!Function || !selectsMember(Access) || selectsMember(Object.previous()))
    return;
  const VarDecl *Variable = Trace.localAt(Object.Text, Use.Name, Function);
  if (Variable && isProperties(Variable->getType()))
    Use = {Use.Change,
           Use.Name,
           {Object.Loc, Use.Name},
           Trace.placeOf(Variable),
           Function};
}

class RemovedDeviceProp : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    if (!parsedToolkit(U))
      return;
    auto Names = findFieldNames(U);
    if (Names.empty())
      return;
    DeviceTrace Trace(U);
    std::vector<FieldUse> Uses;
    llvm::DenseSet<const RawToken *> Parsed;
    llvm::DenseSet<SourceLocation> Dependent;
    for (const auto &Member :
         U.nodes().statements<CXXDependentScopeMemberExpr>())
      Dependent.insert(Member->getMemberLoc());
    auto Add = [&](const Position &Where, const Expr *Object,
                   SourceLocation Name) {
      const RawToken *Token = U.isUserCode(Name) ? &U.tokenAt(Name) : nullptr;
      if (!Names.count(Token) || !isProperties(Object->getType()))
        return;
      Parsed.insert(Token);
      // A template may be asking whether the field exists.
      bool IsDependent = Dependent.contains(Name);
      if (IsDependent && isUnevaluated(*Token))
        return;
      Uses.push_back({Names[Token],
                      Token->Loc,
                      {Object->getBeginLoc(), Name},
                      Trace.placeOf(Object),
                      Where.Function});
      if (IsDependent)
        Uses.back().Instantiating = U.reach().instantiating(Where);
    };
    for (const auto &Member : U.nodes().statements<MemberExpr>())
      Add(Member, Member->getBase(), Member->getMemberLoc());
    for (const auto &Broken : U.nodes().statements<RecoveryExpr>())
      if (Broken->subExpressions().size() == 1)
        Add(Broken, Broken->subExpressions().front(), Broken->getEndLoc());

    for (auto [Token, Change] : Names) {
      FieldUse Use{Change, Token->Loc};
      bool IsMissing = parsedToolkit(U) >= Cuda13 &&
                       (selectsMember(Token->previous())
                            ? hasErrorWithin(U, Token->Loc)
                            : isMissedInDerivedClass(*Token, U));
      if (Parsed.contains(Token) || (!Token->Skipped && !IsMissing))
        continue;
      resolveByName(Use, Trace, U);
      if (Use.Struct || IsMissing)
        Uses.push_back(Use);
    }

    llvm::erase_if(Uses, [&](const FieldUse &Use) {
      return !U.reach().isCompiledBy(Use.Change->lacking(),
                                     Use.Whole.isValid() ? Use.Whole.getEnd()
                                                         : Use.Name);
    });
    reportAll(Uses, Trace, U);
  }

private:
  void reportAll(ArrayRef<FieldUse> Uses, const DeviceTrace &Trace, Unit &U) {
    std::vector<Fix> Repairs(Uses.size(), Fix(U));

    SmallVector<SourceLocation> Queries;
    for (auto [Use, Repair] : llvm::zip(Uses, Repairs)) {
      repair(Use, Trace, Repair, U);
      if (Repair.isValid() && Use.Change->How == Remedy::Query)
        Queries.push_back(Use.Name);
    }
    Shim Query = Shim::guarded(QueryName, QueryDefinition, "CUDART_VERSION");
    for (auto [Use, Repair] : llvm::zip(Uses, Repairs)) {
      if (Repair.isValid() && Use.Change->How == Remedy::Query)
        Repair.addShim(Query, Use.Name, Queries);
      U.errors().claimWithin(Use.Name);
      Hazard &Found =
          report(Use.Whole.isValid() ? Use.Whole.getEnd() : Use.Name,
                 Use.Change->describe(), Use.Change->lacking())
              .fix(Repair);
      if (Use.Instantiating)
        Found.onlyIn(*Use.Instantiating);
    }
  }

  /// No branch that was skipped changes the struct or a part of the ordinal.
  static Doubt sameDevice(const FieldUse &Use, CharSourceRange Ordinal,
                          const Unit &U) {
    SourceRange Body = U.sources()
                           .getExpansionRange(Use.Function->getSourceRange())
                           .getAsRange();
    auto MayChange = [&](const RawToken &Name) {
      return Body.getBegin() < Name.Loc && Name.Loc < Use.Name &&
             (needsLvalue(Name, endOfSubscripts(Name)) || looksDeclared(Name));
    };
    SmallVector<StringRef> Names;
    for (const ValueDecl *Part : Use.Struct->Path)
      if (Part->getIdentifier())
        Names.push_back(Part->getName());
    for (const RawToken *At = &U.tokenAt(Ordinal.getBegin());
         At->Loc < Ordinal.getEnd(); ++At)
      Names.push_back(At->Text);
    for (StringRef Name : Names)
      if (Doubt Found = noOtherUse(U, Name, Use.Name, MayChange,
                                   "may choose another device"))
        return Found;
    return std::nullopt;
  }

  static void repair(const FieldUse &Use, const DeviceTrace &Trace, Fix &Repair,
                     const Unit &U) {
    std::optional<CharSourceRange> Spelled = U.spelling(Use.Whole);
    if (!Spelled || !U.text(Use.Whole).ends_with(Use.Change->identifier()))
      return;
    const RawToken &First = U.tokenAt(Spelled->getBegin()),
                   &Last = U.tokenAt(Use.Name);
    if (needsLvalue(First, Last) || !selectsMember(Last.previous()))
      return;
    if (Use.Change->How == Remedy::Rename) {
      // A macro may put its argument next to any operator.
      bool IsBare = standsAlone(First, Last) && Use.Whole.getEnd().isFileID();
      Repair.replace(Last.Loc, Use.Change->Text + (IsBare ? "" : ")"));
      if (!IsBare)
        Repair.insertBefore(First.Loc, "(");
      return;
    }
    // The query is a host call, and a macro's body may not see the ordinal.
    if (Use.Change->How != Remedy::Query || !Use.Struct || !Use.Function ||
        Use.Function->hasAttr<CUDADeviceAttr>() || Last.Within)
      return;
    std::optional<DeviceTrace::Device> Device =
        Trace.deviceOf(*Use.Struct, Use.Name, Use.Function);
    if (!Device)
      return;
    std::optional<CharSourceRange> Ordinal =
        U.spelling(Device->Ordinal->getSourceRange());
    if (!Ordinal || (U.isInMacroBody(Ordinal->getBegin()) &&
                     !isa<IntegerLiteral>(Device->Ordinal->IgnoreImpCasts())))
      return;
    Repair.replace({First.Loc, Last.Loc},
                   QueryName + "(" + Use.Change->Text + ", " +
                       U.text(Device->Ordinal->getSourceRange()) + ")");
    Repair
        .reliesOn(
            Device->IsCertain,
            "code out of sight may change the device's number or the struct")
        .reliesOn(sameDevice(Use, *Ordinal, U));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedDeviceProp)

} // namespace cuport
