#include "Source/Edit/Configurations.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"
#include "toolkit/ApiCheck.h"
#include "toolkit/DerivedTuples.h"
#include "toolkit/Misfits.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

/// `tuple.get<N>()` becomes `thrust::get<N>(tuple)`.
Fix callFreeGet(const ApiUse &Use, const Unit &U) {
  const RawToken *Access = &Use.Name->previous();
  if (Access->is("template"))
    Access = &Access->previous();
  ArgumentList Index = argumentsAfter(Use.Name->next());
  if (Use.Row.Name != "thrust::tuple::get" || !selectsMember(*Access) ||
      Index.Arguments.size() != 1 || !Index.Close->next().is("(") ||
      !Index.Close->next().next().is(")"))
    return Fix(U);
  const RawToken *First = Access;
  do
    First = &nameBeforeSubscripts(First->previous());
  while (selectsMember(First->previous()) && (First = &First->previous()));
  if (First->is(")") && First->Partner &&
      !First->Partner->previous().isIdentifier() &&
      !isClosingAngle(First->Partner->previous()))
    First = First->Partner;
  else if (!First->isIdentifier() || First->previous().is("::"))
    return Fix(U);
  return Fix(U)
      .insertBefore(First->Loc, "thrust::get<" + Index.Arguments[0].Text +
                                    (Access->is("->") ? ">(*" : ">("))
      .replace({Access->Loc, Index.Close->next().next().Loc}, ")")
      .reliesOn(!Use.Instantiating && !Use.Name->Within,
                "the object may be of another type elsewhere");
}

/// CUB 2 does not read the architecture that its templates take last.
Fix dropLastArgument(const Misfit &List, const Unit &U) {
  auto Arguments = argumentsAfter(*List.Open).Arguments;
  if (!List.EndsWithLegacy || Arguments.size() < 2)
    return Fix(U);
  auto EndOf = [](const ArgumentList::Argument &Each) {
    return Each.Begin.getLocWithOffset(static_cast<int>(Each.Text.size()));
  };
  return Fix(U).replaceCharacters(EndOf(Arguments.end()[-2]),
                                  EndOf(Arguments.back()), "");
}

/// The row of the class that \p Name declares in `namespace thrust {`, or null.
const ApiRow *redeclaredBy(const RawToken &Name) {
  const RawToken *Brace = Name.Opener;
  if (!Brace || !Brace->is("{") || Brace->Opener || Name.Within ||
      !Brace->previous().previous().is("namespace") ||
      !(Name.previous().is("struct") || Name.previous().is("class")) ||
      !(Brace->previous().is("thrust") || Brace->previous().is("cub")))
    return nullptr;
  return apiName((Brace->previous().Text + "::" + Name.Text).str());
}

/// Includes the headers in place of a block that only declares their classes.
Fix includeInstead(const RawToken &Brace, const Unit &U) {
  SmallVector<std::string> Lines;
  for (const RawToken *Token : tokensDirectlyInside(Brace)) {
    if (!Token->is(";") && !Token->is("{"))
      continue;
    const ApiRow *Class = redeclaredBy(Token->previous());
    if (!Class || Token->is("{") || Class->header().empty() ||
        !(Class->present() == Releases::all()))
      return Fix(U);
    if (std::string Line = ("#include <" + Class->header() + ">").str();
        !llvm::is_contained(Lines, Line))
      Lines.push_back(Line);
  }
  const RawToken &Keyword = Brace.previous().previous();
  const SourceManager &SM = U.sources();
  auto LineOf = [&](const RawToken &Token) {
    return SM.getSpellingLineNumber(Token.Loc);
  };
  if (!Brace.Partner ||
      llvm::any_of(tokensInside(Brace), std::mem_fn(&RawToken::Within)) ||
      (!Keyword.previous().IsFirst &&
       LineOf(Keyword.previous()) == LineOf(Keyword)) ||
      (!Brace.Partner->next().IsLast &&
       LineOf(Brace.Partner->next()) == LineOf(*Brace.Partner)))
    return Fix(U);
  // With the comment that names the namespace.
  StringRef Rest =
      StringRef(Brace.Partner->Text.end()).take_until([](char Next) {
        return isVerticalWhitespace(Next);
      });
  int Length =
      Rest.trim().starts_with("//") ? static_cast<int>(Rest.size()) : 0;
  return Fix(U)
      .replaceCharacters(Keyword.Loc,
                         Brace.Partner->end().getLocWithOffset(Length),
                         llvm::join(Lines, "\n"))
      .reliesOn(notBuiltAs(U, OtherBuild::Cxx, Keyword.Loc, "Thrust and CUB"));
}

/// The releases in which a class within \p Type has the architectures of the
/// build in its symbol.
Releases namedByArchitecture(QualType Type, const Unit &U) {
  Type = Type.getNonReferenceType();
  while (Type->isPointerType() || Type->isArrayType())
    Type = QualType(Type->getPointeeOrArrayElementType(), 0);
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class)
    return {};
  Releases Some;
  std::string Name = tableNameOf(Class);
  if (const ApiRow *Row = apiName(Name); Row && isCcclName(Name))
    if (const ApiRow *Library = apiName(StringRef(Name).split("::").first);
        Library && ToolkitNames::of(U).declares(Class))
      Some = Library->where("by-architecture") & Row->where("type");
  if (const auto *Special = dyn_cast<ClassTemplateSpecializationDecl>(Class))
    for (const TemplateArgument &Each : Special->getTemplateArgs().asArray())
      if (Each.getKind() == TemplateArgument::Type)
        Some |= namedByArchitecture(Each.getAsType(), U);
  return Some;
}

class CcclChanged : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    for (const ApiUse &Use : findApiUses(U, ApiGroup::CcclMember))
      reportUse(U, Use).fix(callFreeGet(Use, U));
    for (const Misfit &List : findMisfits(U))
      if (List.Later.any() && isCcclName(List.Use.Row.Name) &&
          !endsWithDebugFlag(List)) {
        List.claim(U, List.Later);
        reportIn(variantsMissing(U, List.Use, List.Later), List.Use.First->Loc,
                 List.describeLater())
            .fix(dropLastArgument(List, U));
      }
    if (!usesCcclOfToolkit(U))
      return;
    findRedeclarations(U);
    for (const DerivedTuple &Class : findDerivedTuples(U))
      reportIn(variantsWith(U, Class.Lacking), Class.Where, Class.Message)
          .fix(Class.Repair);
    findSymbolsAcrossCompilers(U);
  }

private:
  /// cccl-removed has those.
  static bool endsWithDebugFlag(const Misfit &Call) {
    return Call.Use.Row.Name.starts_with("cub::Device") && Call.LastArgument &&
           Call.LastArgument->getType()->isBooleanType();
  }

  void reportSpecialization(const NameUse &Use, Releases Aliased, Unit &U) {
    if (!Aliased.any() || !Use.Row.has("type"))
      return;
    if (Aliased.contains(parsedRelease(U)))
      claimStatement(U, *Use.Name);
    reportIn(variantsMissing(U, Use, Aliased), Use.First->Loc,
             "'" + Use.Row.Name + "' is only another name in CUDA " +
                 releaseName(Aliased.first()) +
                 ", and cannot be specialized; specialize what it stands for");
  }

  void findRedeclarations(Unit &U) {
    for (const NameUse &Use : ToolkitNames::of(U).uses())
      if (const RawToken &Key = Use.First->previous();
          (Key.is("struct") || Key.is("class")) && Use.First != Use.Name &&
          isClosingAngle(Key.previous()) && Use.Name->next().is("<") &&
          &lastOfName(*Use.First) == closingAngle(Use.Name->next()))
        reportSpecialization(Use, Use.Row.where("alias"), U);

    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Name : File->tokens()) {
        const ApiRow *Class = redeclaredBy(Name);
        if (!Class)
          continue;
        NameUse Use{*Class, &Name, &Name};
        Releases Aliased = Class->where("alias") | Class->where("using");
        const ApiRow *Library = apiName(Name.Opener->previous().Text);
        if (Name.next().is("<"))
          reportSpecialization(Use, Aliased, U);
        else if (Name.next().is(";") && Library && isIncluded(*Class, U))
          reportDeclaration(Use, Aliased | Library->where("by-architecture"),
                            U);
      }
  }

  static bool isIncluded(const ApiRow &Class, const Unit &U) {
    const NamedDecl *Found = ToolkitNames::of(U).lookUp(Class.Name);
    return Found && ToolkitNames::of(U).declares(Found);
  }

  void reportDeclaration(const NameUse &Use, Releases Ambiguous, Unit &U) {
    Ambiguous = Ambiguous & Use.Row.present();
    if (!Ambiguous.any())
      return;
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_ambiguous_reference}))
      if (Use.Name->is(Error->text(0)))
        U.errors().claim(*Error);
    reportIn(variantsMissing(U, Use, Ambiguous), Use.Name->Loc,
             "this declares a second '" + Use.Row.Name + "' in CUDA " +
                 releaseName(Ambiguous.first()) +
                 ", where the first is in an inline namespace")
        .fix(includeInstead(*Use.Name->Opener, U));
  }

  /// A plain C++ compiler does not know the architectures.
  void findSymbolsAcrossCompilers(const Unit &U) {
    if (U.language().CUDA ||
        llvm::any_of(ArrayRef<StringRef>{"__cuport_plain_by_nvcc",
                                         "__CUDA_ARCH_LIST__",
                                         "THRUST_DISABLE_ABI_NAMESPACE",
                                         "THRUST_WRAPPED_NAMESPACE",
                                         "THRUST_CUB_WRAPPED_NAMESPACE"},
                     [&](StringRef Macro) {
                       return U.preprocessor().isMacroDefined(Macro);
                     }))
      return;
    for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
      SourceLocation Loc = Function->getLocation();
      const FunctionDecl *Definition = Function->getDefinition();
      if (!Function->isFirstDecl() || !Function->getIdentifier() ||
          !U.isUserCode(Loc) || U.isInMainFile(Loc) || Function->isExternC() ||
          Function->isTemplated() || isInstantiated(Function) ||
          !Function->isExternallyVisible() ||
          (Definition ? Definition->isInlined() : !Function->isUsed()))
        continue;
      Releases Differing;
      for (const ParmVarDecl *Parameter : Function->parameters())
        Differing |= namedByArchitecture(Parameter->getType(), U);
      if (!Differing.any())
        continue;
      for (const RawToken *Other :
           U.elsewhere().unseen(Function->getName(), Loc))
        if (std::string Place = U.elsewhere().placeOf(Other->Loc);
            StringRef(Place).contains(".cu:") && Other->next().is("(")) {
          reportIn(variantsWith(U, Differing) &
                       U.reach().maskOf([](const Variant &Each) {
                         return Each.Chain.Compiler == Driver::Nvcc;
                       }),
                   Loc,
                   "'" + Function->getName() +
                       "' has one symbol in C++ files and another in CUDA "
                       "files, because Thrust's types are named after the "
                       "architectures since CUDA " +
                       releaseName(Differing.first()))
              .note(Loc, Place + " names it too");
          break;
        }
    }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(CcclChanged)

} // namespace cuport
