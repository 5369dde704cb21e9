#include "Verify/Resources.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {

/// With relocatable code, each compiler makes a static kernel's name unique in
/// its own way.
static std::string kernelName(StringRef Symbol) {
  static const Regex OfNvcc("^__nv_static_[0-9]+_.*_(_Z.*)$");
  static const Regex OfClang("^(.*)__intern__[0-9a-f]+$");
  SmallVector<StringRef> Groups;
  if (OfNvcc.match(Symbol, &Groups) || OfClang.match(Symbol, &Groups))
    Symbol = Groups[1];
  return demangle(Symbol);
}

/// Raises \p Figure to the number before \p Unit, if \p Line has one.
static void readFigure(StringRef Line, StringRef Unit, unsigned &Figure) {
  size_t End = Line.find(Unit);
  unsigned Number = 0;
  if (End != StringRef::npos &&
      to_integer(Line.take_front(End).rsplit(' ').second, Number, 10))
    Figure = std::max(Figure, Number);
}

void readResources(StringRef File, StringRef Log, KernelResources &Kernels) {
  static const Regex Entry("Compiling entry function '(.*)' for '(.*)'");
  Resources *Kernel = nullptr;
  StringRef Symbol;
  for (StringRef Line : split(Log, '\n')) {
    SmallVector<StringRef> Groups;
    if (Entry.match(Line, &Groups)) {
      Symbol = Groups[1];
      Kernel = &Kernels[{File.str(), kernelName(Symbol), Groups[2].str()}];
    }
    // The functions that it calls follow, with figures of their own.
    if (Line.contains("Function properties for ") && !Line.ends_with(Symbol))
      Kernel = nullptr;
    if (!Kernel)
      continue;
    readFigure(Line, " registers", Kernel->Registers);
    readFigure(Line, " bytes spill stores", Kernel->Spills);
    readFigure(Line, " bytes stack frame", Kernel->Stack);
    readFigure(Line, " bytes cumulative stack", Kernel->Stack);
    readFigure(Line, " bytes smem", Kernel->Shared);
  }
}

ResourceComparison compareResources(const KernelResources &Reference,
                                    const KernelResources &Other) {
  static constexpr struct {
    StringLiteral Name;
    unsigned Resources::*Figure;
    unsigned LeastChange;
  } Kinds[] = {{"registers", &Resources::Registers, 8},
               {"spills", &Resources::Spills, 16},
               {"stack", &Resources::Stack, 16},
               {"shared", &Resources::Shared, 16}};
  ResourceComparison Result;
  for (const auto &[Kernel, Used] : Other) {
    auto Known = Reference.find(Kernel);
    if (Known == Reference.end()) {
      ++Result.Unmatched;
      continue;
    }
    ++Result.Compared;
    for (const auto &[Name, Figure, LeastChange] : Kinds) {
      auto [Low, High] = std::minmax(Known->second.*Figure, Used.*Figure);
      if (High - Low >= LeastChange && High - Low >= Low / 4)
        Result.Changes.push_back(
            {Kernel, Name, Known->second.*Figure, Used.*Figure});
    }
  }
  return Result;
}

} // namespace cuport
