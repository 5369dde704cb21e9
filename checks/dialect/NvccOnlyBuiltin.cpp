#include "Source/Check.h"
#include "Source/Syntax/Declarations.h"
#include "Source/Syntax/Statements.h"
#include "dialect/CacheHints.h"
#include "dialect/IndexCopies.h"

using namespace clang;

namespace cuport {
namespace {

/// Built-ins for which cuport has no replacement to offer.
bool isOtherBuiltin(StringRef Name) {
  for (StringRef Prefix : {"__nv_atomic_", "__NV_ATOMIC_", "__NV_THREAD_SCOPE_",
                           "__nv_is_extended_", "__nv_aligned_device_malloc",
                           "__nv_bswap", "__fadd2_r", "__fmul2_r", "__ffma2_r"})
    if (Name.starts_with(Prefix))
      return true;
  return false;
}

/// The name that \p Error finds no fitting declaration of.
StringRef unresolvedName(const CompilerError &Error) {
  return llvm::is_contained<unsigned>(
             {diag::err_undeclared_var_use, diag::err_no_member,
              diag::err_ovl_no_viable_function_in_call},
             Error.id())
             ? Error.text(0)
             : "";
}

class NvccOnlyBuiltin : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    findCacheHints(U);
    findManagedVariables(U);
    for (const CompilerError *Error : U.errors().unclaimed()) {
      if (StringRef Name = unresolvedName(*Error); isOtherBuiltin(Name))
        report(*Error, "clang has no '" + Name + "'; only nvcc provides it",
               Feature::NvccBuiltins);
      for (const RawToken *Index : copiedIndices(*Error, U)) {
        report(Index->Loc,
               "'" + Index->Text + "' is used as a " + indexType(*Index) +
                   ", but in clang it is a stand-in that cannot be copied",
               Feature::NvccBuiltins)
            .fix(convertIndex(*Index, U));
        U.errors().claim(*Error);
      }
    }
  }

private:
  void findCacheHints(Unit &U) {
    std::map<StringRef, std::vector<SourceLocation>> Uses;
    for (const CompilerError *Error : U.errors().unclaimed())
      if (StringRef Name = unresolvedName(*Error); cacheHintFeature(Name)) {
        U.errors().claim(*Error);
        Uses[Name].push_back(Error->location());
      }
    // The clang that parses may have what an older target lacks.
    if (U.targets(Feature::CommonCacheHints))
      for (Site<DeclRefExpr> Use : U.nodes().statements<DeclRefExpr>()) {
        const ValueDecl *Used = Use->getDecl();
        if (Used->getIdentifier() && cacheHintFeature(Used->getName()) &&
            fileNameOf(Used) == "__clang_cuda_intrinsics.h" &&
            !isProvidedFor(Use->getLocation(), *Used, U))
          Uses[Used->getName()].push_back(Use->getLocation());
      }

    for (const auto &[Name, Places] : Uses) {
      Shim Definition = cacheHintDefinition(Name);
      for (SourceLocation Use : Places)
        report(Use, "clang's CUDA headers lack '" + Name + "'",
               *cacheHintFeature(Name))
            .fix(Fix(U).addShim(Definition, Use, Places));
    }
  }

  /// Whether the code already has an answer for a clang that lacks it.
  bool isProvidedFor(SourceLocation Use, const NamedDecl &Builtin,
                     const Unit &U) {
    if (!U.isUserCode(Use))
      return true;
    auto [Known, IsNew] = Provided.try_emplace(Builtin.getName());
    if (IsNew)
      for (const LexedFile *File : U.userFiles())
        for (const RawToken &Token : File->tokens())
          if (Token.is(Builtin.getName()) &&
              U.reach().dependsOnCompiler(Token.Loc) &&
              Token.previous().isIdentifier() && !Token.previous().is("return"))
            Known->second = true;
    return Known->second;
  }

  void findManagedVariables(Unit &U) {
    const SourceManager &SM = U.sources();
    for (const Expansion &Use : U.log().Expansions) {
      if (Use.Name != "__managed__" || !Use.Macro ||
          U.isUserCode(Use.Macro->getDefinitionLoc()))
        continue;
      SourceLocation Begin = SM.getExpansionLoc(Use.Range.getBegin());
      report(Begin,
             "clang ignores '__managed__', so host and device do not share "
             "this variable; allocate it with cudaMallocManaged",
             Feature::ManagedVariables);
      const RawToken &End = endOfStatement(U.tokenAt(Begin));
      for (const CompilerError *Error :
           U.errors().unclaimed({diag::err_ref_bad_target}))
        if (const auto *Variable = dyn_cast_or_null<VarDecl>(Error->decl(2)))
          if (SM.isPointWithin(SM.getExpansionLoc(Variable->getLocation()),
                               Begin, End.Loc))
            U.errors().claim(*Error);
    }
  }

  llvm::StringMap<bool> Provided;
};

} // namespace
CUPORT_DEFINE_CHECK(NvccOnlyBuiltin)
} // namespace cuport
