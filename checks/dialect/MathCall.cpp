#include "dialect/MathCall.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/DeclarationHead.h"
#include "dialect/ByReference.h"

#include "clang/AST/ASTLambda.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuport {

std::optional<StringRef> minOrMaxType(StringRef Name) {
  if (!Name.consume_back("min") && !Name.consume_back("max"))
    return std::nullopt;
  return llvm::StringSwitch<std::optional<StringRef>>(Name)
      .Case("", "")
      .Case("u", "unsigned")
      .Case("ll", "long long")
      .Case("ull", "unsigned long long")
      .Default(std::nullopt);
}

bool isClassification(StringRef Name) {
  return llvm::is_contained<StringRef>(
      {"isfinite", "isinf", "isnan", "isnormal", "signbit", "fpclassify",
       "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater",
       "isunordered"},
      Name);
}

std::optional<MathCall> MathCall::at(const Position &Where) {
  if (Where.Statement->children().empty() ||
      isa<CXXOperatorCallExpr>(Where.Statement))
    return std::nullopt;
  MathCall Call{Where, nullptr, {}, {}, {}};
  for (const Stmt *Child : Where.Statement->children()) {
    const auto *Part = dyn_cast_or_null<Expr>(Child);
    if (!Part)
      return std::nullopt;
    if (Call.Callee)
      Call.Arguments.push_back(Part->IgnoreUnlessSpelledInSource());
    else
      Call.Callee = Part->IgnoreParenImpCasts();
  }
  DeclarationNameInfo Written;
  NestedNameSpecifierLoc Qualifier;
  if (const auto *Open = dyn_cast<UnresolvedLookupExpr>(Call.Callee)) {
    Written = Open->getNameInfo();
    Qualifier = Open->getQualifierLoc();
  } else if (const auto *Bound = dyn_cast<DeclRefExpr>(Call.Callee)) {
    Written = Bound->getNameInfo();
    Qualifier = Bound->getQualifierLoc();
  }
  const IdentifierInfo *Name = Written.getName().getAsIdentifierInfo();
  // A lone "::" is the only qualifier of one token.
  if (!Name || (Qualifier && Qualifier.getBeginLoc() != Qualifier.getEndLoc()))
    return std::nullopt;
  Call.Name = Name->getName();
  Call.NameLoc = Written.getLoc();
  return Call;
}

/// The arithmetic type that \p Argument has or converts to, else null.
static QualType numberType(const Expr *Argument) {
  QualType Type = Argument->getType();
  if (Argument->isTypeDependent())
    return {};
  if (const auto *Class = Type->getAsCXXRecordDecl();
      Class && Class->hasDefinition()) {
    llvm::SmallDenseSet<QualType> Targets;
    for (const NamedDecl *Found : Class->getVisibleConversionFunctions())
      if (const auto *To =
              dyn_cast<CXXConversionDecl>(Found->getUnderlyingDecl());
          To && !To->isExplicit())
        Targets.insert(To->getConversionType()
                           .getNonReferenceType()
                           .getCanonicalType()
                           .getUnqualifiedType());
    if (Targets.size() == 1)
      Type = *Targets.begin();
  }
  return Type->isIntegralOrUnscopedEnumerationType() ||
                 Type->isRealFloatingType()
             ? Type.getCanonicalType().getUnqualifiedType()
             : QualType();
}

static bool isNumber(const Expr *Argument) {
  return !numberType(Argument).isNull();
}

/// The type of nvcc's min or max, which only pairs types of one rank.
static QualType resultType(ArrayRef<const Expr *> Arguments,
                           ASTContext &Context) {
  if (Arguments.size() != 2 || !llvm::all_of(Arguments, isNumber))
    return {};
  auto Promoted = [&](const Expr *Argument) {
    QualType Type = numberType(Argument);
    return Context.isPromotableIntegerType(Type)
               ? Context.getPromotedIntegerType(Type).getCanonicalType()
               : Type;
  };
  QualType Left = Promoted(Arguments[0]), Right = Promoted(Arguments[1]);
  auto IsReal = [&](QualType Type) {
    return Type == Context.FloatTy || Type == Context.DoubleTy;
  };
  if (IsReal(Left) && IsReal(Right))
    return Left == Right ? Left : QualType(Context.DoubleTy);
  if (!Left->isIntegerType() || !Right->isIntegerType())
    return {};
  auto Unsigned = [&](QualType Type) {
    return Type->isSignedIntegerType()
               ? Context.getCorrespondingUnsignedType(Type)
               : Type;
  };
  if (Unsigned(Left) != Unsigned(Right))
    return {};
  return Left == Right ? Left : Unsigned(Left);
}

bool MathCall::suitsNvcc(ASTContext &Context) const {
  if (Name == "min" || Name == "max")
    return !resultType(Arguments, Context).isNull();
  if (Name != "sincos" && Name != "modf")
    return llvm::all_of(Arguments, isNumber);
  return Arguments.size() > 1 &&
         Arguments[1]
             ->getType()
             ->getPointeeOrArrayElementType()
             ->isSpecificBuiltinType(BuiltinType::Float);
}

/// Whether nvcc compiles this place for the host alone.
static bool isHostOnly(const Position &Where) {
  const FunctionDecl *Function = Where.Function;
  while (Function && isLambdaCallOperator(Function) &&
         !writtenSpaceOf(Function))
    Function = dyn_cast<FunctionDecl>(Function->getParent()->getParent());
  // A member's initializer serves the constructors of both sides.
  return Function ? spaceOf(Function) == Space::Host
                  : !isa<FieldDecl>(Where.Declaration);
}

static bool isCheapToRepeat(const Expr *Argument) {
  if (const auto *Member = dyn_cast<MemberExpr>(Argument))
    return isCheapToRepeat(Member->getBase()->IgnoreParenImpCasts());
  return isa<DeclRefExpr, IntegerLiteral, CXXThisExpr>(Argument);
}

/// \p Type by the name that an argument has for it, where that name is global.
static std::string typeName(QualType Type, ArrayRef<const Expr *> Arguments,
                            ASTContext &Context) {
  for (const Expr *Argument : Arguments) {
    if (!Context.hasSameUnqualifiedType(Argument->getType(), Type))
      continue;
    const auto *Alias = Argument->getType()->getAs<TypedefType>();
    if (Alias && Alias->getDecl()
                     ->getDeclContext()
                     ->getRedeclContext()
                     ->isTranslationUnit())
      return Alias->getDecl()->getNameAsString();
    if (!isa<BuiltinType>(Argument->getType()) &&
        Context.hasSameType(Type, Context.getSizeType()))
      return "size_t";
  }
  return Type == Context.UnsignedIntTy ? "unsigned" : Type.getAsString();
}

/// For code that the device runs too, where nvcc refuses std::min.
static Fix rewriteForBothSides(const MathCall &Call, QualType Type,
                               const Unit &U) {
  auto IsPlainly = [&](const Expr *Argument) {
    // An alias may stand for another type in another configuration.
    return U.ast().hasSameUnqualifiedType(Argument->getType(), Type) &&
           !Argument->getType()->getAs<TypedefType>();
  };
  // Plain C++ files that share a header have a min of their own.
  if (!U.isInMainFile(Call.NameLoc) || !llvm::all_of(Call.Arguments, IsPlainly))
    return Fix(U);
  if (Type->isFloatingType())
    return Fix(U).replace(
        Call.NameLoc, "f" + Call.Name + (Type == U.ast().FloatTy ? "f" : ""));
  if (!llvm::all_of(Call.Arguments, isCheapToRepeat) ||
      llvm::any_of(Call.Arguments, [](const Expr *Argument) {
        return Argument->getBeginLoc().isMacroID();
      }))
    return Fix(U);
  StringRef Left = U.text(Call.Arguments[0]->getSourceRange());
  StringRef Right = U.text(Call.Arguments[1]->getSourceRange());
  SourceRange Whole = Call.Where.Statement->getSourceRange();
  const RawToken &Before = U.tokenAt(Whole.getBegin()).previous();
  bool StandsAlone = (Before.is("return") || Before.is("=")) &&
                     U.tokenAt(Whole.getEnd()).next().is(";");
  return Fix(U).replace(
      Whole, llvm::formatv(StandsAlone ? "{0} {2} {1} ? {0} : {1}"
                                       : "({0} {2} {1} ? {0} : {1})",
                           Left, Right, Call.Name == "min" ? "<" : ">"));
}

/// Whether `std` may mean another namespace there, such as cuda::std.
static bool isStdHidden(const Position &Where, const Unit &U) {
  DeclarationName Std = &U.ast().Idents.get("std");
  auto HasOwn = [&](const DeclContext *Scope) {
    return Scope->isNamespace() && !Scope->lookup(Std).empty();
  };
  for (const DeclContext *Scope = Where.Declaration->getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (HasOwn(Scope))
      return true;
  return llvm::any_of(U.nodes().declarations<UsingDirectiveDecl>(),
                      [&](const UsingDirectiveDecl *Using) {
                        return HasOwn(Using->getNominatedNamespace());
                      });
}

/// <algorithm> cannot be read while min or max is a macro.
static bool includesBelowMinOrMaxMacro(const Fix &Edits, const Unit &U) {
  Preprocessor &PP = U.preprocessor();
  for (const Fix::Change &Edit : Edits.changes())
    for (StringRef Name : {"min", "max"})
      if (StringRef(Edit.Text).contains("#include") &&
          PP.getMacroDefinitionAtLoc(PP.getIdentifierInfo(Name), Edit.Begin))
        return true;
  return false;
}

Fix MathCall::rewrite(const Unit &U) const {
  Fix Edits = respell(U);
  if (!Edits.isValid())
    return Edits;
  Edits.reliesOn(noOtherDeclaration(U, Name, NameLoc));
  // For the rest, std has an overload for each type of number.
  if (!minOrMaxType(Name) && !isClassification(Name) && Name != "sincos")
    return Edits;
  for (const Expr *Argument : Arguments)
    Edits.reliesOn(sameType(U, Argument));
  if (!minOrMaxType(Name))
    return Edits;
  bool MayRunOnDevice =
      Where.Function && !isLambdaCallOperator(Where.Function) &&
      DeclarationHead(U, Where.Function->getLocation()).withheldAnnotation();
  return Edits.reliesOn(sameExpansion(U, NameLoc))
      .reliesOn(!MayRunOnDevice, "another build runs this on the device")
      .reliesOn(!mayHaveMinMaxMacros(U, NameLoc), "min may be a macro");
}

Fix MathCall::respell(const Unit &U) const {
  if (U.isInMacroBody(NameLoc) ||
      llvm::any_of(Arguments, std::mem_fn(&Expr::isTypeDependent)))
    return Fix(U);
  auto Rename = [&](const Twine &New, StringRef Header) {
    return Fix(U)
        .replace(Callee->getSourceRange(),
                 (isStdHidden(Where, U) ? "::" : "") + New)
        .addInclude(NameLoc, Header);
  };
  std::optional<StringRef> FixedType = minOrMaxType(Name);
  if (Name == "sincos")
    return Fix(U).replace(NameLoc, "sincosf");
  if (!FixedType)
    return Rename("std::" + Name, "<cmath>");

  QualType Type = resultType(Arguments, U.ast());
  if (!llvm::all_of(Arguments, isNumber) ||
      (FixedType->empty() && Type.isNull()))
    return Fix(U);
  if (FixedType->empty() && Type->isFloatingType() && isHostOnly(Where))
    return Rename("std::f" + Name, "<cmath>");
  if (!mayPassByReference(*this, U))
    return Fix(U);
  if (!isHostOnly(Where))
    return FixedType->empty() ? rewriteForBothSides(*this, Type, U) : Fix(U);

  std::string Standard = "std::" + Name.take_back(3).str();
  if (!FixedType->empty())
    Standard += "<" + FixedType->str() + ">";
  else if (llvm::any_of(Arguments, [&](const Expr *Argument) {
             return !U.ast().hasSameUnqualifiedType(Argument->getType(), Type);
           }))
    Standard += "<" + typeName(Type, Arguments, U.ast()) + ">";
  Fix Renamed = Rename(Standard, "<algorithm>");
  return includesBelowMinOrMaxMacro(Renamed, U) ? Fix(U) : Renamed;
}

} // namespace cuport
