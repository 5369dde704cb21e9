#include "Source/Check.h"

namespace cuport {
namespace {
class NeedsNewerToolkit : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(NeedsNewerToolkit)
} // namespace cuport
