#include "Source/Check.h"
#include "Source/Cuda/DeviceCode.h"
#include "Source/Edit/Shim.h"

#include "clang/AST/CXXInheritance.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral Handler = "__cxa_pure_virtual";

// Guarded and weak, as headers meet in one file and files in one device link.
constexpr llvm::StringLiteral Definition =
    R"(// clang's device vtables refer to this function, and to operator delete.
#include <new>
extern "C" __device__ __attribute__((weak)) void __cxa_pure_virtual() {
  __builtin_trap();
})";

bool definesHandler(const Unit &U) {
  return llvm::any_of(
      U.nodes().declarations<FunctionDecl>(), [](const FunctionDecl *Function) {
        return Function->getIdentifier() && Function->getName() == Handler &&
               spaceOf(Function) != Space::Host && Function->hasBody();
      });
}

/// The first pure device function in the vtable of \p Class, or null.
const CXXMethodDecl *pureDeviceFunction(const CXXRecordDecl *Class) {
  CXXFinalOverriderMap Overriders;
  Class->getFinalOverriders(Overriders);
  for (const auto &[Overridden, BySubobject] : Overriders)
    for (const auto &[Subobject, Finals] : BySubobject)
      if (const CXXMethodDecl *Final = Finals.front().Method;
          Final->isPureVirtual() && spaceOf(Final) != Space::Host)
        return Final;
  return nullptr;
}

class DevicePureVirtual : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    // With separate compilation, another file may hold the definition.
    if (!U.language().CUDAIsDevice || U.language().GPURelocatableDeviceCode ||
        U.nvccOption("relocatable-device-code"))
      return;
    DeviceCode Device(U);
    for (const auto *Class : U.nodes().declarations<CXXRecordDecl>()) {
      if (!Class->isThisDeclarationADefinition() || !Class->isAbstract() ||
          Class->isDependentContext() || Class->isInvalidDecl())
        continue;
      const CXXMethodDecl *Pure = pureDeviceFunction(Class);
      if (!Pure || !hasDeviceVtable(Class, Device))
        continue;
      if (definesHandler(U))
        return;
      report(Pure->getLocation(),
             "the device vtable with this pure virtual function needs " +
                 Handler + ", which clang does not supply",
             Feature::DevicePureVirtualHandler)
          .fix(Fix(U).addShim(
              Shim::forClang(Handler, "HAVE_CXA_PURE_VIRTUAL", Definition),
              U.sources().getExpansionLoc(Pure->getLocation())));
    }
  }

private:
  static bool hasDeviceVtable(const CXXRecordDecl *Class, DeviceCode &Device) {
    return Class->getTemplateSpecializationKind() ==
               TSK_ExplicitInstantiationDefinition ||
           llvm::any_of(Class->decls(), [&](const Decl *Member) {
             if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Member))
               return isa<CXXConstructorDecl>(Template->getTemplatedDecl()) &&
                      llvm::any_of(Template->specializations(),
                                   [&](const FunctionDecl *Constructor) {
                                     return Device.contains(Constructor);
                                   });
             // The file that defines a virtual function may get the vtable.
             const auto *Method = dyn_cast<CXXMethodDecl>(Member);
             return Method &&
                    (isa<CXXConstructorDecl>(Method) || Method->isVirtual()) &&
                    Method->hasBody() && Device.contains(Method) &&
                    (isa<CXXConstructorDecl>(Method) ||
                     !Method->getDefinition()->isInlined());
           });
  }
};

} // namespace
CUPORT_DEFINE_CHECK(DevicePureVirtual)
} // namespace cuport
