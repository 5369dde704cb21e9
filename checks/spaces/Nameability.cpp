#include "spaces/Nameability.h"

#include "Source/Cuda/ExecutionSpace.h"

using namespace clang;

namespace cuport {

void forEachNamedPart(ArrayRef<TemplateArgument> Arguments,
                      llvm::function_ref<void(const NamedDecl *)> Visit) {
  llvm::SmallPtrSet<const NamedDecl *, 8> Seen;
  SmallVector<TemplateArgument> Pending(Arguments);
  auto Add = [&](const NamedDecl *Part) {
    for (; Part && Seen.insert(Part).second;
         Part = dyn_cast<TagDecl>(Part->getDeclContext())) {
      Visit(Part);
      if (const auto *Instance =
              dyn_cast<ClassTemplateSpecializationDecl>(Part))
        llvm::append_range(Pending, Instance->getTemplateArgs().asArray());
    }
  };
  while (!Pending.empty()) {
    TemplateArgument Next = Pending.pop_back_val();
    switch (Next.getKind()) {
    case TemplateArgument::Pack:
      llvm::append_range(Pending, Next.pack_elements());
      break;
    case TemplateArgument::Template:
      Add(Next.getAsTemplate().getAsTemplateDecl());
      break;
    case TemplateArgument::Declaration:
      Add(dyn_cast<FunctionDecl>(Next.getAsDecl()));
      break;
    case TemplateArgument::Integral:
      Pending.emplace_back(Next.getIntegralType());
      break;
    case TemplateArgument::Type: {
      const Type *Named = Next.getAsType()->getBaseElementTypeUnsafe();
      if (QualType Pointee = Named->getPointeeType(); !Pointee.isNull())
        Pending.emplace_back(Pointee);
      Add(Named->getAsTagDecl());
      break;
    }
    default:
      break;
    }
  }
}

bool isLocalToHost(const NamedDecl *Part) {
  const FunctionDecl *Owner = enclosingFunction(Part);
  const auto *Class = dyn_cast<CXXRecordDecl>(Part);
  return isa<TagDecl>(Part) && Owner && nvccSpaceOf(Owner) == Space::Host &&
         !(Class && Class->isLambda() &&
           writtenSpaceOf(Class->getLambdaCallOperator())
                   .value_or(Space::Host) != Space::Host);
}

bool isHiddenMember(const Decl *Member) {
  // An instance does not always have its template's access.
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Member))
    Member = Instance->getSpecializedTemplate();
  return (Member->getAccess() == AS_private ||
          Member->getAccess() == AS_protected) &&
         !isDeviceOnly(nvccSpaceOf(enclosingFunction(Member)));
}

bool isUnnamedType(const NamedDecl *Part) {
  const auto *Tag = dyn_cast<TagDecl>(Part);
  const auto *Record = dyn_cast<RecordDecl>(Part);
  return Tag && !Tag->hasNameForLinkage() && !enclosingFunction(Tag) &&
         !(Record && Record->isAnonymousStructOrUnion());
}

bool hasPackBeforeEnd(const TemplateParameterList &Parameters) {
  return Parameters.size() > 1 &&
         llvm::any_of(Parameters.asArray().drop_back(),
                      std::mem_fn(&NamedDecl::isTemplateParameterPack));
}

bool isInitializerList(QualType Type) {
  const NamedDecl *Class = Type->getAsCXXRecordDecl();
  if (const auto *Use = Type->getAs<TemplateSpecializationType>();
      Use && !Class)
    Class = Use->getTemplateName().getAsTemplateDecl();
  return Class && Class->isInStdNamespace() && Class->getIdentifier() &&
         Class->getName() == "initializer_list";
}

} // namespace cuport
