#include "Registry.h"

#include "Basic/LlvmVersions.h"
#include "Source/Check.h"

using namespace clang::tidy;

namespace cuport {

using Factory = std::unique_ptr<Check>(llvm::StringRef, ClangTidyContext *);

#define CUPORT_TOOL_CHECK(Kind, Summary)
#define CUPORT_CHECK(Kind, Class, Summary) Factory create##Class;
#include "Checks.def"

llvm::ArrayRef<CheckDescription> allChecks() {
  static const std::vector<CheckDescription> Descriptions = {
#define CUPORT_TOOL_CHECK(Kind, Summary) {"cuport-" Kind, Summary},
#define CUPORT_CHECK(Kind, Class, Summary) {"cuport-" Kind, Summary},
#include "Checks.def"
  };
  return Descriptions;
}

namespace {
class Module : public ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    const std::vector<Factory *> Creators = {
#define CUPORT_TOOL_CHECK(Kind, Summary)
#define CUPORT_CHECK(Kind, Class, Summary) create##Class,
#include "Checks.def"
    };
    for (size_t Row = 0; Row < Creators.size(); ++Row)
      Factories.registerCheckFactory(
          allChecks()[Row].Name,
          [Row, Create = Creators[Row]](llvm::StringRef Name,
                                        ClangTidyContext *Context) {
            std::unique_ptr<Check> Created = Create(Name, Context);
            Created->Order = Row;
            return Created;
          });
  }
};
} // namespace

static ClangTidyModuleRegistry::Add<Module>
    Registration("cuport-module",
                 "Checks that CUDA code suits every toolchain");

} // namespace cuport
