#include "shared/SharedEdits.h"

#include "Source/Check.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Statements.h"

#include <set>

using namespace clang;

namespace cuport {
namespace {

/// What the declarations of one symbol, or of one site, ask for.
struct Requests {
  void add(const SharedSite &Site, Unit &U);

  /// 0 stands for no specifier.
  std::set<uint64_t> Values;
  uint64_t Largest = 0;
  /// Not a power of two, as with the size of float3.
  bool HasInvalid = false;
};

void Requests::add(const SharedSite &Site, Unit &U) {
  bool IsInvalid = false;
  for (const CompilerError &Error : U.errors().all())
    IsInvalid |= Error.id() == diag::err_alignment_not_power_of_two &&
                 Site.holds(Error, U);
  HasInvalid |= IsInvalid;
  for (const VarDecl *Instance : Site.Instances) {
    uint64_t Bytes = requestedAlignment(Instance);
    if (IsInvalid && !Bytes)
      Largest = std::max(Largest, alignmentOfTypeArguments(Instance));
    else
      Values.insert(Bytes);
    Largest = std::max(Largest, Bytes);
  }
}

/// Whether the alignment comes from a template's or a macro's parameter.
bool varies(const SharedSite &Site, Unit &U) {
  Requests Own;
  Own.add(Site, U);
  return Own.Values.size() > 1 || Own.HasInvalid ||
         llvm::any_of(Site.Written->specific_attrs<AlignedAttr>(),
                      std::mem_fn(&AlignedAttr::isAlignmentDependent));
}

/// The alignment as an expression: `alignas(T)` gives "alignof(T)".
std::string expressionOf(const SharedSite &Site, const Unit &U) {
  const auto *Specifier = Site.Written->getAttr<AlignedAttr>();
  if (!Site.Alignment)
    return Specifier && Specifier->isAlignmentExpr() &&
                   Specifier->getAlignmentExpr()
               ? U.text(Specifier->getAlignmentExpr()->getSourceRange()).str()
               : "";
  std::string Text = U.text(Site.Alignment->argument()).str();
  bool IsType = Specifier && !Specifier->isAlignmentExpr();
  return IsType ? "alignof(" + Text + ")" : Text;
}

/// What the elements truly need, given the expression that was asked for.
std::string neededBy(StringRef Asked) {
  StringRef Type = Asked;
  if (Type.consume_front("sizeof") && Type.count('(') == 1 &&
      Type.ends_with(")"))
    return ("alignof" + Type).str();
  bool IsSimple = Asked.find_first_of("?&|^<>=") == StringRef::npos ||
                  Asked.starts_with("alignof(");
  return IsSimple ? Asked.str() : ("(" + Asked + ")").str();
}

class ExternSharedAlignment : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    for (const SharedSymbol &Symbol : findSharedSymbols(U))
      findMismatch(Symbol, U);
    findMisplacedSpecifiers(U);
    findVariableTemplates(U);
  }

private:
  void findMismatch(const SharedSymbol &Symbol, Unit &U);
  void findOverAlignedUse(const SharedSymbol &Symbol, uint64_t Requested,
                          Unit &U);
  void findMisplacedSpecifiers(Unit &U);
  void findVariableTemplates(Unit &U);
};

/// The fix for each site that has to change, by its index.
std::map<size_t, Fix> planEdits(const SharedSymbol &Symbol, Unit &U) {
  std::map<size_t, Fix> Plans;
  auto FixOf = [&](size_t Index) -> Fix & {
    return Plans.try_emplace(Index, U).first->second;
  };
  auto Plan = [&](size_t Index) {
    return SharedEdits(Symbol.Sites[Index], FixOf(Index), U);
  };

  // Other files and builds may instantiate a template with any type, so it gets
  // a symbol for each alignment and leaves this one.
  Requests Ours, Foreign;
  std::vector<size_t> Staying;
  for (auto [Index, Site] : llvm::enumerate(Symbol.Sites)) {
    // A header's alignment stays if its other includers have agreed with it.
    if (!Site.IsEditable ||
        (!Site.IsInSight && !varies(Site, U) && noOtherAlignment(Site, U))) {
      Foreign.add(Site, U);
      continue;
    }
    if (varies(Site, U) && !SharedEdits::canAssert(Site, U) && Site.First &&
        !Site.First->Within) {
      Plan(Index).pointIntoHelper(expressionOf(Site, U));
      if (Plans.at(Index).isValid())
        continue;
      Plans.erase(Index);
    }
    Staying.push_back(Index);
    Ours.add(Site, U);
    if (varies(Site, U))
      Ours.Largest = std::max(Ours.Largest, MinimumSharedAlignment);
  }

  uint64_t Bytes = std::max(Ours.Largest, Foreign.Largest);
  bool ForeignIsLess = llvm::any_of(Foreign.Values, [&](uint64_t Value) {
    return Value != Bytes && (Value || Bytes > MinimumSharedAlignment);
  });
  for (size_t Index : Staying) {
    const SharedSite &Site = Symbol.Sites[Index];
    Requests Own;
    Own.add(Site, U);
    if (ForeignIsLess) {
      Plan(Index).rename("aligned");
      if (!Site.Written->isLocalVarDecl())
        FixOf(Index).reliesOn(
            privateToFile(U, Site.place(), "the array's name"));
    } else if (varies(Site, U)) {
      SharedEdits Edit = Plan(Index);
      FixOf(Index).reliesOn(privateToFile(U, Site.place(), "the alignment"));
      std::string Asked = expressionOf(Site, U);
      if (Asked.empty() || !llvm::isDigit(Asked[0]))
        Edit.assertAlignment(neededBy(Asked), Bytes);
      Edit.setAlignment(Bytes);
    } else if (Own.Largest != Bytes &&
               (Own.Largest || Bytes > MinimumSharedAlignment)) {
      Plan(Index).setAlignment(Bytes);
    }
  }
  return Plans;
}

void ExternSharedAlignment::findMismatch(const SharedSymbol &Symbol, Unit &U) {
  Requests All;
  bool StartsPlain = false;
  size_t AlignasSites = 0;
  for (const SharedSite &Site : Symbol.Sites) {
    Requests Own;
    Own.add(Site, U);
    // clang keeps what the first declaration says; nvcc takes the largest.
    StartsPlain |= !All.Largest && Own.Values.count(0);
    All.add(Site, U);
    if (Site.Alignment && Site.Alignment->First->is("alignas"))
      AlignasSites += Own.Values.size();
    // The other check comes first, and its fix may settle this too.
    for (const VarDecl *Instance : Site.Instances)
      if (Instance->isInvalidDecl())
        return;
  }
  All.Values.erase(0);
  bool Differ = All.Values.size() > 1;
  bool LosesAlignment =
      (Differ || StartsPlain) && All.Largest > MinimumSharedAlignment;
  if (!Differ && !LosesAlignment && !All.HasInvalid)
    return findOverAlignedUse(Symbol, All.Largest, U);

  Feature Needed = All.HasInvalid || (Differ && LosesAlignment) ? Feature::None
                   : !Differ ? Feature::SharedAlignmentFromAnyDeclaration
                   : AlignasSites > 1 ? Feature::DifferentSharedAlignas
                                      : Feature::DifferentSharedAlign;
  std::string Message =
      All.HasInvalid
          ? ("extern __shared__ '" + Symbol.Name +
             "' asks for an alignment that is no power of two")
                .str()
          : ("all extern __shared__ declarations of '" + Symbol.Name +
             "' are one variable, but they ask for different alignments")
                .str();
  auto Plans = planEdits(Symbol, U);
  if (Plans.empty())
    Plans.try_emplace(Symbol.Sites.size() - 1, U);
  for (const auto &[Index, Plan] : Plans) {
    Hazard &Found =
        report(Symbol.Sites[Index].place(), Message, Needed).fix(Plan);
    for (const SharedSite &Site : Symbol.Sites) {
      Requests Own;
      Own.add(Site, U);
      std::vector<std::string> Asked;
      Asked.reserve(Own.Values.size());
      for (uint64_t Value : Own.Values)
        Asked.push_back(Value ? std::to_string(Value) : "none");
      if (!Asked.empty())
        Found.note(Site.place(),
                   "this declaration asks for " + llvm::join(Asked, ", "));
      for (const CompilerError *Error :
           U.errors().unclaimed({diag::err_alignas_mismatch,
                                 diag::err_alignment_not_power_of_two}))
        if (Site.holds(*Error, U))
          U.errors().claim(*Error);
    }
  }
}

/// What is left when the alignment was deleted to silence the compiler.
void ExternSharedAlignment::findOverAlignedUse(const SharedSymbol &Symbol,
                                               uint64_t Requested, Unit &U) {
  auto BytesOf = [&](QualType Type) -> uint64_t {
    return Type.isNull() || Type->isDependentType()
               ? 0
               : U.ast().getTypeAlignIfKnown(Type) / 8;
  };
  uint64_t Needed = 0;
  const SharedSite *Culprit = nullptr;
  for (const auto &Cast : U.nodes().statements<ExplicitCastExpr>()) {
    const auto *Array = dyn_cast<DeclRefExpr>(Cast->IgnoreParenCasts());
    if (!Array || !Array->getDecl()->hasAttr<CUDASharedAttr>())
      continue;
    uint64_t Bytes = BytesOf(Cast->getType()->getPointeeType());
    for (const SharedSite &Site : Symbol.Sites)
      if (llvm::is_contained(Site.Instances, Array->getDecl()) &&
          Bytes >
              std::max({Needed, Requested, MinimumSharedAlignment,
                        BytesOf(U.ast().getBaseElementType(Array->getType()))}))
        std::tie(Needed, Culprit) = std::pair(Bytes, &Site);
  }
  if (!Culprit)
    return;
  Fix Edits(U);
  for (const SharedSite &Site : Symbol.Sites)
    SharedEdits(Site, Edits, U).setAlignment(Needed);
  report(Culprit->place(),
         "extern __shared__ '" + Symbol.Name +
             "' is used as a type that needs more alignment than it asks for",
         Feature::None)
      .fix(Edits.reliesOn(llvm::none_of(Symbol.Sites,
                                        [&](const SharedSite &Site) {
                                          return varies(Site, U);
                                        }),
                          "another instantiation may ask for more"))
      .note(Culprit->place(), "the type needs " + Twine(Needed) + " bytes");
}

void ExternSharedAlignment::findMisplacedSpecifiers(Unit &U) {
  for (const CompilerError *Error :
       U.errors().unclaimed({diag::err_attribute_not_type_attr})) {
    if (!U.isUserCode(Error->location()))
      continue;
    SharedSite Site;
    const RawToken &Word = U.tokenAt(Error->location());
    Site.Last = Word.next().Partner;
    Site.First = &startOfStatement(Word);
    if (!Word.is("alignas") || !Site.Last || !Site.find("extern") ||
        !Site.find("__shared__"))
      continue;
    SourceRange Specifier(Word.Loc, Site.Last->Loc);
    report(*Error,
           "after the brackets, alignas belongs to the array's type and not to "
           "the variable",
           Feature::NvccLeniency)
        .fix(Fix(U)
                 .insertBefore(Site.First->Loc, U.text(Specifier) + " ")
                 .remove(Specifier));
  }
}

void ExternSharedAlignment::findVariableTemplates(Unit &U) {
  for (const auto *Template : U.nodes().declarations<VarTemplateDecl>()) {
    const VarDecl *Written = Template->getTemplatedDecl();
    if (!Written->hasAttr<CUDASharedAttr>() || !Written->hasExternalStorage() ||
        llvm::none_of(
            Template->specializations(), [&](const VarDecl *Instance) {
              uint64_t Natural =
                  U.ast().getTypeAlignIfKnown(
                      U.ast().getBaseElementType(Instance->getType())) /
                  8;
              return requestedAlignment(Instance) >
                     std::max(Natural, MinimumSharedAlignment);
            }))
      continue;
    SharedSite Site = describeSite(Written, U);
    Fix Edits(U);
    SharedEdits(Site, Edits, U).replaceTemplateByFunction(Template);
    report(Written->getLocation(),
           "nvcc ignores the alignment of the extern __shared__ variable "
           "template '" +
               Written->getName() + "'",
           Feature::AlignedSharedTemplate)
        .fix(Edits.reliesOn(
            privateToFile(U, Site.place(), "the variable template")));
  }
}

} // namespace

CUPORT_DEFINE_CHECK(ExternSharedAlignment)

} // namespace cuport
