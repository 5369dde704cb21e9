#include "Source/Check.h"
#include "Source/Cuda/ExecutionSpace.h"

using namespace clang;

namespace cuport {
namespace {

bool isInstantiatedElsewhere(const FunctionDecl &Kernel) {
  if (!Kernel.getPrimaryTemplate() || Kernel.isDefined())
    return false;
  bool HasPattern =
      Kernel.getPrimaryTemplate()->getTemplatedDecl()->isDefined();
  switch (Kernel.getTemplateSpecializationKind()) {
  case TSK_ExplicitInstantiationDeclaration:
    return true;
  case TSK_ExplicitSpecialization:
    // nvcc hides only the stubs of templates that have a body.
    return HasPattern;
  default:
    return !HasPattern;
  }
}

class KernelTemplateLinkage : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    if (U.language().GPURelocatableDeviceCode ||
        U.nvccOption("relocatable-device-code") ||
        U.nvccOption("static-global-template-stub") == "false")
      return;
    VariantSet Lacking = U.nvccOption("static-global-template-stub") == "true"
                             ? Feature::KernelTemplatesAcrossFilesOnRequest
                             : Feature::KernelTemplatesAcrossFiles;
    for (const Site<DeclRefExpr> &Use : U.nodes().statements<DeclRefExpr>()) {
      const auto *Kernel = dyn_cast<FunctionDecl>(Use->getDecl());
      if (!Kernel || Use->isNonOdrUse() || spaceOf(Kernel) != Space::Kernel ||
          !isInstantiatedElsewhere(*Kernel))
        continue;
      report(Use->getLocation(),
             "kernel template '" + Kernel->getNameAsString() +
                 "' is instantiated in another file, where CUDA 13 keeps it "
                 "private",
             Lacking)
          .note(Kernel->getLocation(), "declared here");
    }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(KernelTemplateLinkage)

} // namespace cuport
