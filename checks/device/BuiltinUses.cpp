#include "device/BuiltinUses.h"

#include "Source/Syntax/Brackets.h"
#include "device/Emission.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/Builtins.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace cuport {

static bool isToolkits(FileID File, const Unit &U) {
  OptionalFileEntryRef Entry = U.sources().getFileEntryRefForID(File);
  if (!Entry)
    return true;
  StringRef Path = Entry->getName();
  if (llvm::sys::path::filename(Path).starts_with("__clang_cuda"))
    return true;
  for (const Inclusion &Line : U.log().Inclusions)
    if (Line.File && Line.Name == "cuda_runtime_api.h")
      return Path.starts_with(Line.File->getDir().getName());
  return false;
}

static QualType plainType(QualType Type) {
  const clang::Type *Inner = Type.getNonReferenceType().getTypePtr();
  return Inner->getPointeeOrArrayElementType()->getCanonicalTypeUnqualified();
}

static bool isInstance(QualType Type) {
  return isa_and_nonnull<ClassTemplateSpecializationDecl>(
      plainType(Type)->getAsCXXRecordDecl());
}

/// The row of \p Name for a first argument of \p Type, which may be null.
static const DeviceFunction *rowFor(StringRef Name, QualType Type,
                                    const Unit &U) {
  ArrayRef<DeviceFunction> Rows = deviceFunctions(Name);
  if (Rows.empty() || Rows.front().Type.empty())
    return Rows.empty() ? nullptr : &Rows.front();
  if (Type.isNull() || Type->isDependentType())
    return nullptr;
  Type = plainType(Type);
  std::string Spelling = Type.getAsString(U.ast().getPrintingPolicy());
  bool IsWide = !Type->isIncompleteType() && U.ast().getTypeSize(Type) == 128;
  const auto *Found = llvm::find_if(Rows, [&](const DeviceFunction &Row) {
    return Row.Type == Spelling || (Row.Type == "*" && IsWide);
  });
  return Found == Rows.end() ? nullptr : Found;
}

const DeviceFunction *rowOf(const FunctionDecl *Function, const Unit &U) {
  if (isa<CXXMethodDecl>(Function))
    return nullptr;
  std::string Name = Function->getNameAsString();
  if (Function->getBuiltinID() == Builtin::BI__builtin_alloca)
    return rowFor("alloca", {}, U);
  const SourceManager &SM = U.sources();
  // The function that is called is the definition, if the project has one.
  SourceLocation Loc = SM.getExpansionLoc(Function->getLocation());
  if (deviceFunctions(Name).empty() || U.isUserCode(Loc) ||
      !isToolkits(SM.getFileID(Loc), U) || spaceOf(Function) == Space::Host)
    return nullptr;
  for (const ParmVarDecl *Parameter : Function->parameters())
    if (!isInstance(Parameter->getType()))
      return rowFor(Name, Parameter->getType(), U);
  return rowFor(Name, {}, U);
}

/// The type of the first argument in the call that \p Error refuses, or null.
static QualType firstArgument(const CompilerError &Error, const Unit &U) {
  for (const CompilerError &Note : Error.Notes)
    if (Note.id() == diag::note_ovl_candidate_bad_conv && Note.integer(6) == 1)
      return Note.type(3);
  for (const Site<RecoveryExpr> &Call : U.nodes().statements<RecoveryExpr>())
    if (ArrayRef<const Expr *> Parts = Call->subExpressions();
        Parts.size() > 1 && Parts[0]->getExprLoc() == Error.location())
      return Parts[1]->getType();
  return {};
}

static const DeviceFunction *rowOf(const CompilerError &Error, const Unit &U) {
  if (Error.location().isInvalid() || !U.isUserCode(Error.location()))
    return nullptr;
  StringRef Token = U.tokenAt(Error.location()).Text;
  // Without wmma, the namespace around it is missing too.
  if (Token == "nvcuda" || Token == "wmma")
    return rowFor("wmma", {}, U);
  switch (Error.id()) {
  case diag::err_ovl_ambiguous_oper_binary:
    return rowFor("operator" + Token.str(), Error.type(1), U);
  case diag::err_typecheck_invalid_operands:
    return rowFor("operator" + Token.str(), Error.type(0), U);
  case diag::err_ovl_no_viable_function_in_call:
    return rowFor(Error.text(0), firstArgument(Error, U), U);
  case diag::err_undeclared_var_use:
  case diag::err_no_member:
  case diag::err_unknown_typename:
  case diag::err_typename_nested_not_found:
    break;
  default:
    return nullptr;
  }
  // No overload is there, so the one that asks for least is missing too.
  ArrayRef<DeviceFunction> Rows = deviceFunctions(Error.text(0));
  if (Rows.empty())
    return nullptr;
  if (const auto *Row = rowFor(Error.text(0), firstArgument(Error, U), U))
    return Row;
  return llvm::min_element(Rows, [&](const auto &Left, const auto &Right) {
    VersionTuple Cuda = U.View->Chain.Cuda;
    return Left.firstArchitecture(Cuda) < Right.firstArchitecture(Cuda);
  });
}

std::vector<BuiltinUse> findBuiltinUses(Unit &U) {
  std::vector<BuiltinUse> Uses;
  for (const CompilerError &Error : U.errors().all())
    if (const DeviceFunction *Row = rowOf(Error, U))
      Uses.push_back({Row, Error.location(), &Error});
  if (!U.language().CUDAIsDevice)
    return Uses;
  for (const Site<CallExpr> &Call : U.nodes().statements<CallExpr>())
    if (const FunctionDecl *Callee = Call->getDirectCallee())
      if (const DeviceFunction *Row = rowOf(Callee, U))
        Uses.push_back({Row, Call->getCallee()->IgnoreImpCasts()->getExprLoc(),
                        nullptr, Call});
  return Uses;
}

std::vector<SourceLocation> placesOf(StringRef Name,
                                     ArrayRef<BuiltinUse> Uses) {
  std::vector<SourceLocation> Places;
  for (const BuiltinUse &Use : Uses)
    if (Use.Row->Name == Name)
      Places.push_back(Use.Loc);
  return Places;
}

/// Whether a library that is no part of the toolkit names it in a branch
/// that was skipped. Reach does not follow those.
static bool isSkippedInLibrary(const DeviceFunction &Row, const Unit &U) {
  // Every library has operators.
  StringRef Name =
      Row.Name.starts_with("operator") ? StringRef(Row.Type) : Row.Name;
  for (const auto &[File, Ranges] : U.log().Skipped)
    if (!U.isUserCode(Ranges.front().getBegin()) && !isToolkits(File, U))
      for (SourceRange Range : Ranges)
        if (Lexer::getSourceText(CharSourceRange::getCharRange(Range),
                                 U.sources(), U.language())
                .contains(Name))
          return true;
  return false;
}

/// Whether \p Template takes any pointer, and so serves where the toolkit's
/// overload is missing.
static bool takesAnyType(const FunctionTemplateDecl &Template) {
  const FunctionDecl *Function = Template.getTemplatedDecl();
  return Function->getNumParams() > 0 &&
         plainType(Function->getParamDecl(0)->getType())
             ->isTemplateTypeParmType();
}

VariantMask usingToolkits(const BuiltinUse &Use, Emission &Code,
                          const Unit &U) {
  StringRef Name = Use.Row->Name;
  VariantMask Some = without(U.reach().wanted(), Code.replacing(Name));
  if (Use.Error)
    return Some;
  for (const auto *Own : U.nodes().declarations<FunctionTemplateDecl>())
    if (Own->getIdentifier() && Own->getName() == Name &&
        Own->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
        takesAnyType(*Own))
      Some.reset(U.reach().compiling(Own->getLocation()));
  return isSkippedInLibrary(*Use.Row, U) ? Some & Code.sameArchitecture()
                                         : Some;
}

VariantMask clangsWith(Treatment Wanted, const DeviceFunction &Row,
                       const Unit &U) {
  return U.reach().wanted() & U.reach().maskOf([&](const Variant &Each) {
    return Each.Chain.Compiler == Driver::Clang &&
           Row.inClang(Each.Chain.Clang) == Wanted &&
           Each.Arch.Number >= Row.firstArchitecture(Each.Chain.Cuda);
  });
}

void claimErrorsOf(const BuiltinUse &Use, Unit &U) {
  if (!Use.Error)
    return;
  U.errors().claim(*Use.Error);
  // A variable whose type is missing is unknown wherever it is used.
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Use.Error->Context);
  if (U.tokenAt(Use.Loc).next().is("::") && Function && Function->getBody())
    U.errors().claimWithin(Function->getSourceRange());
}

std::vector<SourceRange> attributeUses(StringRef Name, const Unit &U) {
  std::vector<SourceRange> Uses;
  for (const Expansion &Use : U.log().Expansions) {
    if (Use.Name != Name || !Use.Macro ||
        U.isUserCode(Use.Macro->getDefinitionLoc()))
      continue;
    // Only the third bound, the size of a cluster, is in question.
    const RawToken &Open = U.tokenAt(Use.Range.getBegin()).next();
    if (Name != "__launch_bounds__" ||
        (argumentsAfter(Open).Arguments.size() == 3 &&
         llvm::none_of(tokensDirectlyInside(Open),
                       [](const RawToken *Each) { return Each->is("<"); })))
      Uses.push_back(Use.Range);
  }
  return Uses;
}

} // namespace cuport
