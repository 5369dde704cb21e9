#include "Source/Cuda/Annotations.h"

#include "Source/Syntax/DeclarationHead.h"

#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace cuport {

template <typename A> static const Attr *written(const Decl *Declared) {
  for (const A *Attribute : Declared->specific_attrs<A>())
    if (!Attribute->isImplicit())
      return Attribute;
  return nullptr;
}

const Attr *memorySpaceOf(const VarDecl *Variable) {
  if (const Attr *Shared = written<CUDASharedAttr>(Variable))
    return Shared;
  const Attr *Constant = written<CUDAConstantAttr>(Variable);
  return Constant ? Constant : written<CUDADeviceAttr>(Variable);
}

Hazard &needsAnnotations(Hazard &Found, const Decl *Declared) {
  while (Declared) {
    for (const Attr *Attribute : Declared->attrs())
      if (!Attribute->isImplicit() &&
          isa<CUDAHostAttr, CUDADeviceAttr, CUDAGlobalAttr, CUDASharedAttr,
              CUDAConstantAttr>(Attribute))
        Found.needs(Attribute->getLocation());
    const auto *Function = dyn_cast<FunctionDecl>(Declared);
    Declared =
        Function && isLambdaCallOperator(Function) && !writtenSpaceOf(Function)
            ? enclosingFunction(Function)
            : nullptr;
  }
  return Found;
}

bool lostItsAnnotation(const Unit &U, const FunctionDecl *Function) {
  return Function && !Function->isImplicit() &&
         U.isExpandedInUserCode(Function->getLocation()) &&
         DeclarationHead(U, Function->getLocation()).withheldAnnotation();
}

bool isRelocatable(const Unit &U) {
  return U.language().GPURelocatableDeviceCode ||
         U.nvccOption("relocatable-device-code");
}

} // namespace cuport
