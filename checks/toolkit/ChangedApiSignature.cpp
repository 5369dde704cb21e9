#include "Source/Cuda/Calls.h"
#include "Source/Edit/Shim.h"
#include "Source/Reach/ParsedMacros.h"
#include "Source/Syntax/Brackets.h"
#include "toolkit/ApiCheck.h"
#include "toolkit/Misfits.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {
namespace {

/// A row's old parameters and new arguments.
struct Signature {
  explicit Signature(const ApiChange &Change) : Change(&Change) {
    for (StringRef Parameter : llvm::split(Change.Text, ", ")) {
      Required += !Parameter.consume_back(" = 0");
      Parameters.push_back(Parameter);
    }
    for (StringRef Argument : llvm::split(Change.Extra, ", ")) {
      if (Argument.empty() || !Parameters[FirstChanged].ends_with(Argument))
        break;
      ++FirstChanged;
    }
  }

  /// Whether an old call with this many arguments reaches the change.
  bool isChangedFor(size_t Count) const {
    return Count >= Required && Count > FirstChanged &&
           Count <= Parameters.size();
  }

  const ApiChange *Change;
  SmallVector<StringRef> Parameters;
  size_t Required = 0, FirstChanged = 0;
};

/// A call in the old form.
struct OldCall {
  ApiUse Use;
  Signature Form;
  size_t ArgumentCount;
  /// The name, as expanded, of each call that a macro makes with it.
  SmallVector<SourceLocation> ThroughMacro = {};
  /// Set if the call depends on a template, and so counts where instantiated.
  std::optional<VariantMask> Instantiating = {};
};

bool hasNewArguments(const NamedCall &Call, const Signature &Form, Unit &U) {
  // CUDA 13 accepts (stream, nodes, 0, flags), but takes the flags as a count.
  if (Call.Callee && parsedToolkit(U) >= Cuda13 &&
      !cast<Expr>(Call.Where.Statement)->isTypeDependent())
    return !Call.Arguments.back()
                ->IgnoreParenImpCasts()
                ->getType()
                ->isEnumeralType();
  const Expr *Changed =
      Call.Arguments[Form.FirstChanged]->IgnoreParenImpCasts();
  if (Form.Required < Form.Parameters.size() &&
      isa<GNUNullExpr, CXXNullPtrLiteralExpr>(Changed))
    return true;
  std::string Type = Changed->getType().getCanonicalType().getAsString();
  return StringRef(Type).contains_insensitive("memLocation") ||
         StringRef(Type).contains_insensitive("graphEdgeData");
}

/// The form in which all of \p Parsed, with \p Count arguments, are old calls.
std::optional<Signature> oldForm(StringRef Name, size_t Count,
                                 ArrayRef<const NamedCall *> Parsed, Unit &U) {
  for (const ApiChange &Row : apiChanges()) {
    if (Row.Name != Name)
      continue;
    Signature Form(Row);
    if (Form.isChangedFor(Count) &&
        llvm::none_of(Parsed, [&](const NamedCall *Call) {
          return Call->Arguments.size() != Count ||
                 hasNewArguments(*Call, Form, U);
        }))
      return Form;
  }
  return std::nullopt;
}

std::optional<OldCall> asOldCall(const ApiUse &Use, ArrayRef<NamedCall> Calls,
                                 Unit &U) {
  SmallVector<const NamedCall *> Parsed;
  for (const NamedCall &Call : Calls)
    if (U.nearestUserCode(Call.NameLoc) == Use.Name->Loc)
      Parsed.push_back(&Call);
  if (const RawToken &Open = Use.Name->next(); Open.is("(") && Open.Partner) {
    size_t Count = Parsed.empty() ? argumentsAfter(Open).Arguments.size()
                                  : Parsed.front()->Arguments.size();
    std::optional<Signature> Form = oldForm(Use.Change->Name, Count, Parsed, U);
    if (!Form)
      return std::nullopt;
    // The project may build the arguments for each toolkit elsewhere.
    bool IsAdapted =
        hasConditionalMacro(Open, U) ||
        (!Parsed.empty() && Count == Form->Parameters.size() &&
         Form->Change->Extra.contains("location") &&
         llvm::count(Form->Change->Extra, ',') + 1 == ptrdiff_t(Count) &&
         variesWithToolkit(Parsed.front()->Arguments[Form->FirstChanged], U));
    if (IsAdapted && !(parsedToolkit(U) >= Cuda13 &&
                       hasErrorWithin(U, {Use.Name->Loc, Open.Partner->Loc})))
      return std::nullopt;
    OldCall Old{Use, *Form, Count};
    for (const NamedCall *Call : Parsed)
      if (isa<CallExpr>(Call->Where.Statement) &&
          cast<Expr>(Call->Where.Statement)->isTypeDependent())
        Old.Instantiating = U.reach().instantiating(Call->Where);
    return Old;
  }

  // An alias, or a macro's argument: each expansion has arguments of its own.
  std::optional<OldCall> Old;
  for (const NamedCall *Call : Parsed)
    if (auto Form =
            oldForm(Use.Change->Name, Call->Arguments.size(), Call, U)) {
      if (!Old)
        Old = {Use, *Form, Call->Arguments.size()};
      Old->ThroughMacro.push_back(Call->NameLoc);
    }
  return Old;
}

std::string wrapped(ArrayRef<StringRef> Parameters) {
  constexpr size_t Width = 72;
  std::string Text, Line;
  for (StringRef Parameter : Parameters) {
    if (!Line.empty() && Line.size() + Parameter.size() > Width)
      Text += "\n\t\t" + std::exchange(Line, "") + ",";
    Line += ((Line.empty() ? "" : ", ") + Parameter).str();
  }
  return Text + "\n\t\t" + Line;
}

/// A function with the old parameters. For old toolkits it is only another
/// name, so their code does not change.
Shim forwarder(const Signature &Form) {
  constexpr llvm::StringLiteral RuntimeLocation =
      "\tstruct cudaMemLocation location;\n"
      "\tlocation.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost\n"
      "\t                                          : "
      "cudaMemLocationTypeDevice;\n"
      "\tlocation.id = device == cudaCpuDeviceId ? 0 : device;\n";
  constexpr llvm::StringLiteral DriverLocation =
      "\tCUmemLocation location;\n"
      "\tlocation.type = device == CU_DEVICE_CPU ? CU_MEM_LOCATION_TYPE_HOST\n"
      "\t                                        : "
      "CU_MEM_LOCATION_TYPE_DEVICE;\n"
      "\tlocation.id = device == CU_DEVICE_CPU ? 0 : device;\n";
  const ApiChange &Change = *Form.Change;
  bool IsRuntime = Change.Name.starts_with("cuda");
  StringRef Location = IsRuntime ? RuntimeLocation : DriverLocation;
  VersionMacro Version = versionMacroOf(Change);
  std::string Name = (Change.Name + "Compat").str();
  return {Name,
          llvm::formatv(
              "#if {0} < {1}\n#define {2} {3}\n"
              "#elif !defined({4})\n#define {4}\n"
              "static inline {5} {2}({6}) {{\n{7}\treturn {3}({8});\n}\n#endif",
              Version.Name, Version.Value, Name, Change.Name, guardFor(Name),
              IsRuntime ? "cudaError_t" : "CUresult", wrapped(Form.Parameters),
              Change.Extra.contains("location") ? Location : "", Change.Extra),
          guardFor(Name), Version.Name, /*BuildsAnywhere=*/true};
}

Fix forward(const OldCall &Call, ArrayRef<OldCall> All, const Unit &U) {
  Fix Repair(U);
  // Calls that are not in sight may give an alias other arguments.
  if (Call.Form.Change->Extra.empty() || !Call.ThroughMacro.empty())
    return Repair;
  const RawToken &Name = *Call.Use.Name;
  Shim Added = forwarder(Call.Form);
  Repair.replace(Name.Loc, Added.Name);
  // The forwarder may serve C as well, so it has no default arguments.
  if (Call.ArgumentCount < Call.Form.Parameters.size())
    Repair.insertAfter(Name.next().Partner->previous().Loc, ", 0");
  SmallVector<SourceLocation> Sharers;
  for (const OldCall &Other : All)
    if (Other.Form.Change == Call.Form.Change && Other.ThroughMacro.empty())
      Sharers.push_back(Other.Use.Name->Loc);
  return Repair.addShim(Added, Name.Loc, Sharers);
}

class ChangedApiSignature : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void analyze(Unit &U) override {
    std::vector<ApiUse> Removed = findApiUses(U, ApiGroup::Function);
    for (const ApiUse &Use : Removed)
      reportUse(U, Use).fix(repairFromTable(U, Use, Removed));

    // Those without a forwarder.
    for (const Misfit &Call : findMisfits(U))
      if (const ApiChange *Change = apiChangeOf(Call.Use.Row.Name);
          Call.Later.any() && !isCcclName(Call.Use.Row.Name) &&
          !(Change && Change->Group == ApiGroup::Signature)) {
        Call.claim(U, Call.Later);
        reportIn(variantsMissing(U, Call.Use, Call.Later), Call.Use.First->Loc,
                 Call.describeLater());
      }

    std::vector<ApiUse> Uses = findApiUses(U, ApiGroup::Signature);
    if (Uses.empty())
      return;
    std::vector<NamedCall> Calls =
        findCalls(U, [](StringRef Name) { return Name.starts_with("cu"); });
    // A branch that only CUDA 13 compiles was written for it, if it builds.
    auto MayBeOld = [&](const ApiUse &Use) {
      const Reach &Who = U.reach();
      return without(Who.compiling(Use.Name->Loc),
                     Who.maskOf(Use.Change->lacking()))
                 .any() ||
             (parsedToolkit(U) >= Cuda13 && hasErrorWithin(U, Use.range()));
    };
    std::vector<OldCall> Old;
    for (const ApiUse &Use : Uses)
      if (std::optional<OldCall> Call = asOldCall(Use, Calls, U);
          Call && MayBeOld(Use))
        Old.push_back(*Call);
    for (const OldCall &Call : Old) {
      for (SourceLocation Expanded : Call.ThroughMacro) {
        if (parsedToolkit(U) >= Cuda13)
          U.errors().claimWithin(Call.Use.Name->Loc);
        report(U.sources().getFileLoc(Expanded), Call.Use.Change->describe(),
               Call.Use.Change->lacking())
            .needs(Expanded);
      }
      if (!Call.ThroughMacro.empty())
        continue;
      const RawToken &Name = *Call.Use.Name;
      if (parsedToolkit(U) >= Cuda13)
        U.errors().claimWithin({Name.Loc, Name.next().Partner->Loc});
      Hazard &Found = reportUse(U, Call.Use).fix(forward(Call, Old, U));
      if (Call.Instantiating)
        Found.onlyIn(*Call.Instantiating);
    }
  }
};

} // namespace

CUPORT_DEFINE_CHECK(ChangedApiSignature)

} // namespace cuport
