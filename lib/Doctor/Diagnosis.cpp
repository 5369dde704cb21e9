#include "Doctor/Diagnosis.h"

#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cuport {

ArrayRef<RuleDescription> doctorRules() {
  static constexpr RuleDescription Table[] = {
#define RULE(Id, ...) {__VA_ARGS__},
#include "Doctor/Rules.def"
#undef RULE
  };
  return Table;
}

std::vector<Diagnosis> groupByCause(ArrayRef<Diagnosis> All) {
  std::vector<Diagnosis> Groups;
  for (Severity Level : {Severity::Error, Severity::Note})
    for (const Diagnosis &One : All) {
      if (One.Level != Level)
        continue;
      auto Group = find_if(Groups, [&](const Diagnosis &Known) {
        return Known.Cause == One.Cause && Known.Remedy == One.Remedy;
      });
      if (Group == Groups.end()) {
        Groups.push_back(One);
        continue;
      }
      // An error lists only the files that it breaks.
      if (Group->Level != Level)
        continue;
      Group->Files.insert(One.Files.begin(), One.Files.end());
      Group->Affects.insert(One.Affects.begin(), One.Affects.end());
    }
  return Groups;
}

std::string shellText(ArrayRef<std::string> Flags) {
  std::string Text;
  raw_string_ostream Out(Text);
  interleave(
      Flags, Out,
      [&](StringRef Flag) { sys::printArg(Out, Flag, /*Quote=*/false); }, " ");
  return Text;
}

} // namespace cuport
