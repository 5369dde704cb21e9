#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {

std::vector<Match> matchesOf(StringRef Pattern, StringRef Text) {
  Regex Compiled(Pattern, Regex::Newline);
  std::vector<Match> All;
  for (Match Next; Compiled.match(Text, &Next) && !Next[0].empty();) {
    All.push_back(Next);
    Text = Text.drop_front(Next[0].end() - Text.begin());
  }
  return All;
}

bool mentions(StringRef Text, StringRef Pattern) {
  return Regex(Pattern, Regex::IgnoreCase).match(Text);
}

std::string replaceAll(StringRef Text, StringRef Old, StringRef New) {
  SmallVector<StringRef> Parts;
  Text.split(Parts, Old);
  return join(Parts, New);
}

} // namespace cuport
