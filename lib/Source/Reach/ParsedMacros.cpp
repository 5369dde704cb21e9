#include "Source/Reach/ParsedMacros.h"

#include "Source/Unit.h"

#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

const MacroInfo *systemMacro(const Unit &U, StringRef Name,
                             SourceLocation Loc) {
  const Preprocessor &PP = U.preprocessor();
  auto Known = PP.getIdentifierTable().find(Name);
  if (Known == PP.getIdentifierTable().end())
    return nullptr;
  // A disguise's directives stand in the user's files too.
  for (const MacroDirective *Step =
           PP.getLocalMacroDirectiveHistory(Known->second);
       Step; Step = Step->getPrevious()) {
    SourceLocation Where = Step->getLocation();
    // A shared parse is given some of the command's macros late.
    if (Where.isValid() && !U.sources().isWrittenInCommandLineFile(Where) &&
        (U.isExpandedInUserCode(Where) ||
         (Loc.isValid() && !U.sources().isBeforeInTranslationUnit(Where, Loc))))
      continue;
    const auto *Definition = dyn_cast<DefMacroDirective>(Step);
    return Definition ? Definition->getInfo() : nullptr;
  }
  return nullptr;
}

bool isFromCommand(const MacroInfo &Macro, const Unit &U) {
  return U.sources().isWrittenInCommandLineFile(Macro.getDefinitionLoc());
}

bool applies(const PredefinedMacro &Row, const Unit &U, SourceLocation Loc) {
  if (const MacroInfo *Own = systemMacro(U, Row.Name, Loc);
      Own && isFromCommand(*Own, U) && !Row.IsPassedByDriver)
    return false;
  return Row.Witnesses.empty() ||
         llvm::any_of(llvm::split(Row.Witnesses, ' '), [&](StringRef Witness) {
           return systemMacro(U, Witness, Loc);
         });
}

static unsigned numberOf(StringRef Name, const Unit &U) {
  const MacroInfo *Macro = systemMacro(U, Name, {});
  unsigned Number = 0;
  if (Macro && Macro->getNumTokens() == 1)
    llvm::to_integer(U.preprocessor().getSpelling(Macro->tokens().front()),
                     Number);
  return Number;
}

MacroSetting macroSettingOf(const Unit &U) {
  // Without libstdc++ to tell, the gcc of the oldest system that is supported.
  constexpr unsigned UsualGcc = 12;
  unsigned Gcc = numberOf("_GLIBCXX_RELEASE", U);
  // Code that clang builds needs both options from nvcc.
  auto Has = [&](StringRef Option) {
    return !U.builtByNvcc() || U.nvccOption(Option);
  };
  return {U.Plan, Has("extended-lambda"), Has("expt-relaxed-constexpr"),
          Gcc ? Gcc : UsualGcc};
}

unsigned parsedToolkit(const Unit &U) {
  return std::max(numberOf("CUDART_VERSION", U), numberOf("CUDA_VERSION", U));
}

Variant adoptParsedVariant(Unit &U) {
  unsigned Release = parsedToolkit(U);
  Toolchain Chain =
      ownClangWith(Release ? releaseOfNumber(Release) : AssumedToolkit);
  U.Plan.IsCuda = U.language().CUDA;
  std::optional<Architecture> Arch =
      Architecture::parse(U.preprocessor().getTargetInfo().getTargetOpts().CPU);
  if (!Arch)
    return U.Plan.variantsOf(Chain).front();
  U.Plan.Architectures = {*Arch};
  return {Chain, Side::Device, *Arch};
}

} // namespace cuport
