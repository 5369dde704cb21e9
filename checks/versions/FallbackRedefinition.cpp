#include "Source/Check.h"

namespace cuport {
namespace {
class FallbackRedefinition : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(FallbackRedefinition)
} // namespace cuport
