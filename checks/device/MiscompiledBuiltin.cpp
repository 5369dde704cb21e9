#include "Source/Check.h"

namespace cuport {
namespace {
class MiscompiledBuiltin : public Check {
public:
  using Check::Check;

  void analyze(Unit &) override {}
};
} // namespace
CUPORT_DEFINE_CHECK(MiscompiledBuiltin)
} // namespace cuport
