#include "Toolchain/DeviceFunctions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace cuport {
namespace {

struct MeasuredClang {
  unsigned Major, PtxVersion;
};

#define CLANG(...)
#define TOOLKIT(...)
#define FUNCTIONS(...)
#define INSTRUCTION(...)

constexpr MeasuredClang Clangs[] = {
#pragma push_macro("CLANG")
#undef CLANG
#define CLANG(...) {__VA_ARGS__},
#include "Toolchain/DeviceFunctions.def"
#pragma pop_macro("CLANG")
};

constexpr VersionTuple Toolkits[] = {
#pragma push_macro("TOOLKIT")
#undef TOOLKIT
#define TOOLKIT(...) VersionTuple(__VA_ARGS__),
#include "Toolchain/DeviceFunctions.def"
#pragma pop_macro("TOOLKIT")
};

struct Group {
  const char *Verdicts;
  /// Each NAME or NAME(TYPE), with a hyphen for a blank in the type.
  const char *Names;
  unsigned FirstArchitectures[std::size(Toolkits)];
};

constexpr Group Groups[] = {
#pragma push_macro("FUNCTIONS")
#undef FUNCTIONS
#define FUNCTIONS(Verdicts, Names, ...) {Verdicts, Names, {__VA_ARGS__}},
#include "Toolchain/DeviceFunctions.def"
#pragma pop_macro("FUNCTIONS")
};

constexpr Instruction Instructions[] = {
#undef INSTRUCTION
#define INSTRUCTION(...) {__VA_ARGS__},
#include "Toolchain/DeviceFunctions.def"
};

size_t columnOfClang(unsigned Major) {
  return std::min<size_t>(
      count_if(Clangs, [&](MeasuredClang Each) { return Each.Major < Major; }),
      std::size(Clangs) - 1);
}

StringMap<SmallVector<DeviceFunction, 1>> indexFunctions() {
  StringMap<SmallVector<DeviceFunction, 1>> Index;
  for (const Group &Each : Groups)
    for (StringRef Entry : split(StringRef(Each.Names).rtrim(), ' ')) {
      auto [Name, Type] = Entry.split('(');
      Index[Name].push_back({Name, join(split(Type.rtrim(')'), '-'), " "),
                             Each.Verdicts, Each.FirstArchitectures});
    }
  return Index;
}

/// The next opcode with its modifiers, register or other word outside comments.
StringRef takeWord(StringRef &Ptx) {
  auto IsPart = [](char Next) {
    return isAlnum(Next) || StringRef("_.:%").contains(Next);
  };
  while (!Ptx.empty() && !IsPart(Ptx.front()))
    Ptx = Ptx.starts_with("//")   ? Ptx.split('\n').second
          : Ptx.starts_with("/*") ? Ptx.split("*/").second
                                  : Ptx.drop_front();
  StringRef Word = Ptx.take_while(IsPart);
  Ptx = Ptx.drop_front(Word.size());
  return Word;
}

bool matches(const Instruction &Row, StringRef Word) {
  auto [Opcode, Modifiers] = Word.split('.');
  auto [Wanted, WantedModifiers] = Row.Key.split('.');
  // A bare word is a register or a label of the user's.
  if (Opcode != Wanted || (Modifiers.empty() && !Opcode.starts_with("%")))
    return false;
  return WantedModifiers.empty() ||
         all_of(split(WantedModifiers, '.'), [&](StringRef Each) {
           return is_contained(split(Word.split('.').second, '.'), Each);
         });
}

} // namespace

Treatment DeviceFunction::inClang(unsigned Major) const {
  return static_cast<Treatment>(Verdicts[columnOfClang(Major)]);
}

bool DeviceFunction::isMiscompiled() const {
  return any_of(Verdicts, [](char Each) {
    return is_contained({Treatment::OtherResultType, Treatment::EffectLost,
                         Treatment::RoundsToNearest, Treatment::OperandsSwapped,
                         Treatment::Signed},
                        static_cast<Treatment>(Each));
  });
}

unsigned DeviceFunction::firstArchitecture(VersionTuple Cuda) const {
  size_t Older =
      count_if(Toolkits, [&](VersionTuple Each) { return Each < Cuda; });
  return FirstArchitectures[std::min(Older, std::size(Toolkits) - 1)];
}

ArrayRef<DeviceFunction> deviceFunctions(StringRef Name) {
  static const auto Index = indexFunctions();
  auto Found = Index.find(Name);
  return Found == Index.end() ? ArrayRef<DeviceFunction>()
                              : ArrayRef(Found->second);
}

bool Instruction::existsOn(Architecture Arch) const {
  return (FirstArchitecture && Arch.Number >= FirstArchitecture) ||
         is_contained(split(OtherArchitectures, ' '), Arch.name().substr(3));
}

SmallVector<const Instruction *> instructionsIn(StringRef Ptx) {
  SmallVector<const Instruction *> Found;
  while (!Ptx.empty()) {
    StringRef Word = takeWord(Ptx);
    for (const Instruction &Row : Instructions)
      if (matches(Row, Word) && !is_contained(Found, &Row))
        Found.push_back(&Row);
  }
  return Found;
}

unsigned ptxVersionOf(const Toolchain &Chain) {
  unsigned Major = Chain.Cuda.getMajor();
  unsigned Minor = Chain.Cuda.getMinor().value_or(0);
  // The two went in step until CUDA 12.6, which brought no new PTX.
  unsigned Version = (Major - 4) * 10 + Minor - (Major == 12 && Minor >= 6);
  return Chain.Compiler == Driver::Nvcc ||
                 Chain.Clang > ArrayRef(Clangs).back().Major
             ? Version
             : std::min(Version, Clangs[columnOfClang(Chain.Clang)].PtxVersion);
}

} // namespace cuport
