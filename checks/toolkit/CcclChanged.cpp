#include "Source/Check.h"

namespace cuport {
namespace {
class CcclChanged : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(CcclChanged)
} // namespace cuport
