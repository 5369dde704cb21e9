#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Reach/Guards.h"
#include "toolkit/ApiCheck.h"
#include "toolkit/ToolkitIncludes.h"

#include "llvm/ADT/StringSwitch.h"

#include <set>

using namespace clang;

namespace cuport {
namespace {

bool isFromTimeHeader(StringRef Name) {
  static const std::set<StringRef> Names = {"CLOCKS_PER_SEC",
                                            "CLOCK_BOOTTIME",
                                            "CLOCK_MONOTONIC",
                                            "CLOCK_MONOTONIC_COARSE",
                                            "CLOCK_MONOTONIC_RAW",
                                            "CLOCK_PROCESS_CPUTIME_ID",
                                            "CLOCK_REALTIME",
                                            "CLOCK_REALTIME_COARSE",
                                            "CLOCK_THREAD_CPUTIME_ID",
                                            "TIMER_ABSTIME",
                                            "TIME_UTC",
                                            "asctime",
                                            "asctime_r",
                                            "clock",
                                            "clock_getres",
                                            "clock_gettime",
                                            "clock_nanosleep",
                                            "ctime",
                                            "ctime_r",
                                            "difftime",
                                            "gmtime",
                                            "gmtime_r",
                                            "itimerspec",
                                            "localtime",
                                            "localtime_r",
                                            "mktime",
                                            "nanosleep",
                                            "strftime",
                                            "strptime",
                                            "time",
                                            "timegm",
                                            "timer_create",
                                            "timer_delete",
                                            "timer_settime",
                                            "timespec_get",
                                            "tm",
                                            "tzset"};
  return Names.count(Name);
}

/// The name that \p Error misses, if it is about one.
StringRef missingName(const CompilerError &Error, const Unit &U) {
  switch (Error.id()) {
  case diag::err_ovl_no_viable_function_in_call:
    return Error.text(0) == "clock" ? "clock" : "";
  case diag::err_ref_bad_target:
    return Error.text(2) == "clock" ? "clock" : "";
  case diag::err_typecheck_decl_incomplete_type:
  case diag::err_incomplete_member_access:
  case diag::err_field_incomplete_or_sizeless:
    for (unsigned Index : {0, 1})
      if (QualType Type = Error.type(Index); !Type.isNull())
        if (const TagDecl *Tag = Type->getAsTagDecl())
          return Tag->getName();
    return "";
  case diag::err_undeclared_var_use:
  case diag::err_unknown_typename:
    return Error.text(0);
  case diag::err_no_member:
  case diag::err_typename_nested_not_found:
    // "::time", but not a member or "std::time", which nvcc lacks too.
    if (const RawToken &Scope = U.tokenAt(Error.location()).previous();
        Scope.is("::") && !Scope.previous().is("std") &&
        (!Scope.previous().isIdentifier() ||
         Scope.previous().end() != Scope.Loc))
      return Error.text(0);
    return "";
  default:
    return "";
  }
}

/// The header to include for a name that clang's own headers declare in \p
/// File.
StringRef headerFromClang(StringRef File) {
  return llvm::StringSwitch<StringRef>(llvm::sys::path::filename(File))
      .Case("stdint.h", "stdint.h")
      .Case("stdint-uintn.h", "stdint.h")
      .Case("stdint-least.h", "stdint.h")
      .Case("cuda.h", "cuda.h")
      .Case("math_constants.h", "math_constants.h")
      .Case("curand.h", "curand.h")
      .Default("");
}

class ImplicitInclude : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    for (const MissingInclude &Gap : findMissingIncludes(U))
      reportIn(Gap.Affected, Gap.Where, Gap.Message).fix(Gap.Repair);
    if (!U.language().CUDA)
      return;
    findWhatNvccIncludes(U);
    findDeviceAllocations(U);
    if (!U.builtByNvcc())
      findWhatClangIncludes(U);
  }

private:
  void findWhatNvccIncludes(Unit &U) {
    for (const CompilerError *Error : U.errors().unclaimed()) {
      SourceLocation Loc = Error->location();
      StringRef Name = Loc.isValid() ? missingName(*Error, U) : "";
      StringRef Header;
      if (isFromTimeHeader(Name) && !wasIncluded("time.h", Loc, U) &&
          isUsedAsDeclared(Name, *Error, U))
        Header = "<time.h>";
      // nvcc includes this one for the device side alone.
      else if (Name == "assert" && onlyDeviceReads(U, Loc))
        Header = "<assert.h>";
      else
        continue;
      report(*Error,
             "'" + Name + "' needs " + Header +
                 ", which nvcc includes unasked and clang does not",
             Feature::NvccImplicitHeaders)
          .fix(Fix(U).addInclude(U.nearestUserCode(Loc), Header));
    }
  }

  /// clang defines new and delete for the device in its own <new>. Without
  /// that, the calls are left for ptxas to reject.
  void findDeviceAllocations(const Unit &U) {
    auto Judge = [&](const Position &Use, const FunctionDecl *Operator) {
      Space Where = spaceOf(Use.Function);
      bool IsEmitted = Where == Space::Kernel ||
                       (Where == Space::Device && Use.Function->isUsed());
      SourceLocation Loc = Use.Statement->getBeginLoc();
      if (IsEmitted && Operator &&
          Operator->getMostRecentDecl()->isImplicit() && U.isUserCode(Loc))
        report(Loc,
               "new and delete in device code need <new> with clang, but not "
               "with nvcc",
               Feature::NvccImplicitHeaders)
            .fix(Fix(U).addInclude(Loc, "<new>"));
    };
    for (const auto &Use : U.nodes().statements<CXXNewExpr>())
      Judge(Use, Use->getOperatorNew());
    for (const auto &Use : U.nodes().statements<CXXDeleteExpr>())
      Judge(Use, Use->getOperatorDelete());
  }

  /// A variable called "time" that is out of scope is a different mistake.
  static bool isUsedAsDeclared(StringRef Name, const CompilerError &Error,
                               const Unit &U) {
    const RawToken &Use = U.tokenAt(Error.location());
    return Error.id() != diag::err_undeclared_var_use || Use.next().is("(") ||
           isUppercase(Name.front()) || Name == "tm" || Name == "itimerspec";
  }

  static bool wasIncluded(StringRef Name, SourceLocation Use, const Unit &U) {
    return llvm::any_of(U.log().Inclusions, [&](const Inclusion &Include) {
      return Include.Name == Name &&
             U.sources().isBeforeInTranslationUnit(Include.Hash, Use);
    });
  }

  void findWhatClangIncludes(const Unit &U) {
    const SourceManager &SM = U.sources();
    for (TypedefTypeLoc Use : U.nodes().types<TypedefTypeLoc>()) {
      const TypedefNameDecl *Alias = Use.getTypePtr()->getDecl();
      checkUse(Use.getNameLoc(), Alias->getName(), Alias->getLocation(), U);
    }
    for (Site<DeclRefExpr> Use : U.nodes().statements<DeclRefExpr>()) {
      const ValueDecl *Used = Use->getDecl();
      if (!Used->getIdentifier())
        continue;
      checkUse(Use->getLocation(), Used->getName(), Used->getLocation(), U);
      if (Used->getName() == "printf" && U.isUserCode(Use->getLocation()) &&
          SM.isInSystemHeader(Used->getLocation()) &&
          llvm::none_of(U.log().Inclusions,
                        [](const Inclusion &Include) {
                          return Include.Name == "stdio.h";
                        }) &&
          isReadByNvcc(Use->getLocation(), U))
        reportHeader(Use->getLocation(), "printf", "stdio.h", U);
    }
    for (const Expansion &Use : U.log().Expansions)
      if (Use.Macro)
        checkUse(Use.Range.getBegin(), Use.Name, Use.Macro->getDefinitionLoc(),
                 U);
  }

  /// Whether nvcc's host side comes to \p Use, and reads it as clang does.
  static bool isReadByNvcc(SourceLocation Use, const Unit &U) {
    const Reach &Who = U.reach();
    // As in `#if defined(__clang__) && CUDA_VERSION >= 12000`.
    const Directive *Line = U.tokenAt(Use).Within;
    if (Line && llvm::any_of(Line->Operands, [](const RawToken &Operand) {
          const PredefinedMacro *Row = predefinedMacro(Operand.Text);
          return Row && (Row->namesCompiler() || Operand.is("__CUDA_ARCH__"));
        }))
      return false;
    return !onlyDeviceReads(U, Use) &&
           Who.isCompiledBy(Feature::ClangImplicitHeaders, Use);
  }

  void checkUse(SourceLocation Use, StringRef Name, SourceLocation Declared,
                const Unit &U) {
    const SourceManager &SM = U.sources();
    if (Use.isInvalid() || Declared.isInvalid())
      return;
    auto [Known, IsNew] =
        MissingHeaders.try_emplace(SM.getFileID(SM.getExpansionLoc(Declared)));
    if (IsNew)
      Known->second = missingHeader(Known->first, U);
    if (!Known->second.empty() && U.isUserCode(Use) &&
        U.tokenAt(Use).is(Name) && isReadByNvcc(Use, U))
      reportHeader(Use, Name, Known->second, U);
  }

  /// What to include for \p File, when only clang's own headers lead to it.
  static StringRef missingHeader(FileID File, const Unit &U) {
    const SourceManager &SM = U.sources();
    OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
    StringRef Header = Entry ? headerFromClang(Entry->getName()) : "";
    if (Header.empty() || U.isUserCode(SM.getLocForStartOfFile(File)))
      return "";
    // The command line's -include counts as the user's, but for clang's own.
    bool IsAskedFor =
        llvm::any_of(U.log().Inclusions, [&](const Inclusion &Include) {
          bool IsUsers = U.isUserCode(Include.Hash) ||
                         !SM.getFileEntryForID(SM.getFileID(Include.Hash));
          return IsUsers && Include.File &&
                 !StringRef(Include.Name).contains("__clang_cuda") &&
                 U.log().reaches(*Include.File, *Entry);
        });
    return IsAskedFor ? "" : Header;
  }

  void reportHeader(SourceLocation Use, StringRef Name, StringRef Header,
                    const Unit &U) {
    const RawToken &Token = U.tokenAt(Use);
    // nvcc reads an unknown name in a conditional as 0, and builds.
    bool IsSilent = Token.Within && Token.Within->opensBranch();
    report(Use,
           "'" + Name + "' needs <" + Header +
               ">, which clang includes unasked and nvcc does not",
           Feature::ClangImplicitHeaders)
        .fix(Fix(U)
                 .addInclude(Use, ("<" + Header + ">").str())
                 .reliesOn(!IsSilent, "nvcc took the name as 0, and may now "
                                      "take another branch"));
  }

  llvm::DenseMap<FileID, StringRef> MissingHeaders;
};

} // namespace
CUPORT_DEFINE_CHECK(ImplicitInclude)
} // namespace cuport
