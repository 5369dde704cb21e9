#include "Source/ExecutionSpace.h"

using namespace clang;

namespace cuport {

template <typename A>
static bool has(const FunctionDecl *Function, bool CountImplicit) {
  return Function &&
         llvm::any_of(Function->specific_attrs<A>(), [&](const A *Attribute) {
           return CountImplicit || !Attribute->isImplicit();
         });
}

static std::optional<Space> space(const FunctionDecl *Function,
                                  bool CountImplicit) {
  if (has<CUDAGlobalAttr>(Function, CountImplicit))
    return Space::Kernel;
  bool Host = has<CUDAHostAttr>(Function, CountImplicit);
  if (has<CUDADeviceAttr>(Function, CountImplicit))
    return Host ? Space::HostDevice : Space::Device;
  return Host ? std::optional(Space::Host) : std::nullopt;
}

Space spaceOf(const FunctionDecl *Function) {
  return space(Function, true).value_or(Space::Host);
}

std::optional<Space> writtenSpaceOf(const FunctionDecl *Function) {
  return space(Function, false);
}

} // namespace cuport
