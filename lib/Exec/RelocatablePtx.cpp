#include "Exec/RelocatablePtx.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace cuport {

static bool isInName(char C) { return isAlnum(C) || C == '_' || C == '$'; }

/// The first mangled name in \p Text, or its empty end.
static StringRef firstSymbol(StringRef Text) {
  size_t Start = Text.find("_Z");
  while (Start != StringRef::npos && Start && isInName(Text[Start - 1]))
    Start = Text.find("_Z", Start + 1);
  return Text.substr(Start).take_while(isInName);
}

std::string withStaticVariablesJoined(StringRef Ptx) {
  StringMap<StringRef> NewNames;
  for (StringRef Line : split(Ptx, '\n'))
    if (Line.starts_with(".visible") && !Line.contains('('))
      if (StringRef Name = firstSymbol(Line); Name.contains("__static__"))
        NewNames[Name.rsplit("__static__").first] = Name;
  if (NewNames.empty())
    return Ptx.str();

  std::string Result;
  for (StringRef Line : split(Ptx, '\n')) {
    if (Line.starts_with(".extern") && NewNames.contains(firstSymbol(Line)))
      continue;
    while (!Line.empty()) {
      StringRef Name = firstSymbol(Line);
      Result.append(Line.begin(), Name.begin());
      Result += NewNames.contains(Name) ? NewNames[Name] : Name;
      Line = Line.drop_front(Name.end() - Line.begin());
    }
    Result += '\n';
  }
  return Result;
}

std::string withOutsideKernelsDeclared(StringRef Ptx) {
  // The only functions on this list are kernels that the host side uses.
  StringRef List = Ptx.split("__clang_gpu_used_external[").second;
  List = List.split('{').second.split('}').first;
  StringSet<> Kernels;
  for (StringRef Name : split(List, ','))
    Kernels.insert(Name.trim());
  Kernels.erase("");
  constexpr StringLiteral Function = ".extern .func ";
  std::string Result;
  for (size_t At; (At = Ptx.find(Function)) != StringRef::npos;) {
    Result += Ptx.take_front(At);
    Ptx = Ptx.drop_front(At + Function.size());
    Result += Kernels.contains(Ptx.take_while(isInName)) ? ".extern .entry "
                                                         : Function.data();
  }
  Result += Ptx;
  return Result;
}

} // namespace cuport
