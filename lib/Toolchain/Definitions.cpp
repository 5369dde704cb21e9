#include "Toolchain/Definitions.h"

#include "Toolchain/PredefinedMacros.h"

using namespace llvm;

namespace cuport {

ArrayRef<Definition> definitionsOf(StringRef Name) {
  static constexpr Definition Table[] = {
#define DEFINITION(Name, Parameters, From, Since, Architecture, Where)         \
  {Name,  Parameters,   Definition::Header::From,                              \
   Since, Architecture, Definition::Scope::Where},
#include "Toolchain/Definitions.def"
#undef DEFINITION
  };
  const Definition *First = partition_point(
      Table, [&](const Definition &Row) { return Row.Name < Name; });
  return ArrayRef(First, std::end(Table))
      .take_while([&](const Definition &Row) { return Row.Name == Name; });
}

bool isDefinedFor(ArrayRef<Definition> Rows, const Variant &Each, bool IsCuda) {
  Rows = Rows.take_while([&](const Definition &Row) {
    return Row.Since <= releaseNumber(Each.Chain.Cuda);
  });
  if (Rows.empty() || Rows.back().Where == Definition::Scope::Nowhere)
    return false;
  const Definition &Row = Rows.back();
  if (!IsCuda)
    return Row.Where == Definition::Scope::Anywhere;
  if (Each.Chain.Compiler == Driver::Clang &&
      Row.From >= Definition::Header::Pascal)
    return Row.From == Definition::Header::Pascal;
  return Each.Which == Side::Host || Each.Arch.Number * 10 >= Row.Architecture;
}

} // namespace cuport
