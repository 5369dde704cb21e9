#include "Exec/RelocatablePtx.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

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
  std::string Result = Ptx.str();
  for (StringRef Name : split(List, ',')) {
    constexpr StringLiteral Function = ".extern .func ";
    size_t At = Result.find((Function + Name.trim()).str());
    while (At != std::string::npos &&
           isInName(Result[At + Function.size() + Name.trim().size()]))
      At = Result.find((Function + Name.trim()).str(), At + 1);
    if (!Name.empty() && At != std::string::npos)
      Result.replace(At, Function.size(), ".extern .entry ");
  }
  return Result;
}

} // namespace cuport
