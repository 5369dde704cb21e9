#include "Build/Script.h"

#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

Script::Script(std::string Path, const BuildFile &File)
    : Path(std::move(Path)), Language(File.Language), Text(File.Text),
      Code(File.Text) {
  bool Nests = Language != Syntax::Make && Language != Syntax::Shell;
  bool HasLongStrings = Nests && Language != Syntax::CMake;
  StringRef Quotes = Language == Syntax::Make    ? ""
                     : Language == Syntax::CMake ? "\""
                                                 : "\"'";
  StringRef All = Text, Quote;
  size_t Begin = All.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  auto Finish = [&](size_t End) {
    if (!code({Begin, End}).trim().empty())
      Statements.push_back({Begin, End});
    Begin = End;
  };
  int Depth = 0;
  for (size_t I = Begin; I < All.size(); ++I) {
    StringRef Rest = All.drop_front(I);
    char C = Rest.front();
    if (C == '\\' && !(Language == Syntax::Shell && Quote == "'")) {
      I += Rest.starts_with("\\\r\n") ? 2 : 1;
    } else if (!Quote.empty()) {
      if (Rest.starts_with(Quote))
        I += std::exchange(Quote, "").size() - 1;
    } else if (Quotes.contains(C)) {
      bool IsLong = HasLongStrings && Rest.starts_with(std::string(3, C));
      Quote = Rest.take_front(IsLong ? 3 : 1);
      I += Quote.size() - 1;
    } else if (C == '#' &&
               (Language != Syntax::Shell || I == 0 || isSpace(All[I - 1]))) {
      bool IsBlock = Language == Syntax::CMake && Rest.starts_with("#[[") &&
                     Rest.contains("]]");
      size_t Length = IsBlock
                          ? Rest.find("]]") + 2
                          : std::min(Rest.find_first_of("\r\n"), Rest.size());
      Code.replace(I, Length, Length, ' ');
      I += Length - 1;
    } else if (C == '\n' && Depth <= 0) {
      Depth = 0;
      Finish(I + 1);
    } else if (Nests) {
      Depth += StringRef("([{").contains(C) - StringRef(")]}").contains(C);
    }
  }
  Finish(All.size());
}

Span Script::statementsAround(Span Part) const {
  Span Whole = Part;
  for (Span Each : Statements)
    if (Each.Begin < std::max(Part.End, Part.Begin + 1) &&
        Part.Begin < Each.End)
      Whole = {std::min(Whole.Begin, Each.Begin),
               std::max(Whole.End, Each.End)};
  return Whole;
}

StringRef Script::indentOf(Span Statement) const {
  return code(Statement).take_while(
      [](char C) { return C == ' ' || C == '\t'; });
}

bool Script::isInert(Span Statement) const {
  return mentions(code(Statement).trim(),
                  "^(@?(if|ifn?eq|elif|else|elseif|while|message|print|echo|"
                  "printf|warning|raise|def|case|cmake_minimum_required)"
                  "([^a-z0-9_]|$)|\\$\\((info|warning|error) |\"\"\"|''')");
}

} // namespace cuport
