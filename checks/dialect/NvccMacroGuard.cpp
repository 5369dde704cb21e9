#include "Source/Check.h"
#include "Toolchain/PredefinedMacros.h"
#include "dialect/BranchContents.h"
#include "dialect/ClangAsHost.h"
#include "dialect/GuardRewrite.h"

using namespace clang;

namespace cuport {
namespace {

bool namesClang(StringRef Name) {
  return Name.contains_insensitive("clang") || Name == "__CUDA__";
}

/// The branch of \p Test's conditional that clang took, or null.
const Directive *takenFrom(const Directive &Test) {
  const Directive *Branch = &Test;
  while (Branch && !Branch->Taken)
    Branch = Branch->NextBranch;
  return Branch;
}

/// The variants of clang that go the way of this parse at \p Test, while nvcc
/// goes the other way in their place.
VariantMask partingFromNvcc(const Directive &Test, const Reach &Who) {
  VariantMask Parting(Who.variants().size());
  auto Holds = [&](size_t Index) -> std::optional<bool> {
    const TestReading *Read = Who.readingOf(Test, Index);
    return Read && Read->Value ? std::optional(*Read->Value != 0)
                               : std::nullopt;
  };
  for (auto [Index, Each] : llvm::enumerate(Who.variants()))
    Parting[Index] = Each.Chain.Compiler == Driver::Clang &&

                     Holds(Index) == Test.Taken &&
                     Holds(Who.nvccTwinOf(Index)) == !Test.Taken;
  return Parting;
}

VariantMask withNewestToolkit(const Reach &Who) {
  VersionTuple Newest;
  for (const Variant &Each : Who.variants())
    if (Each.Chain.Compiler == Driver::Clang)
      Newest = std::max(Newest, Each.Chain.Cuda);
  return Who.maskOf(VariantSet::fromToolkit(Newest));
}

/// Whether this conditional, or one around it, has a thought for clang.
bool handlesClang(const Directive &Test, const LexedFile &File) {
  const Directive *Last = &Test;
  while (Last->NextBranch && Last->NextBranch->opensBranch())
    Last = Last->NextBranch;
  return File.isGuardedBy(Last->last().end(), namesClang) ||
         llvm::any_of(
             BranchContents(takenFrom(Test)).Tokens, [](const RawToken &Token) {
               return Token.Within && Token.Within->opensBranch() &&
                      (Token.is("__CUDA__") || Token.is("__CUDACC__") ||
                       Token.is("CUDA_VERSION") || Token.is("CUDART_VERSION"));
             });
}

/// The errors that come of clang taking the branch \p Clang and not \p Nvcc.
class Consequences {
public:
  Consequences(const BranchContents &Nvcc, const BranchContents &Clang, Unit &U)
      : Nvcc(Nvcc), Clang(Clang), U(U) {}

  /// Whether some error shows that the code cannot do without nvcc's branch.
  bool exist() const {
    return llvm::any_of(U.errors().all(), [&](const CompilerError &Error) {
      return missesDeclaration(Error) ||
             (Error.note(diag::note_previous_definition) &&
              Clang.holds(Error.location()));
    });
  }

  void claim() const {
    if (!Clang.Tokens.empty())
      U.errors().claimWithin(
          {Clang.Tokens.front().Loc, Clang.Tokens.back().Loc});
    for (const CompilerError *Error : U.errors().unclaimed())
      if (missesDeclaration(*Error) || missesExecutionSpace(*Error))
        U.errors().claim(*Error);
  }

private:
  bool missesDeclaration(const CompilerError &Error) const {
    if (Error.id() != diag::err_undeclared_var_use &&
        Error.id() != diag::err_unknown_typename)
      return false;
    StringRef Name = Error.text(0);
    return !Name.starts_with("__") && !Clang.spells(Name) &&
           llvm::any_of(Nvcc.Tokens, [&](const RawToken &Token) {
             const RawToken &Before = Token.previous();
             return Token.is(Name) && Before.isIdentifier() &&
                    !Before.is("return");
           });
  }

  bool missesExecutionSpace(const CompilerError &Error) const {
    if (!Nvcc.HasSpaces || (Error.id() != diag::err_ref_bad_target &&
                            !Error.note(diag::note_ovl_candidate_bad_target)))
      return false;
    return llvm::any_of(Error.Notes, [&](const CompilerError &Note) {
      return U.isUserCode(Note.location()) &&
             lostAnnotation(U.sources().getExpansionLoc(Note.location()));
    });
  }

  /// Whether the function named at \p Name is declared with the branch's
  /// macros.
  bool lostAnnotation(SourceLocation Name) const {
    for (const RawToken *Token = &U.tokenAt(Name);
         !Token->IsFirst && !Token->Within &&
         !StringRef(";{}").contains(Token->Text);
         Token = &Token->previous())
      if (llvm::is_contained(Nvcc.Defined, Token->Text))
        return true;
    return Clang.holds(Name);
  }

  const BranchContents &Nvcc, &Clang;
  Unit &U;
};

/// What a test asks about.
struct Question {
  Question(const TestReading &Reading, const Unit &U) {
    for (const TestReading::Name &Read : Reading.Names) {
      // A command that defines them for clang has dealt with it.
      if (isNvccMacro(Read.Text) &&
          !U.preprocessor().isMacroDefined(Read.Text)) {
        Macros.push_back(&Read);
        Version |= isNvccVersionMacro(Read.Text) && !Read.IsAskedAbout;
      }
      Clang |= namesClang(Read.Text);
      Nvcc |= Read.Text == "__NVCC__";
      Cuda |= Read.Text == "__CUDACC__";
    }
  }

  std::vector<const TestReading::Name *> Macros;
  bool Clang = false, Nvcc = false, Cuda = false, Version = false;
};

/// Whether a test that goes another way under clang was meant to be about CUDA
/// or its toolkit, and not about nvcc.
bool meansCuda(const Directive &Test, const Question &Asks,
               const BranchContents &Nvcc, const BranchContents &Clang,
               const Unit &U) {
  if (Nvcc.NeedsNvcc || (Nvcc.NamesNvcc && !Nvcc.HasSpaces))
    return false;
  if (!Asks.Nvcc && (Asks.Version || Nvcc.spells("__CUDACC_VER_MAJOR__")))
    return Nvcc.HasSubstance || (Nvcc.Defined.empty() && Clang.HasSubstance);
  // Code that knows of both macros means the difference.
  bool KnowsBoth =
      Asks.Cuda || Asks.Version ||
      U.fileAt(Test.Hash->Loc).isGuardedBy(Test.Hash->Loc, [](StringRef Name) {
        return Name == "__CUDACC__";
      });
  return !(Asks.Nvcc && KnowsBoth) && Nvcc.UsesCuda &&
         (Nvcc.HasSpaces ? !Clang.HasSpaces : !Clang.UsesCuda) &&
         !(Nvcc.UsesCacheHints && Clang.HasSubstance);
}

class NvccMacroGuard : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const ClangAsHost &Found : findClangAsHost(U))
      report(Found.Where,
             "nvcc defines '__clang__' too when clang is its host compiler, "
             "and then takes the code that is for clang",
             Feature::None)
          .onlyIn(Found.Affected)
          .note(Found.Refused->Loc, "nvcc refuses this")
          .fix(Found.Repair);
    if (U.View->Chain.Compiler == Driver::Nvcc)
      return;
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives()) {
        if (!Line.opensBranch() || !Line.wasEvaluated())
          continue;
        if (!cudaccValues(Line).empty())
          checkCudaccValue(Line, U);
        else
          checkTest(Line, *File, U);
      }

    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_undeclared_var_use}))
      if (isNvccVersionMacro(Error->text(0)))
        reportVersionInCode(*Error, U);
  }

private:
  void checkCudaccValue(const Directive &Test, Unit &U) {
    const MacroInfo *Macro = U.preprocessor().getMacroInfo(
        U.preprocessor().getIdentifierInfo("__CUDACC__"));
    if (Macro && !Macro->tokens_empty())
      return;
    report(cudaccValues(Test).front()->Loc,
           "clang defines '__CUDACC__' without a value; test it with defined",
           Feature::NvccMacros)
        .fix(rewriteCudaccValues(Test, U));
    U.errors().claimWithin(Test.range());
    BranchContents Nvcc(&Test), Clang(takenFrom(Test));
    Consequences(Nvcc, Clang, U).claim();
  }

  void checkTest(const Directive &Test, const LexedFile &File, Unit &U) {
    const Reach &Who = U.reach();
    const TestReading *Reading = Who.readingOf(Test, Reach::Parsed);
    if (!Reading)
      return;
    Question Asks(*Reading, U);
    if (Asks.Macros.empty() || Asks.Clang || handlesClang(Test, File))
      return;
    VariantMask Parting = partingFromNvcc(Test, Who);
    // A workaround for some old releases is not meant for clang.
    if (!Parting.anyCommon(withNewestToolkit(Who)))
      return;
    BranchContents Nvcc(
        branchTakenBy(Who.nvccTwinOf(Parting.find_last()), Test, U));
    BranchContents Clang(takenFrom(Test));
    Consequences Errors(Nvcc, Clang, U);
    // cuport-cuda-macro-clash has the stand-ins for __host__ and its kin.
    if (Clang.DefinesCudaMacro || !(Clang.Fails || Errors.exist() ||
                                    meansCuda(Test, Asks, Nvcc, Clang, U)))
      return;

    bool OnlyAnnotates = !Asks.Version && Nvcc.HasSpaces &&
                         Nvcc.Defined == Clang.Defined &&
                         Nvcc.onlyAnnotates() && Clang.onlyAnnotates();
    const Directive *Reported = nullptr;
    for (const TestReading::Name *Read : Asks.Macros) {
      // The test may reach the macro through a definition of the user's.
      bool IsUsers = U.isUserCode(Read->Loc);
      const Directive *Line = IsUsers ? U.tokenAt(Read->Loc).Within : &Test;
      if (Line == Reported)
        continue;
      Reported = Line;
      Hazard &Found = report(IsUsers ? Read->Loc : Test.Hash->Loc,
                             message(Read->Text), Feature::NvccMacros);
      Found.onlyIn(Parting).fix(rewriteNvccMacros(*Line, U).reliesOn(
          OnlyAnnotates, "clang will compile the other branch"));
      if (!Clang.Tokens.empty())
        Found.Misleads = {Clang.Tokens.front().Loc, Clang.Tokens.back().Loc};
      if (Line != &Test)
        Found.note(Test.Hash->Loc, "this test goes the other way under clang");
    }
    Errors.claim();
  }

  static std::string message(StringRef Macro) {
    StringRef Taken = isNvccVersionMacro(Macro) ? "for the oldest CUDA"
                      : Macro == "__NVCC__" ? "that is not for CUDA"
                                            : "for an nvcc without that option";
    return ("clang does not define '" + Macro + "', so it takes the code " +
            Taken)
        .str();
  }

  void reportVersionInCode(const CompilerError &Error, const Unit &U) {
    const RawToken &Macro = U.tokenAt(Error.location());
    // A definition is rewritten whole, as it is for the tests that use it.
    Fix Repair = Macro.Within ? rewriteNvccMacros(*Macro.Within, U)
                              : rewriteVersion(Macro, U);
    report(Error, "clang does not define '" + Error.text(0) + "'",
           Feature::NvccMacros)
        .fix(Repair.risks(
            "the runtime's version takes the place of the compiler's"));
  }
};

} // namespace
CUPORT_DEFINE_CHECK(NvccMacroGuard)
} // namespace cuport
