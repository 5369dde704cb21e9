#include "Source/Check.h"

namespace cuport {
namespace {
class RemovedName : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(RemovedName)
} // namespace cuport
