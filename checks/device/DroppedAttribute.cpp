#include "Source/Check.h"

namespace cuport {
namespace {
class DroppedAttribute : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(DroppedAttribute)
} // namespace cuport
