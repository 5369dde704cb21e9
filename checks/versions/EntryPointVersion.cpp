#include "Source/Check.h"

namespace cuport {
namespace {
class EntryPointVersion : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(EntryPointVersion)
} // namespace cuport
