#include "Source/Check.h"

namespace cuport {
namespace {
class VersionTest : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(VersionTest)
} // namespace cuport
