#include "toolkit/ApiCheck.h"

namespace cuport {
namespace {

class RemovedThreadApi : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Uses = findApiUses(U, ApiGroup::ThreadCall);
    for (const ApiUse &Use : Uses)
      reportUse(U, Use).fix(repairFromTable(U, Use, Uses));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedThreadApi)

} // namespace cuport
