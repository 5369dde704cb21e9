#include "Analysis/ParseErrors.h"

#include "Analysis/Collect.h"
#include "Source/Reach/Reach.h"
#include "Source/Unit.h"

#include "clang/Tooling/Inclusions/StandardLibrary.h"

using namespace clang;

namespace cuport {

using Standing = ParseError::Standing;

/// After this many, errors are mostly echoes of the first.
static constexpr size_t MostErrors = 10;

static std::string messageOf(const CompilerError &Error, const Unit &U) {
  std::string Message = Error.stored().getMessage().str();
  if (Error.id() == diag::err_pp_file_not_found && Error.text(0) == "omp.h")
    Message += "; cuport parses with LLVM's headers, so install libomp-" +
               std::to_string(LLVM_VERSION_MAJOR) + "-dev";
  else if (Error.id() == diag::err_pp_file_not_found &&
           tooling::stdlib::Header::named("<" + Error.text(0).str() + ">"))
    Message += "; no C++ library with this standard header was found, so "
               "install g++ (in a conda environment, gxx)";
  else if (Error.id() == diag::err_pp_file_not_found)
    Message += "; add its folder to the command with -I, or build the project "
               "first if the header is generated";
  if (Error.id() == diag::err_unsupported_bom)
    Message += "; save the file as UTF-8";
  SourceLocation Loc = U.sources().getFileLoc(Error.location());
  if (Loc.isValid() && !U.isUserCode(Loc))
    Message = "in " + Loc.printToString(U.sources()) + ": " + Message;
  return Message;
}

/// The variants for which the headers of this parse are the evidence. What a
/// newer toolkit than the command's lacks stays away, and what an older one
/// lacks had not come yet.
static VariantMask judgedByTheseHeaders(const Unit &U) {
  const VariantPlan &Plan = U.Plan;
  VersionTuple Read = Plan.headersFor(U.View->Chain.Cuda);
  return U.reach().maskOf([&](const Variant &Each) {
    VersionTuple Cuda = Each.Chain.Cuda;
    if (Plan.Toolkits.empty())
      return true;
    VersionTuple Own = Plan.Toolkits.front();
    return Plan.headersFor(Cuda) == Read &&
           (Read == Own || (Read > Own ? Cuda >= Read : Cuda <= Read));
  });
}

/// Whether \p Error is about a header that may be a package of its own, which a
/// second toolkit was installed without.
static bool missesPackage(const CompilerError &Error, const Unit &U) {
  return Error.id() == diag::err_pp_file_not_found &&
         U.Plan.readsOtherToolkit(*U.View) &&
         !llvm::is_contained<StringRef>({"cub", "thrust", "cuda", "crt", "nv"},
                                        Error.text(0).split('/').first);
}

/// The first header that a second toolkit lacks, and that was read from yet
/// another one on the system's own include path; else empty.
static StringRef borrowedHeader(const Unit &U) {
  if (!U.Plan.readsOtherToolkit(*U.View))
    return "";
  static constexpr llvm::StringLiteral Mark = "cuda_runtime_api.h";
  ArrayRef<Inclusion> All = U.log().Inclusions;
  const Inclusion *Runtime = llvm::find_if(All, [](const Inclusion &Line) {
    return Line.File && Line.Name == Mark;
  });
  if (Runtime == All.end())
    return "";
  for (const Inclusion &Line : All) {
    StringRef Folder = Line.File ? Line.File->getName() : "";
    if (!Folder.consume_back(Line.Name) || !U.isUserCode(Line.Hash))
      continue;
    OptionalFileEntryRef Beside =
        U.sources().getFileManager().getOptionalFileRef((Folder + Mark).str());
    if (Beside && *Beside != *Runtime->File)
      return Line.Name;
  }
  return "";
}

/// A project may well refuse the first releases of a family that it supports.
static bool refusesWholeTarget(const VariantMask &Some, const Unit &U) {
  return llvm::any_of(U.Plan.Wanted.list(), [&](const Target &Whole) {
    return llvm::all_of(Whole.members(), [&](const Toolchain &Chain) {
      return Some.anyCommon(U.reach().maskOf(
          [&](const Variant &Each) { return Each.Chain == Chain; }));
    });
  });
}

static ParseError judge(const CompilerError &Error, StringRef Borrowed,
                        const Unit &U) {
  const Reach &Who = U.reach();
  SourceLocation Loc = U.nearestUserCode(Error.location());
  ParseError Result{placeOf(Loc, U.sources()), messageOf(Error, U)};
  bool IsDirective = Error.id() == diag::err_pp_hash_error;

  // After a fatal error, no part of the file has been judged.
  VariantMask Reaching = Who.spokenFor();
  if (Error.stored().getLevel() != DiagnosticsEngine::Fatal)
    Reaching &= Who.compiling(Error.location());
  VariantMask Judged = Reaching & judgedByTheseHeaders(U);

  StringRef Lacked = missesPackage(Error, U) ? Error.text(0) : Borrowed;
  if (!Lacked.empty()) {
    Result.Stands = Standing::Unparsed;
    Result.Message = "the installed CUDA " + U.View->Chain.Cuda.getAsString() +
                     " lacks '" + Lacked.str() + "'";
  } else if (U.Plan.isExact(*U.View)) {
    Result.Stands = Judged.none() ? Standing::Unreached
                    : IsDirective ? Standing::Certain
                                  : Standing::Clangs;
    Result.Affects = Who.targetsOf(Judged);
  } else if (IsDirective && U.isUserCode(Error.location())) {
    if (!refusesWholeTarget(Reaching, U))
      Result.Stands = Standing::Unreached;
  } else {
    Result.Stands = Reaching.none() ? Standing::Unreached : Standing::Unparsed;
    Result.Message = "it takes the headers of " + U.View->Chain.name();
    if (const Directive *Branch =
            Loc.isValid() ? U.fileAt(Loc).branchAt(Loc) : nullptr)
      Result.Where = placeOf(Branch->Hash->Loc, U.sources());
  }
  Result.IsMissingHeader = Error.id() == diag::err_pp_file_not_found;
  Result.IsSilenced = Loc.isValid() && U.isSilenced(Loc, RefusalCheck);
  return Result;
}

std::vector<ParseError> collectErrors(Unit &U) {
  std::vector<ParseError> Errors;
  if (U.errors().all().empty())
    return Errors;
  StringRef Borrowed = borrowedHeader(U);
  std::map<Standing, size_t> Counts;
  for (const CompilerError *Error : U.errors().unclaimed())
    if (ParseError Judged = judge(*Error, Borrowed, U);
        ++Counts[Judged.Stands] <= MostErrors)
      Errors.push_back(std::move(Judged));

  // With only nvcc to speak for, a check's word that nvcc differs from clang is
  // all that would stand between an error and a clean run.
  if (!Errors.empty() || U.View->Chain.Compiler != Driver::Nvcc ||
      llvm::any_of(U.hazards(),
                   [](const Hazard &Found) { return Found.Affected.any(); }))
    return Errors;
  for (const CompilerError &Error : U.errors().all())
    if (ParseError Judged = judge(Error, Borrowed, U);
        Judged.Stands == Standing::Clangs) {
      Judged.Stands = Standing::Explained;
      Errors.push_back(std::move(Judged));
    }
  return Errors;
}

} // namespace cuport
