#include "Source/Check.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/DeclarationHead.h"

using namespace clang;

namespace cuport {
namespace {

class DeviceVariadic : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const auto *Function : U.nodes().declarations<FunctionDecl>())
      if (Function->isVariadic() && Function->isFirstDecl() &&
          !Function->isImplicit() && !isInstantiated(Function) &&
          writtenSpaceOf(Function).value_or(Space::Host) != Space::Host &&
          !(Function->isExternC() && Function->getName() == "printf"))
        report(Function->getLocation(),
               "device function '" + Function->getNameAsString() +
                   "' takes C-style variadic arguments",
               Feature::DeviceVariadicFunctions)
            .fix(toParameterPack(U, Function)
                     .risks("the function becomes a template"));

    // Older releases of clang leave no expression behind, only the error.
    constexpr llvm::StringLiteral Reads =
        "va_arg is used in device code; take a parameter pack instead";
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_va_arg_in_device})) {
      U.errors().claim(*Error);
      report(U.sources().getExpansionLoc(Error->location()), Reads,
             Feature::DeviceVaArg);
    }
    if (!U.language().CUDAIsDevice)
      return;
    for (const auto &Read : U.nodes().statements<VAArgExpr>())
      if (spaceOf(Read.Function) != Space::Host)
        report(U.sources().getExpansionLoc(Read->getBeginLoc()), Reads,
               Feature::DeviceVaArg);
  }

private:
  /// For a function that ignores the arguments, and is only ever called.
  static Fix toParameterPack(const Unit &U, const FunctionDecl *Function) {
    Fix Repair(U);
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    DeclarationHead Head(U, Function->getLocation());
    SourceRange Body = Head.body();
    if (!Function->doesThisDeclarationHaveABody() || Body.isInvalid() ||
        Function->getMostRecentDecl() != Function || Function->isExternC() ||
        Function->getTemplatedKind() != FunctionDecl::TK_NonTemplate ||
        Function->getFriendObjectKind() || enclosingFunction(Function) ||
        Function->getLocation().isMacroID() ||
        Function->hasAttr<FormatAttr>() || (Method && Method->isVirtual()) ||
        !Head.firstSpecifier() ||
        // An ellipsis is the last resort among overloads, and a pack is not.
        !Function->getDeclContext()
             ->getRedeclContext()
             ->lookup(Function->getDeclName())
             .isSingleResult())
      return Repair;
    for (const RawToken &Token : tokensInside(U.tokenAt(Body.getBegin())))
      if (Token.Text.contains_insensitive("va_") || Token.is("static"))
        return Repair;
    for (const auto &Reference : U.nodes().statements<DeclRefExpr>())
      if (Reference->getDecl() == Function &&
          !(Reference.Parent && Reference.Parent->Parent &&
            isa<CallExpr>(Reference.Parent->Parent->Statement) &&
            cast<CallExpr>(Reference.Parent->Parent->Statement)
                    ->getDirectCallee() == Function))
        return Repair;

    // getEllipsisLoc() answers for the first function that had this type.
    FunctionTypeLoc Signature = Function->getFunctionTypeLoc();
    const RawToken &Ellipsis = U.tokenAt(Signature.getRParenLoc()).previous();
    if (!Ellipsis.is("..."))
      return Repair;
    bool HasComma = Ellipsis.previous().is(",") || Ellipsis.previous().is("(");
    return Repair
        .insertLinesBefore(Head.firstSpecifier()->Loc,
                           "template <typename... Ignored>")
        .insertBefore(Ellipsis.Loc, HasComma ? "Ignored" : ", Ignored");
  }
};

} // namespace
CUPORT_DEFINE_CHECK(DeviceVariadic)
} // namespace cuport
