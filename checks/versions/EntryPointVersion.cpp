#include "Source/Check.h"
#include "Source/Reach/ParsedMacros.h"
#include "Toolchain/EntryPoints.h"

using namespace clang;

namespace cuport {
namespace {

/// A call that asks the driver for a function, or one of a wrapper around that.
struct Request {
  Site<CallExpr> Call;
  const Expr *Symbol;
  /// Where the address is put.
  const Expr *Output;
  /// Null where the runtime passes its own.
  const Expr *Version;
  /// The call that has Output as an argument.
  Site<CallExpr> Filling = Call;
};

const ValueDecl *namedBy(const Expr *Value) {
  Value = Value->IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Value))
    Value = Address->getSubExpr()->IgnoreParenCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Value))
    return Member->getMemberDecl();
  const auto *Name = dyn_cast<DeclRefExpr>(Value);
  return Name ? Name->getDecl() : nullptr;
}

std::optional<Request> requestAt(const Site<CallExpr> &Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !Callee->getIdentifier() || Call->getNumArgs() < 3)
    return std::nullopt;
  StringRef Name = Callee->getName();
  Name.consume_back("_ptsz");
  Name.consume_back("_v2");
  if (Name == "cudaGetDriverEntryPoint")
    return Request{Call, Call->getArg(0), Call->getArg(1), nullptr};
  if (Name == "cuGetProcAddress" || Name == "cudaGetDriverEntryPointByVersion")
    return Request{Call, Call->getArg(0), Call->getArg(1), Call->getArg(2)};
  return std::nullopt;
}

/// \p Inner as the caller \p Outer of the function around it makes it.
Request forwarded(const Request &Inner, const Site<CallExpr> &Outer) {
  auto Bind = [&](const Expr *Value) {
    const auto *Parameter =
        Value ? dyn_cast_or_null<ParmVarDecl>(namedBy(Value)) : nullptr;
    return Parameter && Parameter->getFunctionScopeIndex() < Outer->getNumArgs()
               ? Outer->getArg(Parameter->getFunctionScopeIndex())
               : Value;
  };
  const Expr *Output = Bind(Inner.Output);
  return {Outer, Bind(Inner.Symbol), Output, Bind(Inner.Version),
          Output == Inner.Output ? Inner.Filling : Outer};
}

/// Not `void (*)()` and the like, which only hold an address.
bool pointsToFunction(QualType Type) {
  const auto *Function =
      Type->isPointerType() ? Type->getPointeeType()->getAs<FunctionProtoType>()
                            : nullptr;
  return Function && !Function->getReturnType()->isVoidType();
}

/// The type through which the function will be called, and where that is said.
struct Pointer {
  QualType Type;
  SourceLocation Loc;
};

std::optional<Pointer> pointerOf(const Request &Asked, const Unit &U) {
  const ValueDecl *Holder = namedBy(Asked.Output);
  if (Holder && pointsToFunction(Holder->getType().getNonReferenceType()))
    return Pointer{Holder->getType().getNonReferenceType(),
                   Holder->getLocation()};
  // A plain address, which the next cast gives a type.
  for (const auto &Cast : U.nodes().statements<ExplicitCastExpr>()) {
    const Expr *Operand = Cast->getSubExpr()->IgnoreParenCasts();
    if (!pointsToFunction(Cast->getType()))
      continue;
    if (Operand == Asked.Call.get())
      return Pointer{Cast->getTypeAsWritten(), Cast->getBeginLoc()};
  }
  const SourceManager &SM = U.sources();
  std::optional<Pointer> Next;
  for (const auto &Cast : U.nodes().statements<ExplicitCastExpr>())
    if (Holder && Cast.Function == Asked.Filling.Function &&
        pointsToFunction(Cast->getType()) &&
        namedBy(Cast->getSubExpr()) == Holder &&
        SM.isBeforeInTranslationUnit(Asked.Filling->getEndLoc(),
                                     Cast->getEndLoc()) &&
        (!Next || SM.isBeforeInTranslationUnit(Cast->getBeginLoc(), Next->Loc)))
      Next = {Cast->getTypeAsWritten(), Cast->getBeginLoc()};
  return Next;
}

std::string shapeOf(QualType Type) {
  std::string Shape;
  for (QualType Parameter :
       Type->getPointeeType()->castAs<FunctionProtoType>()->param_types())
    Shape += Parameter->isRecordType() ? 's' : 'w';
  return Shape;
}

/// How a pointer's type is written.
struct Spelling {
  Spelling(QualType Type, StringRef Symbol, const Unit &U) {
    while (!Type.isNull()) {
      const clang::Type *Node = Type.getTypePtr();
      if (const auto *Alias = dyn_cast<TypedefType>(Node))
        Aliases.push_back(Alias->getDecl()->getLocation());
      const auto *Decltype = dyn_cast<DecltypeType>(Node);
      const auto *Typeof = dyn_cast<TypeOfExprType>(Node);
      if (Decltype || Typeof) {
        const Expr *Operand = Decltype ? Decltype->getUnderlyingExpr()
                                       : Typeof->getUnderlyingExpr();
        SourceLocation Name = U.nearestUserCode(Operand->getEndLoc());
        FollowsHeader = isa_and_nonnull<FunctionDecl>(namedBy(Operand)) &&
                        Name.isValid() && U.tokenAt(Name).is(Symbol);
        return;
      }
      QualType Next = Node->getLocallyUnqualifiedSingleStepDesugaredType();
      Type = Next.getTypePtr() != Node ? Next : Node->getPointeeType();
    }
  }

  /// It is the type that cuda.h gives the function, whichever that is.
  bool FollowsHeader = false;
  SmallVector<SourceLocation> Aliases;
};

/// Whether \p Version comes of the macro for the toolkit's own release.
bool isToolkitVersion(const Expr *Version, const Unit &U, unsigned Depth = 0) {
  Version = Version->IgnoreParenCasts();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(Version))
    return isToolkitVersion(Default->getExpr(), U, Depth);
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(namedBy(Version)))
    return Variable->getType().isConstQualified() && Variable->getInit() &&
           Depth < 4 && isToolkitVersion(Variable->getInit(), U, Depth + 1);
  SourceLocation Name = U.nearestUserCode(Version->getBeginLoc());
  return isa<IntegerLiteral>(Version) && Name.isValid() &&
         (U.tokenAt(Name).is("CUDA_VERSION") ||
          U.tokenAt(Name).is("CUDART_VERSION"));
}

/// Whether \p Version holds what the installed driver reports as its own.
bool isDriverVersion(const Expr *Version, const Unit &U) {
  const ValueDecl *Variable = namedBy(Version);
  return Variable &&
         llvm::any_of(U.nodes().statements<CallExpr>(),
                      [&](const auto &Call) {
                        const FunctionDecl *Callee = Call->getDirectCallee();
                        return Callee && Callee->getIdentifier() &&
                               Call->getNumArgs() == 1 &&
                               Callee->getName().ends_with(
                                   "DriverGetVersion") &&
                               namedBy(Call->getArg(0)) == Variable;
                      }) &&
         llvm::none_of(U.nodes().statements<BinaryOperator>(),
                       [&](const auto &Step) {
                         return Step->isAssignmentOp() &&
                                namedBy(Step->getLHS()) == Variable;
                       });
}

class EntryPointVersion : public Check {
public:
  using Check::Check;

  bool isLanguageVersionSupported(const LangOptions &) const override {
    return true;
  }

  void analyze(Unit &U) override {
    if (!parsedToolkit(U))
      return;
    for (const auto &Call : U.nodes().statements<CallExpr>())
      if (std::optional<Request> Asked = requestAt(Call))
        follow(*Asked, Call->getBeginLoc(), U, /*DepthLeft=*/3);
  }

private:
  void follow(const Request &Asked, SourceLocation Origin, Unit &U,
              unsigned DepthLeft) {
    if (const auto *Symbol =
            dyn_cast<StringLiteral>(Asked.Symbol->IgnoreParenCasts()))
      return judge(Asked, Symbol->getBytes(), Origin, U);
    if (!DepthLeft || !Asked.Call.Function ||
        !isa_and_nonnull<ParmVarDecl>(namedBy(Asked.Symbol)))
      return;
    for (const auto &Outer : U.nodes().statements<CallExpr>())
      if (!isa<CXXOperatorCallExpr>(Outer.get()) &&
          declaresSameEntity(Outer->getDirectCallee(), Asked.Call.Function))
        follow(forwarded(Asked, Outer), Origin, U, DepthLeft - 1);
  }

  void judge(const Request &Asked, StringRef Symbol, SourceLocation Origin,
             Unit &U) {
    std::optional<Pointer> Called = pointerOf(Asked, U);
    if (!Called || Called->Type->isDependentType())
      return;
    // Empty for the toolkit's own.
    std::optional<unsigned> Version;
    if (Asked.Version && isDriverVersion(Asked.Version, U)) {
      Version = UINT_MAX;
    } else if (Asked.Version && !isToolkitVersion(Asked.Version, U)) {
      Expr::EvalResult Constant;
      if (Asked.Version->isValueDependent() ||
          !Asked.Version->EvaluateAsInt(Constant, U.ast()))
        return;
      Version = Constant.Val.getInt().getZExtValue();
    }

    std::string Shape = shapeOf(Called->Type);
    Spelling Written(Called->Type, Symbol, U);
    // CUDA 12's macro for the type is another one in each release.
    bool IsOfThisRelease =
        llvm::any_of(U.log().Expansions, [&](const Expansion &Use) {
          return Use.Name == ("PFN_" + Symbol).str();
        });
    bool HasOneShape = true;
    VariantMask Affected = U.reach().maskOf([&](const Variant &Each) {
      unsigned Release = releaseNumber(Each.Chain.Cuda);
      std::optional<StringRef> Has = Written.FollowsHeader
                                         ? shapeDeclaredIn(Symbol, Release)
                                         : StringRef(Shape);
      std::optional<StringRef> Given =
          shapeGivenFor(Symbol, Version.value_or(Release));
      HasOneShape &= !Has || *Has == Shape;
      return Has && Given && Has != Given &&
             (!IsOfThisRelease || Release == parsedToolkit(U));
    });
    if (Affected.none())
      return;

    SourceLocation At = U.sources().getFileLoc(Asked.Call->getBeginLoc());
    Hazard &Found = report(At,
                           "in the version that is asked for, '" + Symbol +
                               "' has other parameters than the pointer's type",
                           Feature::None)
                        .onlyIn(Affected)
                        .needs(Origin)
                        .needs(Called->Loc)
                        .note(Called->Loc, "the pointer gets its type here");
    for (SourceLocation Alias : Written.Aliases)
      if (U.isUserCode(Alias))
        Found.needs(Alias);
    std::optional<unsigned> Right = versionWithShape(Symbol, Shape);
    if (!Right || !HasOneShape || IsOfThisRelease)
      return;
    Found.note(At, "the pointer's type is that of version " + Twine(*Right));
    // A version in a wrapper or in a macro's body serves other functions too.
    if (Asked.Version &&
        llvm::is_contained(Asked.Call->arguments(), Asked.Version) &&
        !isa<CXXDefaultArgExpr>(Asked.Version))
      if (auto Range = U.spelling(Asked.Version->getSourceRange());
          Range && !U.isInMacroBody(Range->getBegin()))
        Found.fix(Fix(U)
                      .replace(Asked.Version->getSourceRange(), Twine(*Right))
                      .risks("the driver will give another function"));
  }
};

} // namespace
CUPORT_DEFINE_CHECK(EntryPointVersion)
} // namespace cuport
