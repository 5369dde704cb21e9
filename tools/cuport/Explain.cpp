#include "Installation.h"
#include "Options.h"
#include "Registry.h"
#include "Subcommands.h"

#include "Basic/Error.h"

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

Outcome runExplain() {
  if (options::Operands.empty())
    listChecks();
  for (StringRef Kind : options::Operands) {
    Kind.consume_front("cuport-");
    if (none_of(allChecks(), [&](const CheckDescription &Known) {
          return Known.Name == "cuport-" + Kind.str();
        }))
      return failure("there is no check 'cuport-" + Kind +
                     "'; `cuport explain` lists them");
    Expected<std::string> Page = readPage(Kind);
    if (!Page)
      return Page.takeError();
    outs() << *Page;
  }
  return ExitStatus::Clean;
}

} // namespace cuport
