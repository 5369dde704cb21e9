#include "spaces/Overrides.h"

#include "Source/Cuda/ExecutionSpace.h"

using namespace clang;

namespace cuport {

static bool haveOneSlot(const CXXMethodDecl *Left, const CXXMethodDecl *Right) {
  if (isa<CXXDestructorDecl>(Left))
    return isa<CXXDestructorDecl>(Right);
  return Left->getDeclName() == Right->getDeclName() &&
         Left->getASTContext().hasSameFunctionTypeIgnoringExceptionSpec(
             Left->getType(), Right->getType());
}

static const CXXMethodDecl *overriddenIn(const CXXRecordDecl *Class,
                                         const CXXMethodDecl *Method) {
  for (const CXXBaseSpecifier &Specifier : Class->bases()) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    if (!Base || !Base->hasDefinition() || !Base->isPolymorphic())
      continue;
    for (const CXXMethodDecl *Other : Base->getDefinition()->methods())
      if (Other->isVirtual() && !Other->isImplicit() &&
          haveOneSlot(Method, Other))
        return Other;
    if (const CXXMethodDecl *Further = overriddenIn(Base, Method))
      return Further;
  }
  return nullptr;
}

/// Not so for what the compiler generates, or may run on either side.
static bool hasWrittenSpace(const CXXMethodDecl *Method) {
  return !Method->isImplicit() && !Method->isDeleted() &&
         (Method->isDefaulted() || !Method->isConstexpr());
}

const CXXMethodDecl *overriddenInOtherSpace(const CXXMethodDecl *Method) {
  if (!Method->isFirstDecl() || Method->isStatic() ||
      !hasWrittenSpace(Method) || Method->getDescribedFunctionTemplate() ||
      Method->getPrimaryTemplate())
    return nullptr;
  const CXXMethodDecl *Base = overriddenIn(Method->getParent(), Method);
  return Base && hasWrittenSpace(Base) &&
                 writtenSpaceOf(Base).value_or(Space::Host) !=
                     writtenSpaceOf(Method).value_or(Space::Host)
             ? Base
             : nullptr;
}

} // namespace cuport
