#include "Source/Cuda/ExecutionSpace.h"

#include "clang/AST/ASTLambda.h"
#include "clang/Basic/Cuda.h"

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

Space nvccSpaceOf(const FunctionDecl *Function) {
  if (std::optional<Space> Written = writtenSpaceOf(Function))
    return *Written;
  if (!Function)
    return Space::Host;
  if (isLambdaCallOperator(Function)) {
    Space Outer = nvccSpaceOf(enclosingFunction(Function));
    return Outer == Space::Kernel ? Space::Device : Outer;
  }
  // Both compilers infer the space of what they generate.
  return Function->isImplicit() || Function->getFirstDecl()->isDefaulted()
             ? spaceOf(Function)
             : Space::Host;
}

Space annotatedSpaceOf(const DeclContext *Scope) {
  for (; Scope; Scope = Scope->getParent()) {
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    if (!Function)
      continue;
    std::optional<Space> Written = writtenSpaceOf(Function);
    if (Written || !isLambdaCallOperator(Scope))
      return Written.value_or(Space::Host);
  }
  return Space::Host;
}

const FunctionDecl *enclosingFunction(const Decl *Declaration) {
  return dyn_cast_or_null<FunctionDecl>(
      Declaration->getParentFunctionOrMethod());
}

StringRef annotationOf(Space Where) {
  switch (Where) {
  case Space::Host:
    return "__host__";
  case Space::Device:
    return "__device__";
  case Space::HostDevice:
    return "__host__ __device__";
  case Space::Kernel:
    return "__global__";
  }
  llvm_unreachable("no such space");
}

Space spaceInDiagnostic(int64_t Argument) {
  switch (static_cast<CUDAFunctionTarget>(Argument)) {
  case CUDAFunctionTarget::Device:
    return Space::Device;
  case CUDAFunctionTarget::Global:
    return Space::Kernel;
  case CUDAFunctionTarget::HostDevice:
    return Space::HostDevice;
  default:
    return Space::Host;
  }
}

} // namespace cuport
