#include "Basic/IncludeLines.h"

#include "Basic/Files.h"

#include "clang/Basic/TokenKinds.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace cuport {

static constexpr StringLiteral Separators = " \t\r()!&|<>=";

IncludeLines readIncludeLines(StringRef Path) {
  if (!sys::fs::is_regular_file(Path))
    return {};
  std::string Bytes = expectedToOptional(readFile(Path)).value_or("");
  StringRef Text = Bytes;
  Text.consume_front("\xEF\xBB\xBF");
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  if (clang::scanSourceForDependencyDirectives(Text, Tokens, Directives))
    return {};

  IncludeLines Result;
  // The scanner drops a conditional that holds no other directive.
  for (StringRef Line : split(Text, '\n'))
    if (Line = Line.ltrim();
        Line.consume_front("#") &&
        (Line.ltrim().starts_with("if") || Line.ltrim().starts_with("elif")))
      for (auto [Word, Rest] = getToken(Line.split('/').first, Separators);
           !Word.empty(); std::tie(Word, Rest) = getToken(Rest, Separators))
        Result.Tested.push_back(Word.str());
  for (const scan::Directive &Line : Directives) {
    // The `#` and the directive's name come first.
    if (Line.Tokens.size() < 3)
      continue;
    const scan::Token &Operand = Line.Tokens[2];
    StringRef Name = Text.substr(Operand.Offset, Operand.Length);
    if (Line.Kind == scan::pp_undef)
      Result.Undefined.push_back(Name.str());
    else if (Operand.is(clang::tok::header_name))
      Result.Headers.push_back(Name.drop_front().drop_back().str());
  }
  return Result;
}

} // namespace cuport
