#include "Source/Check.h"
#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Tokens.h"
#include "versions/FallbackGuard.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

std::vector<std::string> parametersOf(const FunctionDecl *Function) {
  PrintingPolicy Policy = Function->getASTContext().getPrintingPolicy();
  std::vector<std::string> Types;
  for (const ParmVarDecl *Parameter : Function->parameters())
    Types.push_back(Parameter->getType()
                        .getCanonicalType()
                        .getUnqualifiedType()
                        .getAsString(Policy));
  return Types;
}

/// A call cannot choose between a value and a reference to a constant.
StringRef asValue(StringRef Type) {
  StringRef Value = Type;
  return Value.consume_front("const ") && Value.consume_back(" &") ? Value
                                                                   : Type;
}

/// The rows for the toolkit's overload that takes what \p Function does.
ArrayRef<Definition> rivalOf(const FunctionDecl *Function) {
  ArrayRef<Definition> Rows = definitionsOf(Function->getNameAsString());
  if (Rows.empty())
    return {};
  std::vector<std::string> Own = parametersOf(Function);
  auto Matches = [&](const Definition &Row) {
    SmallVector<StringRef> Types;
    Row.Parameters.split(Types, ", ", -1, /*KeepEmpty=*/false);
    return llvm::equal(llvm::map_range(Types, asValue),
                       llvm::map_range(Own, asValue));
  };
  return Rows.drop_until(Matches).take_while(Matches);
}

/// Whether this unit reads the header of \p Row, and leaves that part on.
bool isInPlay(const Definition &Row, const Unit &U) {
  if (Row.From >= Definition::Header::Pascal)
    return U.language().CUDA;
  StringRef Type =
      asValue(Row.Parameters.split(',').first).rtrim(" &").ltrim('_');
  Type.consume_front("nv_");
  if (Row.Name.starts_with("operator") &&
      U.preprocessor().isMacroDefined("__CUDA_NO_" + Type.upper() +
                                      "_OPERATORS__"))
    return false;
  return U.preprocessor().isMacroDefined(Row.From == Definition::Header::Half
                                             ? "__CUDA_FP16_H__"
                                             : "__CUDA_BF16_H__");
}

/// The errors that \p Function has a part in, as the place or in a note.
std::vector<const CompilerError *> errorsOf(const FunctionDecl *Function,
                                            Unit &U) {
  std::vector<const CompilerError *> Errors = U.errors().unclaimed();
  auto IsAt = [&](const CompilerError &Each) {
    return Each.location() == Function->getLocation();
  };
  llvm::erase_if(Errors, [&](const CompilerError *Error) {
    return !IsAt(*Error) && llvm::none_of(Error->Notes, IsAt);
  });
  return Errors;
}

/// Whether a call could mean both \p Function, which is no redeclaration, and
/// the toolkit's.
bool isAmbiguous(const FunctionDecl *Function, Unit &U) {
  if (llvm::any_of(errorsOf(Function, U), [](const CompilerError *Error) {
        return Error->id() == diag::err_ovl_ambiguous_call ||
               Error->id() == diag::err_ovl_ambiguous_oper_binary ||
               Error->id() == diag::err_ovl_ambiguous_oper_unary;
      }))
    return true;
  // The toolkit's is hidden, unless lookup by argument finds it.
  bool SeesBoth =
      Function->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      llvm::any_of(Function->parameters(), [](const ParmVarDecl *Parameter) {
        QualType Type = Parameter->getType().getNonReferenceType();
        return Type->getPointeeOrArrayElementType()->isRecordType();
      });
  return SeesBoth &&
         llvm::any_of(U.nodes().statements<DeclRefExpr>(),
                      [&](const auto &Use) {
                        return declaresSameEntity(Use->getDecl(), Function) &&
                               !Use->hasQualifier();
                      });
}

bool isRedeclaration(const Fallback &Own) {
  return Own.Function->getDeclContext()
             ->getRedeclContext()
             ->isTranslationUnit() &&
         llvm::join(parametersOf(Own.Function), ", ") ==
             Own.Rows.front().Parameters;
}

std::vector<Fallback> findFallbacks(Unit &U) {
  std::vector<Fallback> Found;
  for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
    if (!Function->getLexicalDeclContext()
             ->getRedeclContext()
             ->isFileContext() ||
        isa<CXXMethodDecl>(Function) || Function->isImplicit() ||
        Function->getTemplatedKind() != FunctionDecl::TK_NonTemplate)
      continue;
    Fallback Next{Function->getLocation(), Function, rivalOf(Function), {}};
    if (Next.Rows.empty() || !isInPlay(Next.Rows.front(), U) ||
        !(isRedeclaration(Next) || isAmbiguous(Function, U)))
      continue;
    if (Function->getLocation().isFileID()) {
      const RawToken &Body = endOfSignature(Function, U).next();
      if (!Body.is("{") || !Body.Partner)
        continue;
      Next.Tokens = {&U.tokenAt(startOf(Function, U)), Body.Partner + 1};
    } else if (!Function->isThisDeclarationADefinition()) {
      continue;
    }
    Found.push_back(Next);
  }
  return Found;
}

/// Makes \p Own another overload than clang's, and the better one.
Fix preferForClang(const Fallback &Own, const Unit &U) {
  if (Own.Tokens.empty())
    return Fix(U);
  return Fix(U).insertLinesBefore(
      Own.Tokens.front().Loc,
      "#ifdef __CUDA__\n__attribute__((enable_if(true, \"\")))\n#endif");
}

class FallbackRedefinition : public Check {
public:
  using Check::Check;

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CPlusPlus;
  }

  void analyze(Unit &U) override {
    std::vector<Fallback> All = findFallbacks(U);
    for (const Fallback &Own : All)
      judge(Own, All, U);
  }

private:
  void judge(const Fallback &Own, ArrayRef<Fallback> All, Unit &U) {
    const FunctionDecl *Function = Own.Function;
    auto Clashes = [&](const Variant &Each) {
      // clang lets a host function stand beside one for the device alone.
      bool NeedsHostVersion = Each.Chain.Compiler == Driver::Clang &&
                              spaceOf(Function) == Space::Host;
      if (Each.Chain.Compiler == Driver::Clang &&
          Function->hasAttr<EnableIfAttr>())
        return false;
      return isDefinedFor(Own.Rows, Each,
                          U.language().CUDA && !NeedsHostVersion);
    };
    std::string Name = Function->getNameAsString();
    Fix Repair = guardFallback(Own, All, U);
    if (!isRedeclaration(Own)) {
      Repair.risks(
          "other files may call the project's function by its full name");
      if (llvm::any_of(userTokens(U, Name), [](const RawToken *Use) {
            return Use->previous().is("::") &&
                   Use->previous().previous().isIdentifier() &&
                   !Use->previous().previous().is("return");
          }))
        Repair.abandon();
    }
    // There clang has a definition, and cannot compile a call of it.
    const Reach &Who = U.reach();
    VariantMask Clashing = Who.maskOf(Clashes);
    VariantMask StillNeeding = Clashing & Who.maskOf([&](const Variant &Each) {
      return Own.Rows.back().From == Definition::Header::Pascal &&
             Each.Which == Side::Device &&
             Each.Arch.Number * 10 < Own.Rows.back().Architecture;
    });
    Clashing.reset(StillNeeding);
    SourceLocation At = U.sources().getFileLoc(Own.Loc);
    if ((Clashing & Who.spokenFor()).anyCommon(Who.compiling(Own.Loc)))
      report(At,
             "the toolkit defines '" + Name +
                 "' too, for a release or an architecture that compiles this",
             Feature::None)
          .onlyIn(Clashing)
          .fix(Repair);
    else
      report(At,
             "clang defines '" + Name +
                 "' also for the architectures that lack it",
             Feature::None)
          .onlyIn(StillNeeding)
          .fix(preferForClang(Own, U));

    Variant Parser = *U.View;
    Parser.Chain = ownClangWith(releaseOfNumber(parsedToolkit(U)));
    if (!parsedToolkit(U) || Clashes(Parser))
      for (const CompilerError *Error : errorsOf(Function, U))
        U.errors().claim(*Error);
  }
};

} // namespace
CUPORT_DEFINE_CHECK(FallbackRedefinition)
} // namespace cuport
