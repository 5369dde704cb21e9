#include "toolkit/VersionGuards.h"

#include "toolkit/ApiChanges.h"

#include "clang/Basic/OperatorPrecedence.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {

static std::optional<int64_t> numberIn(StringRef Text) {
  int64_t Number = 0;
  if (Text.rtrim("uUlL").getAsInteger(0, Number))
    return std::nullopt;
  return Number;
}

/// The value of a macro of this parse in a condition, if it is a plain number.
static std::optional<int64_t> parsedValue(const Unit &U, StringRef Name) {
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Name));
  if (!Macro)
    return Name == "true";
  if (Macro->getNumTokens() != 1)
    return std::nullopt;
  return numberIn(PP.getSpelling(Macro->tokens().front()));
}

unsigned parsedToolkit(const Unit &U) {
  return std::max(parsedValue(U, "CUDART_VERSION").value_or(0),
                  parsedValue(U, "CUDA_VERSION").value_or(0));
}

/// Evaluates an #if. A part that cannot be evaluated makes the result unknown,
/// unless && or || does not need it.
class VersionGuards::Condition {
public:
  Condition(VersionGuards &Guards, ArrayRef<RawToken> Tokens,
            unsigned Depth = 0)
      : Guards(Guards), Rest(Tokens), Depth(Depth) {}

  Value evaluate() {
    Value Result = binary(prec::LogicalOr);
    return Rest.empty() ? Result : std::nullopt;
  }

  Value defined() {
    bool HasParentheses = skip("(");
    if (Rest.empty())
      return std::nullopt;
    const RawToken &Name = take();
    if (HasParentheses)
      skip(")");
    if (Guards.toolkitMacro(Name.Text))
      return 1;
    if (!Guards.followsVersion(Name.Text))
      return Guards.U.preprocessor().isMacroDefined(Name.Text);
    if (!Guards.Definitions.contains(Name.Text))
      return std::nullopt;
    return Guards.definitionAt(Name) != nullptr;
  }

private:
  const RawToken &take() {
    const RawToken &First = Rest.front();
    Rest = Rest.drop_front();
    return First;
  }

  bool skip(StringRef Text) {
    return !Rest.empty() && Rest.front().is(Text) && (take(), true);
  }

  Value binary(int Lowest) {
    Value Left = operand();
    while (!Rest.empty()) {
      prec::Level Level = getBinOpPrecedence(Rest.front().Kind, true, true);
      if (Level < Lowest)
        break;
      tok::TokenKind Operator = take().Kind;
      Left = apply(Operator, Left, binary(Level + 1));
    }
    return Left;
  }

  static Value apply(tok::TokenKind Operator, Value Left, Value Right) {
    if (Operator == tok::ampamp && (Left == 0 || Right == 0))
      return 0;
    if (Operator == tok::pipepipe && (Left.value_or(0) || Right.value_or(0)))
      return 1;
    if (!Left || !Right)
      return std::nullopt;
    switch (Operator) {
    case tok::ampamp:
    case tok::pipepipe:
      return Operator == tok::ampamp;
    case tok::less:
      return Left < Right;
    case tok::lessequal:
      return Left <= Right;
    case tok::greater:
      return Left > Right;
    case tok::greaterequal:
      return Left >= Right;
    case tok::equalequal:
      return Left == Right;
    case tok::exclaimequal:
      return Left != Right;
    case tok::plus:
      return llvm::checkedAdd(*Left, *Right);
    case tok::minus:
      return llvm::checkedSub(*Left, *Right);
    case tok::star:
      return llvm::checkedMul(*Left, *Right);
    case tok::slash:
      return Right > 0 ? Value(*Left / *Right) : std::nullopt;
    default:
      return std::nullopt;
    }
  }

  Value operand() {
    if (Rest.empty())
      return std::nullopt;
    if (skip("defined"))
      return defined();
    if (skip("!") || skip("not"))
      return apply(tok::equalequal, operand(), 0);
    if (skip("(")) {
      Value Inner = binary(prec::LogicalOr);
      return skip(")") ? Inner : std::nullopt;
    }
    const RawToken &First = take();
    if (!First.isIdentifier())
      return numberIn(First.Text);
    if (Rest.empty() || !Rest.front().is("("))
      return macro(First);
    const RawToken *Close = Rest.front().Partner;
    Rest = Rest.drop_while([&](const RawToken &T) { return &T != Close; });
    skip(")");
    return std::nullopt;
  }

  Value macro(const RawToken &Name) {
    constexpr unsigned DeepestExpansion = 8;
    if (Value Known = Guards.toolkitMacro(Name.Text))
      return Known;
    if (!Guards.followsVersion(Name.Text))
      return parsedValue(Guards.U, Name.Text);
    if (!Guards.Definitions.contains(Name.Text) || Depth == DeepestExpansion)
      return std::nullopt;
    const Directive *Definition = Guards.definitionAt(Name);
    if (!Definition)
      return 0;
    return Condition(Guards, Definition->Operands.drop_front(), Depth + 1)
        .evaluate();
  }

  VersionGuards &Guards;
  ArrayRef<RawToken> Rest;
  unsigned Depth;
};

VersionGuards::VersionGuards(const Unit &U, unsigned Toolkit,
                             unsigned Architecture)
    : U(U), Toolkit(Toolkit), Architecture(Architecture) {
  for (const LexedFile *File : U.userFiles())
    for (const Directive &Line : File->directives())
      if (Line.Name == "define" && !Line.Operands.empty())
        Definitions[Line.Operands.front().Text].push_back(&Line);
}

VersionGuards::Value VersionGuards::toolkitMacro(StringRef Name) const {
  if (Name == "__CUDA_ARCH__" && Architecture)
    return Architecture;
  bool IsNew = Toolkit >= Cuda13;
  unsigned Minor = Toolkit % 1000 / 10;
  unsigned CcclMajor = IsNew ? 3 : 2, CcclMinor = IsNew ? Minor : 8;
  // Each library's version, by the prefix of its macros.
  if (Name.consume_front("CUB_") || Name.consume_front("THRUST_"))
    return llvm::StringSwitch<Value>(Name)
        .Case("VERSION", CcclMajor * 100000 + CcclMinor * 100 + 1)
        .Case("MAJOR_VERSION", CcclMajor)
        .Case("MINOR_VERSION", CcclMinor)
        .Default(std::nullopt);
  return llvm::StringSwitch<Value>(Name)
      .Case("CUDART_VERSION", Toolkit)
      .Case("CUDA_VERSION", Toolkit)
      .Case("__CUDACC_VER_MAJOR__", Toolkit / 1000)
      .Case("__CUDACC_VER_MINOR__", Minor)
      .Case("CCCL_VERSION", CcclMajor * 1000000 + CcclMinor * 1000 + 1)
      .Case("CCCL_MAJOR_VERSION", CcclMajor)
      .Case("CCCL_MINOR_VERSION", CcclMinor)
      .Case("CUFFT_VERSION", IsNew ? 12000 : 11400)
      .Default(std::nullopt);
}

bool VersionGuards::followsVersion(StringRef Name) {
  if (auto [Known, IsNew] = FollowsVersion.try_emplace(Name); !IsNew)
    return Known->second;
  auto Found = Definitions.find(Name);
  if (toolkitMacro(Name) || Found == Definitions.end()) {
    // Builds pass versions of their own, such as -DCUDA_MAJOR=12 or -DCUDA12.
    static const llvm::Regex Version(
        "(CUDA|CUB|THRUST|CCCL|NVCC|CTK|CUFFT)(.*(VER|MAJOR|MINOR)|_?1[0-9])");
    return FollowsVersion[Name] =
               toolkitMacro(Name) || Version.match(Name) ||
               llvm::any_of(apiChanges(), [&](const ApiChange &Change) {
                 return Change.Name == Name;
               });
  }
  auto Follows = [&](StringRef Other) { return followsVersion(Other); };
  bool Result = llvm::any_of(Found->second, [&](const Directive *Line) {
    return U.fileAt(Line->Hash->Loc).isGuardedBy(Line->Hash->Loc, Follows) ||
           llvm::any_of(Line->Operands, [&](const RawToken &Operand) {
             return Operand.isIdentifier() && Follows(Operand.Text);
           });
  });
  return FollowsVersion[Name] = Result;
}

const Directive *VersionGuards::definitionAt(const RawToken &Name) {
  for (const Directive *Line : llvm::reverse(Definitions[Name.Text]))
    if (U.sources().isBeforeInTranslationUnit(Line->Hash->Loc, Name.Loc) &&
        entersBranchesAround(Line->Hash->Loc))
      return Line;
  return nullptr;
}

/// Whether the same project is built both with and without this macro.
static bool variesByPlatform(StringRef Name, const Unit &U) {
  static constexpr llvm::StringLiteral Names[] = {
      "defined",    "DEBUG",        "_DEBUG",      "NDEBUG",   "WIN32",
      "_WIN32",     "WIN64",        "_WIN64",      "_MSC_VER", "__APPLE__",
      "__arm__",    "__linux__",    "__aarch64__", "__unix__", "__QNX__",
      "__x86_64__", "__CUDA_ARCH__"};
  return llvm::is_contained(Names, Name) ||
         (Name == "__NVCC__" && U.language().CUDA);
}

static bool wasEvaluated(const Directive &Branch) {
  for (const Directive *Line = Branch.PreviousBranch; Line;
       Line = Line->PreviousBranch)
    if (Line->Taken)
      return false;
  return Branch.wasReached();
}

static bool looksForRemovedHeader(const Directive &Branch, const Unit &U) {
  StringRef Text = U.text(Branch.range());
  return Text.contains("__has_include") &&
         llvm::any_of(apiChanges(), [&](const ApiChange &Change) {
           return Change.Group == ApiGroup::Header &&
                  Text.contains(Change.Name);
         });
}

VersionGuards::Verdict VersionGuards::judge(const Directive &Branch) {
  if (Branch.Name == "else" ||
      &Branch == U.fileAt(Branch.Hash->Loc).includeGuard())
    return Verdict::Yes;
  if (auto [Known, IsNew] = Verdicts.try_emplace(&Branch, Verdict::Unknown);
      !IsNew)
    return Known->second;

  auto Names = llvm::make_filter_range(Branch.Operands,
                                       std::mem_fn(&RawToken::isIdentifier));
  bool TestsVersion = looksForRemovedHeader(Branch, U) ||
                      llvm::any_of(Names, [&](const RawToken &Name) {
                        return followsVersion(Name.Text);
                      });
  if (!TestsVersion && !Names.empty() &&
      llvm::all_of(Names, [&](const RawToken &Name) {
        return variesByPlatform(Name.Text, U);
      }))
    return Verdicts[&Branch] = Verdict::Either;

  Condition Test(*this, Branch.Operands);
  Value Holds = Branch.Name.ends_with("def") ? Test.defined() : Test.evaluate();
  if (Holds && Branch.Name.ends_with("ndef"))
    Holds = !*Holds;
  bool ParseKnows = !TestsVersion || (!Holds && parsedToolkit(U) >= Toolkit);
  if (ParseKnows && wasEvaluated(Branch))
    Holds = Branch.Taken;
  return Verdicts[&Branch] = !Holds   ? Verdict::Unknown
                             : *Holds ? Verdict::Yes
                                      : Verdict::No;
}

bool VersionGuards::entersBranchesAround(SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  for (; U.isUserCode(Loc); Loc = SM.getIncludeLoc(SM.getFileID(Loc))) {
    Loc = SM.getFileLoc(Loc);
    for (const Directive *Branch = U.fileAt(Loc).branchAt(Loc); Branch;
         Branch = Branch->Enclosing)
      for (const Directive *Line = Branch; Line; Line = Line->PreviousBranch)
        if (!llvm::is_contained(
                {Verdict::Either, Line == Branch ? Verdict::Yes : Verdict::No},
                judge(*Line)))
          return false;
  }
  return true;
}

/// A macro that nothing names may be for a library's users, so it counts.
bool VersionGuards::isMacroUsed(const Directive &Definition) {
  if (auto [Known, IsNew] = MacroIsUsed.try_emplace(&Definition); !IsNew)
    return Known->second;
  bool IsNamed = false;
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Use : File->tokens()) {
      if (!Use.is(Definition.Operands.front().Text) ||
          (Use.Within &&
           (Use.Within->Name != "define" || Use.previous().is("define"))))
        continue;
      IsNamed = true;
      if (compiles(Use.Loc))
        return MacroIsUsed[&Definition] = true;
    }
  return MacroIsUsed[&Definition] = !IsNamed;
}

bool VersionGuards::compiles(SourceLocation Loc) {
  Loc = U.sources().getSpellingLoc(Loc);
  return entersBranchesAround(Loc) &&
         (!U.isInMacroBody(Loc) || isMacroUsed(*U.tokenAt(Loc).Within));
}

bool VersionGuards::seesDefinitionOf(StringRef Name) {
  return llvm::any_of(Definitions.lookup(Name), [&](const Directive *Line) {
    return entersBranchesAround(Line->Hash->Loc);
  });
}

} // namespace cuport
