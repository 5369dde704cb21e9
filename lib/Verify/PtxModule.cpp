#include "Verify/PtxModule.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

bool isWordPart(char C) { return isAlnum(C) || StringRef("_$%.").contains(C); }

size_t tokenLength(StringRef Text) {
  if (Text.starts_with("\""))
    return std::min(Text.find('"', 1), Text.size() - 1) + 1;
  if (Text.starts_with("::"))
    return 2;
  return std::max<size_t>(Text.take_while(isWordPart).size(), 1);
}

std::vector<StringRef> tokenize(StringRef Text) {
  // These end with their line, and say nothing about what the code does.
  static constexpr StringLiteral LineDirectives[] = {
      ".loc", ".file", ".version", ".target", ".address_size"};
  std::vector<StringRef> Tokens;
  while (!(Text = Text.ltrim()).empty()) {
    StringRef Token = Text.take_front(tokenLength(Text));
    if (Text.starts_with("//") || is_contained(LineDirectives, Token)) {
      Text = Text.split('\n').second;
    } else if (Text.consume_front("/*")) {
      Text = Text.split("*/").second;
    } else {
      Tokens.push_back(Token);
      Text = Text.drop_front(Token.size());
    }
  }
  return Tokens;
}

std::vector<PtxDefinition> splitStatements(ArrayRef<StringRef> Tokens) {
  std::vector<PtxDefinition> Statements;
  bool Ended = true;
  int Depth = 0;
  for (StringRef Token : Tokens) {
    // A pragma, with its semicolon, may stand between a head and its body.
    if (Ended && (Token != "{" || Statements.empty()))
      Statements.emplace_back();
    PtxDefinition &Current = Statements.back();
    Current.Tokens.push_back(Token);
    Depth += (Token == "{") - (Token == "}");
    Ended = Depth == 0 && (Token == ";" || (Token == "}" && !Current.has("=")));
  }
  return Statements;
}

StringRef nameOf(const PtxDefinition &Definition) {
  int Depth = 0;
  for (StringRef Token : Definition.Tokens) {
    Depth += (Token == "(") - (Token == ")");
    if (Depth == 0 && isPtxName(Token))
      return Token;
  }
  return "";
}

} // namespace

bool PtxDefinition::has(StringRef Token) const {
  return is_contained(make_range(Tokens.begin(), find(Tokens, "{")), Token);
}

bool isPtxName(StringRef Token) {
  return isWordPart(Token[0]) && Token[0] != '.' && !isDigit(Token[0]);
}

StringMap<PtxDefinition> parsePtx(StringRef Text) {
  StringMap<PtxDefinition> Definitions;
  for (PtxDefinition &Statement : splitStatements(tokenize(Text))) {
    StringRef Name = nameOf(Statement);
    if (Name.empty() || Statement.has(".section"))
      continue;
    PtxDefinition &Known = Definitions[Name];
    if (Known.Tokens.size() < Statement.Tokens.size())
      Known = std::move(Statement);
  }
  return Definitions;
}

} // namespace cuport
