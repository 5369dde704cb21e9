#include "toolkit/DerivedTuples.h"

#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Tokens.h"
#include "Toolchain/ApiChanges.h"
#include "Toolchain/PredefinedMacros.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

static bool derivesFromTuple(const CXXRecordDecl *Class) {
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Base) {
           const CXXRecordDecl *Parent = Base.getType()->getAsCXXRecordDecl();
           return Parent && (tableNameOf(Parent) == "thrust::tuple" ||
                             tableNameOf(Parent) == "cuda::std::tuple" ||
                             derivesFromTuple(Parent));
         });
}

/// The class of the user's, as it is written, that \p Trait is asked about.
static const CXXRecordDecl *
subjectOf(const ClassTemplateSpecializationDecl &Trait, const Unit &U) {
  const TemplateArgument &Last = Trait.getTemplateArgs().asArray().back();
  const CXXRecordDecl *Class = Last.getKind() == TemplateArgument::Type
                                   ? Last.getAsType()->getAsCXXRecordDecl()
                                   : nullptr;
  if (!derivesFromTuple(Class))
    return nullptr;
  if (const CXXRecordDecl *Pattern = Class->getTemplateInstantiationPattern())
    Class = Pattern;
  return U.isUserCode(Class->getLocation()) ? Class : nullptr;
}

/// In any branch.
static bool isSpecializedFor(StringRef Trait, const CXXRecordDecl *Class,
                             const Unit &U) {
  return llvm::any_of(userTokens(U, Trait), [&](const RawToken *Name) {
    const RawToken *Close = closingAngle(Name->next());
    return Close && (Close->next().is(":") || Close->next().is("{")) &&
           spells(ArrayRef(Name, Close), Class->getName());
  });
}

static Fix specialize(StringRef Trait, const CXXRecordDecl *Class,
                      VersionMacro Version, const Unit &U) {
  if (Class->getNumBases() != 1 || !Class->getParent()->isTranslationUnit() ||
      isa<ClassTemplateSpecializationDecl>(Class) ||
      !Class->getEndLoc().isFileID() ||
      !U.tokenAt(Class->getEndLoc()).next().is(";"))
    return Fix(U);
  std::string Index = U.unusedName("Index");
  SmallVector<std::string> Parameters, Arguments;
  if (Trait == "tuple_element")
    Parameters.push_back("size_t " + Index);
  std::string Self = Class->getNameAsString();
  if (const ClassTemplateDecl *Template = Class->getDescribedClassTemplate()) {
    for (const NamedDecl *Parameter : *Template->getTemplateParameters()) {
      Parameters.push_back(
          U.text({Parameter->getBeginLoc(), Parameter->getLocation()}).str());
      Arguments.push_back(Parameter->getNameAsString() +
                          (Parameter->isParameterPack() ? "..." : ""));
      if (!Parameter->getIdentifier() || Parameters.back().empty())
        return Fix(U);
    }
    Self += "<" + llvm::join(Arguments, ", ") + ">";
  }
  StringRef Base = U.text(
      Class->bases_begin()->getTypeSourceInfo()->getTypeLoc().getSourceRange());
  if (Base.empty())
    return Fix(U);
  return Fix(U).insertLinesAfter(
      {Class->getBeginLoc(), U.tokenAt(Class->getEndLoc()).next().Loc},
      llvm::formatv("\n#if {0} >= {1}\ntemplate <{2}>\n"
                    "struct cuda::std::{3}<{4}{5}> : cuda::std::{3}<{4}{6}> "
                    "{{};\n#endif",
                    Version.Name, Version.Value, llvm::join(Parameters, ", "),
                    Trait, Trait == "tuple_element" ? Index + ", " : "", Self,
                    Base)
          .str());
}

std::vector<DerivedTuple> findDerivedTuples(Unit &U) {
  std::vector<DerivedTuple> Found;
  for (StringRef Trait : {"tuple_size", "tuple_element"}) {
    const ApiRow *Row = apiName(("thrust::" + Trait).str());
    llvm::SetVector<const CXXRecordDecl *> Classes;
    if (const auto *Old = dyn_cast_or_null<ClassTemplateDecl>(
            ToolkitNames::of(U).lookUp(Row->Name)))
      for (const auto *Asked : Old->specializations())
        if (U.isUserCode(Asked->getPointOfInstantiation()))
          Classes.insert(subjectOf(*Asked, U));
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_template_instantiate_undefined}))
      if (QualType Type = Error->type(1); !Type.isNull())
        if (const auto *Asked =
                dyn_cast_or_null<ClassTemplateSpecializationDecl>(
                    Type->getAsCXXRecordDecl());
            Asked && Asked->getName() == Trait && subjectOf(*Asked, U)) {
          Classes.insert(subjectOf(*Asked, U));
          U.errors().claim(*Error);
        }

    Releases Lacking = Row->present() - Row->where("type");
    ApiChange Change{ApiGroup::Cccl, Row->Name};
    Change.Version = releaseNumber(Lacking.first());
    for (const CXXRecordDecl *Class : Classes)
      if (Class && !isSpecializedFor(Trait, Class, U))
        Found.push_back({Class->getLocation(),
                         ("'" + Row->Name +
                          "' does not take a class that is "
                          "derived from a tuple in CUDA " +
                          releaseName(Lacking.first()))
                             .str(),
                         Lacking,
                         specialize(Trait, Class, versionMacroOf(Change), U)});
  }
  return Found;
}

} // namespace cuport
