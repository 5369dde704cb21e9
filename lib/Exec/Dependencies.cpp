#include "Exec/Dependencies.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

/// The words after the rule's colon, with their escapes kept.
static void addFiles(StringRef Rule, SetVector<StringRef> &Files) {
  Rule = Rule.split(':').second;
  while (!(Rule = Rule.ltrim()).empty()) {
    size_t End = 0;
    while (End < Rule.size() && !isSpace(Rule[End]))
      End += Rule.substr(End).starts_with("\\ ") ? 2 : 1;
    if (Rule.take_front(End) != "\\")
      Files.insert(Rule.take_front(End));
    Rule = Rule.drop_front(End);
  }
}

std::string mergedRule(const Words &Rules, const Request &Asked,
                       StringRef Object) {
  SetVector<StringRef> Files;
  for (const std::string &Rule : Rules)
    addFiles(Rule, Files);
  std::string Text = Asked.valueOf("dependency-target-name");
  if (Text.empty())
    Text = join(split(Object, ' '), "\\ ");
  // FindCUDA takes the text apart at just these separators.
  Text += " : " + join(Files, " \\\n    ") + "\n";
  if (Asked.has({"generate-dependency-targets"}) && !Files.empty())
    for (StringRef Header : drop_begin(Files))
      Text += "\n" + Header.str() + ":\n";
  return Text;
}

} // namespace cuport
