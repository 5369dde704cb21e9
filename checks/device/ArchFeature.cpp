#include "Source/Check.h"

namespace cuport {
namespace {
class ArchFeature : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(ArchFeature)
} // namespace cuport
