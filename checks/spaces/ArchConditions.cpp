#include "spaces/ArchConditions.h"

#include "clang/Basic/OperatorPrecedence.h"

using namespace clang;

namespace cuport {

namespace {
/// Evaluates a condition for a side that the preprocessor is not on. It knows
/// comparisons and logic, which is what tests of __CUDA_ARCH__ are made of.
class Condition {
public:
  using Value = std::optional<int64_t>;

  Condition(const Unit &U, ArrayRef<RawToken> Tokens, int64_t Arch)
      : U(U), Rest(Tokens), Arch(Arch) {}

  Value evaluate() {
    Value Result = binary(prec::LogicalOr);
    return Rest.empty() ? Result : std::nullopt;
  }

  bool isDefined(StringRef Name) const {
    return Name == ArchMacro ? Arch != 0
                             : U.preprocessor().isMacroDefined(Name);
  }

private:
  bool consume(StringRef Text) {
    if (Rest.empty() || !Rest.front().is(Text))
      return false;
    Rest = Rest.drop_front();
    return true;
  }

  Value binary(int Lowest) {
    Value Left = operand();
    while (!Rest.empty()) {
      tok::TokenKind Operator = Rest.front().Kind;
      int Level = getBinOpPrecedence(Operator, true, false);
      if (Level < Lowest)
        break;
      Rest = Rest.drop_front();
      Left = apply(Operator, Left, binary(Level + 1));
    }
    return Left;
  }

  static Value apply(tok::TokenKind Operator, Value Left, Value Right) {
    if (!Left || !Right)
      return std::nullopt;
    switch (Operator) {
    case tok::pipepipe:
      return *Left || *Right;
    case tok::ampamp:
      return *Left && *Right;
    case tok::equalequal:
      return Left == Right;
    case tok::exclaimequal:
      return Left != Right;
    case tok::less:
      return Left < Right;
    case tok::lessequal:
      return Left <= Right;
    case tok::greater:
      return Left > Right;
    case tok::greaterequal:
      return Left >= Right;
    default:
      return std::nullopt;
    }
  }

  Value operand() {
    if (consume("!")) {
      Value Inner = operand();
      return Inner ? Value(!*Inner) : Inner;
    }
    if (consume("(")) {
      Value Inner = binary(prec::LogicalOr);
      return consume(")") ? Inner : std::nullopt;
    }
    bool AsksIfDefined = consume("defined");
    bool HasParentheses = AsksIfDefined && consume("(");
    if (Rest.empty())
      return std::nullopt;
    StringRef Word = Rest.front().Text;
    Rest = Rest.drop_front();
    if (HasParentheses && !consume(")"))
      return std::nullopt;
    return AsksIfDefined ? Value(isDefined(Word)) : valueOf(Word);
  }

  Value valueOf(StringRef Word) const {
    if (Word == ArchMacro)
      return Arch;
    Preprocessor &PP = U.preprocessor();
    std::string Text = Word.str();
    if (!isDigit(Word.front())) {
      const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(Word));
      if (!Macro)
        return 0;
      if (Macro->getNumTokens() != 1)
        return std::nullopt;
      Text = PP.getSpelling(Macro->tokens().front());
    }
    int64_t Number = 0;
    return StringRef(Text).rtrim("uUlL").getAsInteger(0, Number)
               ? std::nullopt
               : Value(Number);
  }

  const Unit &U;
  ArrayRef<RawToken> Rest;
  int64_t Arch;
};
} // namespace

const Directive *conditionalOf(const Directive *Branch) {
  while (Branch->PreviousBranch)
    Branch = Branch->PreviousBranch;
  return Branch;
}

bool testsArch(const Directive *Opening) {
  for (const Directive *Branch = Opening; Branch && Branch->opensBranch();
       Branch = Branch->NextBranch)
    if (llvm::any_of(Branch->Operands,
                     [](const RawToken &Token) { return Token.is(ArchMacro); }))
      return true;
  return false;
}

const Directive *branchFor(const Unit &U, const Directive *Opening,
                           int64_t Arch) {
  for (const Directive *Branch = Opening; Branch; Branch = Branch->NextBranch) {
    if (Branch->Name == "else" || Branch->Name == "endif")
      return Branch;
    Condition Test(U, Branch->Operands, Arch);
    Condition::Value Holds;
    if (!Branch->Name.ends_with("def"))
      Holds = Test.evaluate();
    else if (!Branch->Operands.empty())
      Holds = Test.isDefined(Branch->Operands.front().Text) !=
              Branch->Name.ends_with("ndef");
    if (!Holds || *Holds)
      return Holds ? Branch : nullptr;
  }
  return nullptr;
}

/// The architecture of this parse; for the host, a stand-in.
static int64_t deviceArch(const Unit &U) {
  Preprocessor &PP = U.preprocessor();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(ArchMacro));
  int64_t Arch = 900;
  if (Macro && Macro->getNumTokens() == 1)
    StringRef(PP.getSpelling(Macro->tokens().front())).getAsInteger(10, Arch);
  return Arch;
}

std::optional<SideSplit> splitAround(const Unit &U, SourceLocation Loc) {
  for (const Directive *Branch = U.fileAt(Loc).branchAt(Loc); Branch;
       Branch = Branch->Enclosing) {
    const Directive *Opening = conditionalOf(Branch);
    if (!testsArch(Opening))
      continue;
    SideSplit Split{Opening, branchFor(U, Opening, 0),
                    branchFor(U, Opening, deviceArch(U))};
    bool IsDevice = U.language().CUDAIsDevice;
    if (Split.Host && Split.Device && Split.Host != Split.Device &&
        Branch == (IsDevice ? Split.Device : Split.Host) &&
        (IsDevice || branchFor(U, Opening, 750) != Split.Host))
      return Split;
  }
  return std::nullopt;
}

ArrayRef<RawToken> SideSplit::otherSide() const {
  return contentsOf(Host->Taken ? Device : Host);
}

ArrayRef<RawToken> contentsOf(const Directive *Branch) {
  if (!Branch->NextBranch)
    return {};
  return {&Branch->last().next(), Branch->NextBranch->Hash};
}

} // namespace cuport
