// The members of UnsupportedOnDevice that deal with calls.

#include "Source/Cuda/Calls.h"
#include "spaces/UnsupportedOnDevice.h"

#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cuport {

/// Whether nvcc has this built-in function of gcc's for the host alone.
static bool isHostBuiltin(StringRef Name) {
  if (Name.starts_with("__sync_"))
    return true;
  return Name.consume_front("__builtin_") &&
         (Name.ends_with("_overflow") || Name.starts_with("ctz") ||
          Name.starts_with("bswap") || Name.starts_with("parity") ||
          Name.starts_with("clrsb") ||
          llvm::is_contained<StringRef>(
              {"popcountl", "clzl", "expect_with_probability", "isnormal",
               "signbitf", "fpclassify", "isgreater", "isunordered", "memcmp",
               "memmove", "trap", "abort", "prefetch", "free", "frame_address"},
              Name));
}

/// The same value from built-in functions that both sides have.
static Fix respell(const Unit &U, const NamedCall &Call) {
  if (Call.Name == "__builtin_trap" &&
      isDeviceOnly(nvccSpaceOf(Call.Where.Function)) &&
      !U.isInMacroBody(Call.NameLoc))
    return Fix(U).replace(Call.NameLoc, "__trap");
  auto [Name, Rest] = llvm::StringSwitch<std::pair<StringRef, StringRef>>(
                          Call.Name.substr(StringRef("__builtin_").size()))
                          .Case("ctz", {"ffs", " - 1"})
                          .Case("ctzl", {"ffsll", " - 1"})
                          .Case("ctzll", {"ffsll", " - 1"})
                          .Case("parity", {"popcount", " & 1"})
                          .Case("parityll", {"popcountll", " & 1"})
                          .Default({});
  if (Name.empty())
    return Fix(U);
  return Fix(U)
      .replace(Call.NameLoc, "(__builtin_" + Name)
      .insertAfter(Call.Where.Statement->getSourceRange(), Rest + ")");
}

void UnsupportedOnDevice::checkBuiltins(Unit &U, DeviceCode &Device) {
  auto Refuse = [&](const Position &Where, SourceLocation Name) -> Hazard & {
    return refuse(Where.Function, Name,
                  "'" + U.tokenAt(Name).Text +
                      "' is a host function in nvcc, and device code calls it")
        .onlyIn(U.reach().instantiating(Where));
  };
  for (const NamedCall &Call : findCalls(U, isHostBuiltin)) {
    const auto *Node = cast<Expr>(Call.Where.Statement);
    // clang makes up a call of __builtin_trap after some errors.
    if (Call.Callee && Call.Callee->getBuiltinID() &&
        U.tokenAt(Call.NameLoc).Text.starts_with("__") &&
        isReadForDevice(U, Call.Where.Function) &&
        (Node->getType()->isVoidType() || !Node->isEvaluatable(U.ast())) &&
        Device.runs(Node))
      Refuse(Call.Where, Call.NameLoc).fix(respell(U, Call));
  }
  for (const auto &Atomic : U.nodes().statements<AtomicExpr>())
    if (isReadForDevice(U, Atomic.Function) && Device.contains(Atomic.Function))
      Refuse(Atomic, Atomic->getBuiltinLoc());
}

/// clang fails on these only as it generates code.
void UnsupportedOnDevice::checkPrintf(Unit &U, DeviceCode &Device) {
  for (const NamedCall &Call :
       findCalls(U, [](StringRef Name) { return Name == "printf"; })) {
    if (!Call.Callee || !Call.Callee->isExternC() ||
        !isReadForDevice(U, Call.Where.Function))
      continue;
    for (const Expr *Argument : Call.Arguments)
      if (Argument->getType()->isRecordType() &&
          Device.runs(cast<Expr>(Call.Where.Statement)))
        report(Argument->getBeginLoc(),
               "printf on the device cannot take an object of a class; convert "
               "it, or pass its members",
               Feature::NvccLeniency);
  }
}

} // namespace cuport
