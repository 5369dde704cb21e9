#include "Source/Check.h"
#include "dialect/CacheHints.h"
#include "dialect/Condition.h"
#include "dialect/GuardRewrite.h"

using namespace clang;

namespace cuport {
namespace {

bool namesClang(StringRef Name) {
  return Name.contains_insensitive("clang") || Name == "__CUDA__";
}

bool isSpace(StringRef Name) {
  return llvm::is_contained<StringRef>(
      {"__host__", "__device__", "__global__", "__shared__", "__constant__"},
      Name);
}

/// The tokens of a branch; none for a null one.
ArrayRef<RawToken> contents(const Directive *Branch) {
  if (!Branch || !Branch->NextBranch)
    return {};
  return {&Branch->last().next(), Branch->NextBranch->Hash};
}

/// What a branch shows of its purpose.
struct Contents {
  explicit Contents(const Directive *Branch) {
    for (const RawToken &Token : contents(Branch))
      read(Token);
  }

  bool UsesCuda = false, NeedsNvcc = false, Refuses = false;
  bool DefinesCudaMacro = false, UsesHints = false;
  /// Whether it has more than pragmas, and more than macro definitions too.
  bool HasSubstance = false, HasCode = false;
  SmallVector<StringRef> Defined;

private:
  void read(const RawToken &Token) {
    StringRef Line = Token.Within ? Token.Within->Name : "";
    StringRef Text = Token.Text;
    if (Line == "pragma" || Line == "warning")
      return;
    if (Token.Within && (Token.Within->opensBranch() || Line == "endif")) {
      UsesCuda |= Text == "__CUDA_ARCH__";
      return;
    }
    if (Line == "error") {
      Refuses = HasSubstance = true;
      return;
    }
    bool IsDefined = Line == "define" && Token.previous().is("define");
    if (IsDefined) {
      Defined.push_back(Text);
      DefinesCudaMacro |= isSpace(Text) || Text == "__forceinline__";
      NeedsNvcc |= Text.contains_insensitive("nvcc");
      UsesCuda |= Text.contains("CUDA") || Text.contains("GPU");
    }
    HasCode |= Line != "define";
    HasSubstance |= Line != "define" || (IsDefined && !definesPragma(Token));
    if (Line == "include")
      UsesCuda |= isCudaHeader(Token);
    else if (!IsDefined)
      UsesCuda |= isCudaName(Text);
    NeedsNvcc |= Text.starts_with("__nv_is_") ||
                 Text.starts_with("__nv_atomic") || Text == "__managed__" ||
                 Text == "__grid_constant__";
    UsesHints |= clangsWithout(Text).has_value();
  }

  static bool definesPragma(const RawToken &Name) {
    ArrayRef<RawToken> Line = Name.Within->Operands;
    return Name.Text.contains_insensitive("pragma") ||
           Name.Text.contains_insensitive("diag") ||
           llvm::any_of(Line, [](const RawToken &Token) {
             return Token.is("_Pragma") || Token.is("__pragma");
           });
  }

  static bool isCudaName(StringRef Text) {
    bool IsRuntime =
        Text.size() > 4 && Text.starts_with("cuda") && isUppercase(Text[4]);
    return IsRuntime || isSpace(Text) || Text.starts_with("atomic") ||
           Text.starts_with("__shfl") || Text.starts_with("__sync") ||
           llvm::is_contained<StringRef>(
               {"<<<", "threadIdx", "blockIdx", "thrust", "cub"}, Text);
  }

  /// Both compilers include the runtime's header unasked.
  static bool isCudaHeader(const RawToken &Token) {
    StringRef Text = Token.Text.trim('"');
    return Text.ends_with("cuh") || Text.ends_with(".cu") || Text == "thrust" ||
           llvm::is_contained<StringRef>(
               {"cuda_fp16", "cuda_bf16", "cuda_fp8", "cuComplex", "mma",
                "cublas_v2", "cufft", "curand_kernel", "cooperative_groups"},
               Text.split('.').first);
  }
};

/// The branch of \p Test's conditional that clang took, or null.
const Directive *takenFrom(const Directive &Test) {
  const Directive *Branch = &Test;
  while (Branch && !Branch->Taken)
    Branch = Branch->NextBranch;
  return Branch;
}

/// The branch that nvcc takes when it finds \p Test false, or null.
const Directive *takenByNvccAfter(const Directive &Test, const Unit &U) {
  for (const Directive *Branch = Test.NextBranch;
       Branch && Branch->opensBranch(); Branch = Branch->NextBranch)
    if (Branch->Name == "else" || NvccCondition(*Branch, U).value() == true)
      return Branch;
  return nullptr;
}

bool wasEvaluated(const Directive &Test) {
  for (const Directive *Earlier = Test.PreviousBranch; Earlier;
       Earlier = Earlier->PreviousBranch)
    if (Earlier->Taken)
      return false;
  return Test.opensBranch() && Test.Name != "else" && Test.wasReached();
}

/// Whether this conditional, or one around it, has a thought for clang.
bool handlesClang(const Directive &Test, const LexedFile &File) {
  const Directive *Last = &Test;
  while (Last->NextBranch && Last->NextBranch->opensBranch())
    Last = Last->NextBranch;
  return File.isGuardedBy(Last->last().end(), namesClang) ||
         llvm::any_of(contents(takenFrom(Test)), [](const RawToken &Token) {
           return Token.Within && Token.Within->opensBranch() &&
                  (Token.is("__CUDA__") || Token.is("__CUDACC__") ||
                   Token.is("CUDA_VERSION") || Token.is("CUDART_VERSION"));
         });
}

class NvccMacroGuard : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives()) {
        if (!wasEvaluated(Line))
          continue;
        if (!cudaccValues(Line).empty())
          checkCudaccValue(Line, U);
        else
          checkTest(Line, *File, U);
      }

    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_undeclared_var_use}))
      if (isVersionMacro(Error->text(0)))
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
           "clang")
        .safeFix(rewriteCudaccValues(Test, U));
    U.errors().claimWithin(Test.range());
    claimConsequences(takenFrom(Test), U);
  }

  void checkTest(const Directive &Test, const LexedFile &File, Unit &U) {
    NvccCondition Condition(Test, U);
    if (!Condition.value() || *Condition.value() == Test.Taken)
      return;
    std::vector<const NvccCondition::Name *> Macros;
    bool AsksForNvcc = false, AsksForCuda = false;
    for (const NvccCondition::Name &Read : Condition.names()) {
      if (namesClang(Read.Text))
        return;
      // A command that defines them for clang has dealt with it.
      if (isNvccMacro(Read.Text) && !U.preprocessor().isMacroDefined(Read.Text))
        Macros.push_back(&Read);
      AsksForNvcc |= Read.Text == "__NVCC__";
      AsksForCuda |= Read.Text == "__CUDACC__";
    }
    if (Macros.empty() || handlesClang(Test, File))
      return;

    const Directive *ClangBranch = takenFrom(Test);
    Contents Clang(ClangBranch);
    Contents Nvcc(Test.Taken ? takenByNvccAfter(Test, U) : &Test);
    bool IsVersion = !AsksForNvcc && llvm::any_of(Macros, [](const auto *Read) {
      return isVersionMacro(Read->Text);
    });
    if (Clang.DefinesCudaMacro || (Nvcc.NeedsNvcc && !Clang.Refuses))
      return;
    if (IsVersion) {
      if (!Nvcc.HasSubstance && !Clang.HasSubstance)
        return;
    } else if (!Clang.Refuses && !hasErrors(ClangBranch, U)) {
      // Code that knows of both macros means the difference.
      bool KnowsBoth =
          AsksForNvcc && (AsksForCuda || Macros.size() > 1 ||
                          File.isGuardedBy(Test.Hash->Loc, [](StringRef Name) {
                            return Name == "__CUDACC__";
                          }));
      if (KnowsBoth || !Nvcc.UsesCuda || Clang.UsesCuda ||
          (Nvcc.UsesHints && Clang.HasSubstance))
        return;
    }

    bool OnlyAnnotates = AsksForNvcc && Macros.size() == 1 && !Nvcc.HasCode &&
                         !Clang.HasCode && Nvcc.Defined == Clang.Defined &&
                         annotatesOnly(Test.Taken ? Test.NextBranch : &Test);
    const Directive *Reported = nullptr;
    for (const NvccCondition::Name *Read : Macros) {
      // The test may reach the macro through a definition of the user's.
      bool IsUsers = U.isUserCode(Read->Spelled);
      const Directive *Line = IsUsers ? U.tokenAt(Read->Spelled).Within : &Test;
      if (Line == Reported)
        continue;
      Reported = Line;
      Hazard &Found = report(IsUsers ? Read->Spelled : Test.Hash->Loc,
                             message(Read->Text), "clang");
      Found.fix(rewriteNvccMacros(*Line, U),
                OnlyAnnotates ? FixSafety::Safe : FixSafety::Unsafe);
      if (Line != &Test)
        Found.note(Test.Hash->Loc, "this test goes the other way under clang");
    }
    claimConsequences(ClangBranch, U);
  }

  static std::string message(StringRef Macro) {
    StringRef Taken = isVersionMacro(Macro) ? "for the oldest CUDA"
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
    report(Error, "clang does not define '" + Error.text(0) + "'", "clang")
        .unsafeFix(Repair);
  }

  /// Whether each macro of the branch is just a list of specifiers.
  static bool annotatesOnly(const Directive *Branch) {
    return llvm::all_of(contents(Branch), [](const RawToken &Token) {
      return Token.is("#") || Token.is("define") ||
             Token.previous().is("define") ||
             llvm::is_contained<StringRef>({"__host__", "__device__", "inline",
                                            "__inline__", "__forceinline__",
                                            "static", "constexpr"},
                                           Token.Text);
    });
  }

  /// Such as a stand-in for float3 that clashes with the toolkit's.
  static bool hasErrors(const Directive *Branch, Unit &U) {
    ArrayRef<RawToken> Tokens = contents(Branch);
    return !Tokens.empty() &&
           llvm::any_of(U.errors().all(), [&](const CompilerError &Error) {
             return Error.note(diag::note_previous_definition) &&
                    Tokens.front().Loc <= Error.location() &&
                    Error.location() <= Tokens.back().Loc;
           });
  }

  /// Claims the errors in the wrong branch, and those about the functions that
  /// its macros leave without an execution space.
  static void claimConsequences(const Directive *Branch, Unit &U) {
    ArrayRef<RawToken> Tokens = contents(Branch);
    if (Tokens.empty())
      return;
    const SourceManager &SM = U.sources();
    auto IsInBranch = [&](SourceLocation Loc) {
      return Tokens.front().Loc <= Loc && Loc <= Tokens.back().Loc;
    };
    U.errors().claimWithin({Tokens.front().Loc, Tokens.back().Loc});
    auto IsMisdeclared = [&](const CompilerError &Note) {
      if (!U.isUserCode(Note.location()))
        return false;
      const RawToken *Token = &U.tokenAt(SM.getExpansionLoc(Note.location()));
      for (; !Token->IsFirst && !Token->is(";") && !Token->is("}") &&
             !Token->is("{") && !Token->Within;
           Token = &Token->previous())
        if (Token->isIdentifier())
          if (const MacroInfo *Macro = U.preprocessor().getMacroInfo(
                  U.preprocessor().getIdentifierInfo(Token->Text)))
            if (IsInBranch(Macro->getDefinitionLoc()))
              return true;
      return IsInBranch(Note.location());
    };
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_ovl_no_viable_function_in_call,
                               diag::err_ref_bad_target,
                               diag::err_ovl_no_viable_member_function_in_call,
                               diag::err_ovl_no_viable_function_in_init}))
      if (llvm::any_of(Error->Notes, IsMisdeclared))
        U.errors().claim(*Error);
  }
};

} // namespace
CUPORT_DEFINE_CHECK(NvccMacroGuard)
} // namespace cuport
