#include "Explain.h"

#include "Installation.h"
#include "Options.h"
#include "Registry.h"
#include "Subcommands.h"

#include "Basic/Error.h"
#include "Doctor/Diagnosis.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

static void listChecks() {
  std::vector<CheckDescription> Sorted = allChecks();
  sort(Sorted, [](const CheckDescription &Left, const CheckDescription &Right) {
    return Left.Name < Right.Name;
  });
  for (const CheckDescription &Known : Sorted)
    outs() << formatv("{0,-32} {1}\n", Known.Name, Known.Summary);
}

static void listDoctorRules() {
  for (const RuleDescription &Known : doctorRules())
    outs() << formatv("{0,-32} {1}\n", Known.Name, Known.Summary);
}

Expected<std::string> pageOf(StringRef Kind) {
  Kind.consume_front("cuport-");
  std::string Name = "cuport-" + Kind.str();
  for (const CheckDescription &Known : allChecks())
    if (Known.Name == Name)
      return readPage(Name);
  for (const RuleDescription &Known : doctorRules())
    if (Known.Name == Name)
      return formatv(
                 "# {0}\n\n{1}\n\n## Remedy\n\n{2}\n\n`cuport doctor` "
                 "applies this rule, and gives the remedy for your command.\n",
                 Name, Known.Summary, Known.Remedy)
          .str();
  return failure("there is no check '" + Name +
                 "'; `cuport explain` lists them, and `cuport explain doctor` "
                 "the rules of doctor");
}

Outcome runExplain() {
  if (options::Operands.empty())
    listChecks();
  for (StringRef Kind : options::Operands) {
    if (Kind == "doctor") {
      listDoctorRules();
      continue;
    }
    Expected<std::string> Page = pageOf(Kind);
    if (!Page)
      return Page.takeError();
    outs() << *Page;
  }
  return ExitStatus::Clean;
}

} // namespace cuport
