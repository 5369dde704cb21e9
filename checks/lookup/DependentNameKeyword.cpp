#include "Source/Check.h"
using namespace clang;
namespace cuport {
namespace {
class DependentNameKeyword : public Check {
public:
  using Check::Check;
  void analyze(Unit &U) override {
    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_template_kw_missing}))
      report(*Error, "'" + Error->text(0) + "' needs 'template'", "clang")
          .safeFix(Fix(U).insertBefore(Error->location(), "template "));
  }
};
} // namespace
CUPORT_DEFINE_CHECK(DependentNameKeyword)
} // namespace cuport
