#include "shared/SharedEdits.h"

#include "Source/Edit/Premises.h"
#include "Source/Edit/Shim.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"
#include "Source/Syntax/Tokens.h"

using namespace clang;

namespace cuport {

static constexpr llvm::StringLiteral HelperGuard =
    "ALIGNED_DYNAMIC_SHARED_DEFINED";
static constexpr llvm::StringLiteral HelperName = "aligned_dynamic_shared";

// nvcc ignores an alignment on a variable template, but honours its type's.
static constexpr llvm::StringLiteral Helper =
    R"(#if defined(__CUDACC__) && !defined(ALIGNED_DYNAMIC_SHARED_DEFINED)
#define ALIGNED_DYNAMIC_SHARED_DEFINED
// Dynamic shared memory, as one symbol for each alignment: all declarations of
// one extern __shared__ name must agree. N is an alignment or a size.
template <unsigned N> struct alignas(N) DynamicSharedChunk { unsigned char bytes[N]; };
template <unsigned N> extern __shared__ __align__(N) DynamicSharedChunk<N> dynamic_shared_chunks[];
#if defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif
template <unsigned N> __device__ inline unsigned char* aligned_dynamic_shared() {
  return reinterpret_cast<unsigned char*>(&dynamic_shared_chunks<(N % 32 ? 16 : N & (0u - N))>[0]);
}
#if defined(__clang__)
#pragma clang diagnostic pop
#endif
#endif)";

Doubt noOtherAlignment(const SharedSite &Site, const Unit &U) {
  return noOtherUse(
      U, Site.Written->getName(), Site.place(),
      [](const RawToken &Name) {
        ArrayRef<RawToken> Statement(&startOfStatement(Name),
                                     &endOfStatement(Name));
        return spells(Statement, "__shared__") && alignmentIn(Statement);
      },
      "declares the same variable with an alignment of its own");
}

static Doubt allTypesInSight(const SharedSite &Site, const Unit &U) {
  Doubt Shared = privateToFile(U, Site.place(), "the template");
  return Shared || !Site.IsInSight
             ? Shared.value_or("other files may instantiate the template")
             : sameInstantiations(U);
}

bool SharedEdits::canAssert(const SharedSite &Site, const Unit &U) {
  return !allTypesInSight(Site, U);
}

void SharedEdits::setAlignment(uint64_t Bytes) {
  Edits.reliesOn(noOtherAlignment(Site, U));
  std::string Number = std::to_string(Bytes);
  if (Site.Alignment) {
    if (U.text(Site.Alignment->argument()) != Number)
      Edits.replace(Site.Alignment->argument(), Number);
    return;
  }
  // An alignment that a project's macro spells may serve other variables too.
  bool IsHidden = llvm::any_of(Site.Written->specific_attrs<AlignedAttr>(),
                               [](const Attr *A) { return !A->isInherited(); });
  const RawToken *Shared = Site.find("__shared__");
  const RawToken *Extern = Site.find("extern");
  const auto *Specifier = Site.Written->getAttr<AlignedAttr>();
  if (IsHidden && Specifier->isAlignmentExpr() &&
      Specifier->getAlignmentExpr()) {
    auto Argument = U.spelling(Specifier->getAlignmentExpr()->getSourceRange());
    if (Argument && Site.First && Site.First->Loc < Argument->getBegin() &&
        Argument->getBegin() < Site.Last->Loc) {
      Edits.replaceCharacters(Argument->getBegin(), Argument->getEnd(), Number);
      return;
    }
  }
  if (IsHidden || !Extern)
    Edits.abandon();
  else
    Edits.insertAfter(std::max(Extern, Shared ? Shared : Extern)->Loc,
                      " __align__(" + Number + ")");
}

void SharedEdits::assertAlignment(StringRef Needed, uint64_t Bytes) {
  if (!Site.First || Needed.empty()) {
    Edits.abandon();
    return;
  }
  Edits.reliesOn(allTypesInSight(Site, U));
  Edits.insertLinesBefore(Site.First->Loc,
                          llvm::formatv("static_assert({0} <= {1}, \"dynamic "
                                        "shared memory is {1}-byte aligned\");",
                                        Needed, Bytes));
}

/// The uses of any instance of the declaration.
static std::vector<Site<DeclRefExpr>> usesOf(const SharedSite &Declared,
                                             const Unit &U) {
  std::vector<Site<DeclRefExpr>> Uses = U.nodes().statements<DeclRefExpr>();
  llvm::erase_if(Uses, [&](const Site<DeclRefExpr> &Use) {
    return Use->getDecl() != Declared.Written &&
           !llvm::is_contained(Declared.Instances, Use->getDecl());
  });
  return Uses;
}

void SharedEdits::rename(StringRef Suffix) {
  if (!Site.Name || !Site.Name->is(Site.Written->getName())) {
    Edits.abandon();
    return;
  }
  // By token, so that the branches which are skipped here follow too.
  const RawToken *Block = Site.First->Opener;
  const RawToken *End =
      Block && Block->Partner && Site.Written->isLocalVarDecl() ? Block->Partner
      : Site.Name->Within ? &Site.Name->Within->last()
                          : &U.fileAt(Site.Name->Loc).tokens().back();
  std::string Name = U.unusedName((Site.Name->Text + "_" + Suffix).str());
  for (const RawToken *At = Site.Name; At <= End; ++At)
    if (At->is(Site.Name->Text) && !isMemberName(*At))
      Edits.replace(At->Loc, Name);
  for (const auto &Use : usesOf(Site, U)) {
    const RawToken &Spelled = U.tokenAt(Use->getLocation());
    if (Site.Name->Loc <= Spelled.Loc && Spelled.Loc <= End->Loc)
      Edits.replace(Spelled.Loc, Name);
    else
      Edits.abandon();
  }
  // A member or a function that has the name too would be renamed by halves.
  for (const auto *Other : U.nodes().declarations<NamedDecl>())
    if (Other->getDeclName() == Site.Written->getDeclName() &&
        !isa<VarDecl>(Other) && Site.Name->Loc < Other->getLocation() &&
        Other->getLocation() <= End->Loc)
      Edits.abandon();
}

std::string SharedEdits::elementType() const {
  if (!Site.find("extern") || !Site.find("__shared__"))
    return "";
  SmallVector<const RawToken *> Kept;
  for (const RawToken *At = Site.find("template") == Site.First
                                ? closingAngle(Site.First->next()) + 1
                                : Site.First;
       At < Site.Name; ++At) {
    if (Site.Alignment && At == Site.Alignment->First) {
      At = Site.Alignment->Last;
    } else if (!At->is("extern") && !At->is("__shared__") &&
               !At->is("__device__")) {
      Kept.push_back(At);
    }
  }
  return joinTokens(Kept);
}

/// The declaration of the old name as a pointer to \p Address.
std::string SharedEdits::pointerTo(const Twine &Address) {
  std::string Element = elementType();
  if (Element.empty() || !Site.Written->isLocalVarDecl() ||
      Site.Name->previous().is(",") || Site.Name->previous().is("##")) {
    Edits.abandon();
    return "";
  }
  Edits.reliesOn(noOtherUse(
      U, Site.Name->Text, Site.Name->Loc,
      [&](const RawToken &Use) {
        return Site.Name->Opener && Site.Name->Opener->Partner &&
               Site.Name->Loc < Use.Loc &&
               Use.Loc < Site.Name->Opener->Partner->Loc &&
               Use.previous().is("&") && !Use.next().is("[");
      },
      "takes the array's address"));
  // A pointer has an address of its own, and a lambda would have to capture it.
  for (const auto &Use : usesOf(Site, U)) {
    const auto *Around =
        Use.Parent ? dyn_cast<UnaryOperator>(Use.Parent->Statement) : nullptr;
    if ((Around && Around->getOpcode() == UO_AddrOf) ||
        Use.Function != Use->getDecl()->getLexicalDeclContext())
      Edits.abandon();
  }
  std::string Rows;
  const RawToken *Last = Site.Name->next().Partner;
  for (; Last && Last->next().is("["); Last = Last->next().Partner)
    Rows += U.text({Last->next().Loc, Last->next().Partner->Loc});
  if (Last != Site.Last &&
      !(Site.Alignment && Site.Alignment->Last == Site.Last))
    Edits.abandon();

  if (Rows.empty() && Element == "unsigned char")
    return (Element + "* " + Site.Name->Text + " = " + Address).str();
  std::string Type = Element + (Rows.empty() ? "*" : " (*)" + Rows);
  return ((Rows.empty() ? Type : "auto") + " " + Site.Name->Text +
          " = reinterpret_cast<" + Type + ">(" + Address + ")")
      .str();
}

void SharedEdits::pointIntoBytes(uint64_t Bytes) {
  std::string Storage = Site.Written->getName().str() + "_bytes";
  Storage = U.unusedName(Site.Name && Site.Name->is(Site.Written->getName())
                             ? Storage
                             : "shared_bytes");
  std::string Pointer = pointerTo(Storage);
  if (Pointer.empty())
    return;
  Edits.insertLinesBefore(
      Site.First->Loc,
      llvm::formatv("extern __shared__ __align__({0}) unsigned char {1}[];",
                    Bytes, Storage));
  Edits.replace({Site.First->Loc, Site.Last->Loc}, Pointer);
}

std::string SharedEdits::addHelper() {
  if (!Site.First || !U.language().CPlusPlus14) {
    Edits.abandon();
    return HelperName.str();
  }
  std::string Lines = Helper.str();
  if (StringRef Test = "defined(__CUDACC__)";
      isAlsoBuiltAs(U, OtherBuild::Hip, Site.First->Loc))
    Lines.replace(Lines.find(Test), Test.size(),
                  "(defined(__CUDACC__) || defined(__HIP__))");
  Edits.addShim({HelperName.str(), Lines, HelperGuard.str()}, Site.First->Loc)
      .reliesOn(atLeastCxx14(U, Site.First->Loc));
  return HelperName.str();
}

void SharedEdits::pointIntoHelper(StringRef Needed) {
  bool Compares = Needed.contains('>') && !Needed.ends_with(")");
  std::string Pointer = pointerTo(addHelper() + (Compares ? "<(" : "<") +
                                  Needed + (Compares ? ")>()" : ">()"));
  if (!Pointer.empty() && !Needed.empty())
    Edits.replace({Site.First->Loc, Site.Last->Loc}, Pointer);
  else
    Edits.abandon();
}

void SharedEdits::replaceTemplateByFunction(const VarTemplateDecl *Template) {
  const RawToken *Head =
      Site.First ? closingAngle(Site.First->next()) : nullptr;
  std::string Element = Head ? elementType() : "";
  if (Element.empty() || !Site.Alignment || !Site.Last->next().is(";")) {
    Edits.abandon();
    return;
  }
  std::string Address =
      (addHelper() + "<" + U.text(Site.Alignment->argument()) + ">()").str();
  if (Element != "unsigned char")
    Address = "reinterpret_cast<" + Element + "*>(" + Address + ")";
  Edits.replace({Head->next().Loc, Site.Last->next().Loc},
                "__device__ " + Element + "* " + Site.Name->Text +
                    "() { return " + Address + "; }");
  for (const RawToken *Use : userTokens(U, Template->getName())) {
    const RawToken *Close = closingAngle(Use->next());
    if (!Close || Use == Site.Name)
      continue;
    if (firstOfName(*Use).previous().is("&") && !Close->next().is("["))
      Edits.abandon();
    Edits.insertAfter(Close->Loc, "()");
  }
}

} // namespace cuport
