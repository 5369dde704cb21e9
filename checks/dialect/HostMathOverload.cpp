#include "Source/Check.h"
#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Edit/Gate.h"
#include "Source/Edit/Premises.h"
#include "Source/Edit/Shim.h"
#include "Source/Syntax/Nesting.h"
#include "Source/Syntax/Operands.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Tokens.h"
#include "dialect/MathCall.h"

using namespace clang;

namespace cuport {
namespace {

constexpr const char *GenericMinOrMax = R"(#include <type_traits>
// clang has CUDA's {0} for device code only. As there, a NaN is ignored.
template <typename A, typename B, typename T = decltype(A() + B())>
typename std::enable_if<std::is_arithmetic<T>::value, T>::type {2}(A a, B b) {{
  return T(b) {1} T(a) || T(a) != T(a) ? T(b) : T(a);
})";

/// What clang needs so that host code can call \p Name as it does with nvcc.
Shim hostOverloads(StringRef Name, bool MayBeMacro) {
  std::string Guard = "CLANG_HOST_" + Name.upper();
  std::string Why =
      ("// clang has the global " + Name + " for device code only.\n").str();
  if (Name == "sincos")
    return Shim::forClang(Name, Guard,
                          Why +
                              "inline void sincos(float x, float *s, float *c) "
                              "{ sincosf(x, s, c); }");
  std::optional<StringRef> Type = minOrMaxType(Name);
  if (!Type)
    return Shim::forClang(Name, "", Why + "using std::" + Name.str() + ";");
  StringRef Order = Name.ends_with("min") ? "<" : ">";
  if (Type->empty()) {
    std::string Declared = MayBeMacro ? "(" + Name.str() + ")" : Name.str();
    Shim Generic = Shim::forClang(
        Name, Guard,
        llvm::formatv(GenericMinOrMax, Name, Order, Declared).str());
    Generic.IsOverload = true;
    return Generic;
  }
  return Shim::forClang(Name, Guard,
                        Why + llvm::formatv("inline {0} {1}({0} a, {0} b) "
                                            "{{ return a {2} b ? a : b; }",
                                            *Type, Name, Order)
                                  .str());
}

/// The name in an error about a function that clang has for the device only.
StringRef deviceOnlyName(const CompilerError &Error, const Unit &U) {
  if (Error.id() == diag::err_ref_bad_target) {
    const auto *Callee = dyn_cast_or_null<FunctionDecl>(Error.decl(2));
    return Callee && spaceOf(Callee) == Space::Device &&
                   !U.isUserCode(Callee->getLocation())
               ? Error.text(2)
               : "";
  }
  const auto *Caller = dyn_cast_or_null<FunctionDecl>(Error.Context);
  return spaceOf(Caller) == Space::Host ? Error.text(0) : "";
}

bool seesDeviceFunction(const MathCall &Call, const Unit &U) {
  const auto *Lookup = dyn_cast<UnresolvedLookupExpr>(Call.Callee);
  return !Lookup || llvm::any_of(Lookup->decls(), [&](const NamedDecl *Found) {
    Found = Found->getUnderlyingDecl();
    return spaceOf(Found->getAsFunction()) == Space::Device &&
           !U.isUserCode(Found->getLocation());
  });
}

/// The `min` or `max` in a trailing decltype for which clang has dropped a
/// candidate of the call at \p Error; or null.
const RawToken *minOrMaxInSignature(const CompilerError &Error, const Unit &U) {
  const CompilerError *Dropped =
      Error.note(diag::note_ovl_candidate_substitution_failure);
  if (!Dropped || !Dropped->location().isFileID() ||
      !U.isUserCode(Dropped->location()) ||
      spaceOf(dyn_cast_or_null<FunctionDecl>(Error.Context)) != Space::Host)
    return nullptr;
  const RawToken &Name = U.tokenAt(Dropped->location());
  for (const RawToken &Token : ArrayRef(&Name, &findNext(Name, {"{", ";"})))
    if ((Token.is("min") || Token.is("max")) && Token.next().is("(") &&
        !isMemberName(Token) && isUnevaluated(Token) &&
        llvm::none_of(
            U.nodes().declarations<NamedDecl>(), [&](const NamedDecl *Own) {
              return Own->getIdentifier() && Own->getName() == Token.Text &&
                     Own->getDeclContext()->isFileContext();
            }))
      return &Token;
  return nullptr;
}

bool areSame(const Fix &Left, const Fix &Right) {
  return llvm::equal(Left.changes(), Right.changes(),
                     [](const Fix::Change &A, const Fix::Change &B) {
                       return A.Begin == B.Begin && A.Text == B.Text;
                     });
}

class HostMathOverload : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    std::vector<const CompilerError *> Errors = U.errors().unclaimed(
        {diag::err_ovl_no_viable_function_in_call, diag::err_ref_bad_target});
    if (Errors.empty())
      return;
    indexCalls(U);

    std::map<StringRef, std::vector<SourceLocation>> Uses;
    std::vector<std::pair<SourceLocation, StringRef>> Unfixed;
    auto NeedShim = [&](const CompilerError &Error, SourceLocation Loc,
                        StringRef Name) {
      U.errors().claim(Error);
      Uses[Name].push_back(Loc);
      Unfixed.emplace_back(Loc, Name);
    };
    for (const CompilerError *Error : Errors) {
      if (const RawToken *Call = minOrMaxInSignature(*Error, U)) {
        NeedShim(*Error, Call->Loc, Call->Text);
        continue;
      }
      StringRef Name = deviceOnlyName(*Error, U);
      if (!minOrMaxType(Name) && !isClassification(Name) && Name != "modf" &&
          Name != "sincos")
        continue;
      ArrayRef<MathCall> Readings = callsAt(Error->location(), U);
      if (!isNvccCall(*Error, Readings, U))
        continue;
      if (Fix Rewrite = agreedRewrite(Readings, U); Rewrite.isValid()) {
        U.errors().claim(*Error);
        reportCall(Error->location(), Name).fix(Rewrite);
        continue;
      }
      NeedShim(*Error, Error->location(), Name);
    }
    // Only clang sees a shim, so it needs no proof about the call.
    bool MayBeMacro = llvm::any_of(Unfixed, [&](const auto &Use) {
      return mayHaveMinMaxMacros(U, U.nearestUserCode(Use.first));
    });
    for (auto [Loc, Name] : Unfixed)
      reportCall(Loc, Name).fix(
          Fix(U).addShim(hostOverloads(Name, MayBeMacro), Loc, Uses[Name]));

    for (const CompilerError *Error :
         U.errors().unclaimed({diag::err_ovl_no_viable_function_in_call}))
      reportWidenedArguments(*Error, U);
  }

private:
  void indexCalls(const Unit &U) {
    auto Add = [&](const Position &Where) {
      if (std::optional<MathCall> Call = MathCall::at(Where))
        Calls[U.sources().getSpellingLoc(Call->NameLoc)].push_back(*Call);
    };
    for (Site<RecoveryExpr> Failed : U.nodes().statements<RecoveryExpr>()) {
      Add(Failed);
      FailedCalls[Failed->getBeginLoc()] = Failed.get();
    }
    for (Site<CallExpr> Call : U.nodes().statements<CallExpr>())
      Add(Call);
  }

  /// Each instantiation and expansion of the call that is written at \p Loc.
  ArrayRef<MathCall> callsAt(SourceLocation Loc, const Unit &U) {
    const RawToken &First = U.tokenAt(Loc);
    return Calls[First.is("::") ? First.next().Loc : First.Loc];
  }

  static bool isNvccCall(const CompilerError &Error,
                         ArrayRef<MathCall> Readings, const Unit &U) {
    // Another error may have taken the statement, or it is in a system header.
    if (Readings.empty())
      return Error.id() == diag::err_ref_bad_target ||
             (Error.note(diag::note_ovl_candidate_bad_target) &&
              !U.tokenAt(Error.location()).next().is("::"));
    return llvm::all_of(Readings, [&](const MathCall &Call) {
      return !isa<RecoveryExpr>(Call.Where.Statement) ||
             (seesDeviceFunction(Call, U) && Call.suitsNvcc(U.ast()));
    });
  }

  /// Void unless all readings call for one rewrite, and that is safe.
  static Fix agreedRewrite(ArrayRef<MathCall> Readings, const Unit &U) {
    if (Readings.empty())
      return Fix(U);
    Fix First = Readings.front().rewrite(U);
    for (const MathCall &Other : Readings)
      if (Fix Next = Other.rewrite(U);
          !Next.isValid() || doubtAbout(Next) || !areSame(First, Next))
        return Fix(U);
    return First;
  }

  Hazard &reportCall(SourceLocation Loc, StringRef Name) {
    return report(Loc,
                  "host code calls a global '" + Name +
                      "' that clang declares for device code only",
                  Feature::HostMathOverloads);
  }

  /// std::max(fabs(x), 1.0f) fails when fabs takes a float to a double.
  void reportWidenedArguments(const CompilerError &Error, Unit &U) {
    const RecoveryExpr *Failed = FailedCalls.lookup(Error.location());
    if (!Failed || !Error.note(diag::note_ovl_candidate_inconsistent_deduction))
      return;
    for (const auto &[Loc, Readings] : Calls)
      for (const MathCall &Call : Readings)
        if (isWidened(Call, U) && isInside(Call.Where, Failed)) {
          U.errors().claim(Error);
          report(Call.NameLoc,
                 "without <math.h>, which only nvcc includes, '" + Call.Name +
                     "' of a float is a double in host code",
                 Feature::HostMathOverloads)
              .fix(isInstantiated(Call.Where.Function) ? Fix(U)
                                                       : Call.rewrite(U));
        }
  }

  static bool isWidened(const MathCall &Call, const Unit &U) {
    const auto *Resolved = dyn_cast<CallExpr>(Call.Where.Statement);
    const FunctionDecl *Callee =
        Resolved ? Resolved->getDirectCallee() : nullptr;
    auto IsFloat = [](const Expr *Argument) {
      return Argument->getType()->isSpecificBuiltinType(BuiltinType::Float);
    };
    // clang knows the C library's math as built-ins; std lacks only exp10.
    return Callee && Callee->getBuiltinID() && !Call.Arguments.empty() &&
           !Call.Name.starts_with("_") &&
           U.ast().hasSameType(Callee->getReturnType(), U.ast().DoubleTy) &&
           Call.Name != "exp10" && llvm::all_of(Call.Arguments, IsFloat);
  }

  /// By the place that spells the name.
  std::map<SourceLocation, std::vector<MathCall>> Calls;
  llvm::DenseMap<SourceLocation, const RecoveryExpr *> FailedCalls;
};

} // namespace
CUPORT_DEFINE_CHECK(HostMathOverload)
} // namespace cuport
