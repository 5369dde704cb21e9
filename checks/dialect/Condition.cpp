#include "dialect/Condition.h"

#include "Source/Conditions.h"

using namespace clang;

namespace cuport {

bool isVersionMacro(StringRef Name) {
  return llvm::is_contained<StringRef>(
      {"__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__", "__CUDACC_VER_BUILD__"},
      Name);
}

bool isNvccMacro(StringRef Name) {
  return isVersionMacro(Name) || llvm::is_contained<StringRef>(
                                     {"__NVCC__", "__CUDACC_EXTENDED_LAMBDA__",
                                      "__CUDACC_RELAXED_CONSTEXPR__"},
                                     Name);
}

/// Expands the test with nvcc's macros, and notes each name on the way.
class NvccCondition::Evaluator {
public:
  Evaluator(const Directive &Test, const Unit &U, std::vector<Name> &Names)
      : Test(Test), PP(U.preprocessor()), Names(Names) {}

  std::optional<bool> run() {
    std::vector<Name> Written;
    if (Test.Name.ends_with("ndef"))
      Written.push_back({"!", {}});
    if (Test.Name.ends_with("def"))
      Written.push_back({"defined", {}});
    for (const RawToken &Operand : Test.Operands)
      Written.push_back({Operand.Text.str(), Operand.Loc});
    expand(Written, 0);
    std::vector<RawToken> Tokens(Expanded.size());
    for (auto [Token, Text] : llvm::zip(Tokens, Expanded))
      Token.Text = Text;
    // No name is left to ask about.
    auto Unknown = [](const RawToken &) { return ConditionValue(); };
    ConditionValue Result = evaluateExpression(Tokens, {Unknown, Unknown});
    return Failed || !Result ? std::nullopt : std::optional(*Result != 0);
  }

private:
  static constexpr unsigned DeepestMacro = 16;
  /// Later than any release that a test names, and earlier than its sentinels.
  static constexpr const char *NewestMajor = "19";

  const MacroInfo *macro(StringRef Text) const {
    return PP
        .getMacroDefinitionAtLoc(PP.getIdentifierInfo(Text), Test.Hash->Loc)
        .getMacroInfo();
  }

  void expand(ArrayRef<Name> Tokens, unsigned Depth) {
    Failed |= Depth > DeepestMacro;
    while (!Tokens.empty() && !Failed) {
      const Name &Next = Tokens.front();
      Tokens = Tokens.drop_front();
      if (!isAsciiIdentifierStart(Next.Text.front())) {
        Expanded.push_back(Next.Text);
      } else if (Next.Text == "defined") {
        size_t Length = !Tokens.empty() && Tokens[0].Text == "(" ? 3 : 1;
        Failed = Tokens.size() < Length;
        if (Failed)
          return;
        Name &Asked = Names.emplace_back(Tokens[Length / 2]);
        Asked.IsAskedAbout = true;
        Expanded.emplace_back(
            isNvccMacro(Asked.Text) || macro(Asked.Text) ? "1" : "0");
        Tokens = Tokens.drop_front(Length);
      } else {
        Names.push_back(Next);
        expandName(Next.Text, Tokens, Depth);
      }
    }
  }

  void expandName(StringRef Text, ArrayRef<Name> &After, unsigned Depth) {
    const MacroInfo *Macro = macro(Text);
    if (Text == "__CUDACC_VER_MAJOR__")
      Expanded.emplace_back(NewestMajor);
    else if (isNvccMacro(Text) || Text == "__CUDACC__" || Text == "true")
      Expanded.emplace_back("1");
    else if (!Macro)
      Expanded.emplace_back("0");
    else if (Macro->isBuiltinMacro())
      Failed = true;
    else
      expand(substitute(*Macro, After), Depth + 1);
  }

  /// The body of \p Macro, with its arguments taken from \p After.
  std::vector<Name> substitute(const MacroInfo &Macro, ArrayRef<Name> &After) {
    std::vector<std::vector<Name>> Arguments;
    for (int Open = 0; Macro.isFunctionLike() && !After.empty();) {
      const Name &Next = After.front();
      After = After.drop_front();
      Open += (Next.Text == "(") - (Next.Text == ")");
      if (Open <= 0)
        break;
      if (Arguments.empty() || (Open == 1 && Next.Text == ","))
        Arguments.emplace_back();
      else
        Arguments.back().push_back(Next);
    }
    std::vector<Name> Body;
    for (const Token &Part : Macro.tokens()) {
      auto Index =
          static_cast<size_t>(Macro.getParameterNum(Part.getIdentifierInfo()));
      if (Index < Arguments.size())
        llvm::append_range(Body, Arguments[Index]);
      else
        Body.push_back({PP.getSpelling(Part), Part.getLocation()});
    }
    return Body;
  }

  const Directive &Test;
  Preprocessor &PP;
  std::vector<Name> &Names;
  std::vector<std::string> Expanded;
  bool Failed = false;
};

NvccCondition::NvccCondition(const Directive &Test, const Unit &U) {
  Value = Evaluator(Test, U, Names).run();
}

} // namespace cuport
