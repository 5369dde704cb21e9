#include "Verify/HostDigests.h"

#include "Basic/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::object;

namespace cuport {

template <typename T> static T orDefault(Expected<T> Value) {
  return expectedToOptional(std::move(Value)).value_or(T());
}

/// What the compilers write to register kernels holds the names of temporaries.
static bool isCompilersOwn(StringRef Name) {
  return Name.contains("__sti__") || Name.starts_with("__nv") ||
         Name.starts_with("____nv") || Name.starts_with("__cuda") ||
         Name.contains("_GLOBAL__");
}

static std::string stableName(StringRef Symbol) {
  std::string Name = sourceName(Symbol);
  return isCompilersOwn(Name) ? "" : Name;
}

/// What a relocation refers to, in a form that other edits do not move.
static std::string targetOf(const ELFRelocationRef &Place,
                            const ObjectFile &File) {
  symbol_iterator Symbol = Place.getSymbol();
  if (Symbol == File.symbol_end())
    return "";
  StringRef Name = orDefault(Symbol->getName());
  int64_t Addend = orDefault(Place.getAddend());
  section_iterator Home =
      expectedToOptional(Symbol->getSection()).value_or(File.section_end());
  bool IsSection = ELFSymbolRef(*Symbol).getELFType() == ELF::STT_SECTION;
  if (Home == File.section_end() || !(IsSection || Name.starts_with(".L")))
    return stableName(Name) + "+" + itostr(Addend);

  StringRef Section = orDefault(Home->getName());
  if (Section.consume_front(".text."))
    return stableName(Section);
  if (!Section.starts_with(".rodata"))
    return "data";
  // x86 counts from the end of the four bytes that it patches.
  bool IsRelative =
      File.getArch() == Triple::x86_64 && Place.getType() == ELF::R_X86_64_PC32;
  StringRef Bytes = orDefault(Home->getContents())
                        .substr(orDefault(Symbol->getValue()) + Addend +
                                (IsRelative ? 4 : 0));
  if (size_t Size = 0;
      Section.consume_front(".rodata.cst") && to_integer(Section, Size))
    return Bytes.take_front(Size).str();
  // A constant's size is not recorded. A double has its exponent at the end.
  StringRef Text = Bytes.split('\0').first;
  bool IsText = Section.contains(".str") ||
                (Text.size() > 1 && all_of(Text, [](char Next) {
                   return isPrint(Next) || isSpace(Next);
                 }));
  return (IsText ? Text : Bytes.take_front(8)).str();
}

std::optional<PtxDigests> digestHostCode(StringRef Path) {
  auto Opened = expectedToOptional(ObjectFile::createObjectFile(Path));
  const auto *File =
      Opened ? dyn_cast<ELFObjectFileBase>(Opened->getBinary()) : nullptr;
  if (!File)
    return std::nullopt;

  std::map<uint64_t, std::string> References;
  for (const SectionRef &Table : File->sections())
    if (auto Patched = expectedToOptional(Table.getRelocatedSection());
        Patched && *Patched != File->section_end() && (*Patched)->isText())
      for (const RelocationRef &Place : Table.relocations())
        References[(*Patched)->getIndex()] +=
            utostr(Place.getOffset()) + ":" +
            targetOf(ELFRelocationRef(Place), *File) + ";";

  PtxDigests Code;
  for (const ELFSymbolRef &Symbol : File->symbols()) {
    std::string Name = sourceName(orDefault(Symbol.getName()));
    auto Home = expectedToOptional(Symbol.getSection());
    if (Symbol.getELFType() != ELF::STT_FUNC || !Home ||
        *Home == File->section_end() || isCompilersOwn(Name))
      continue;
    StringRef Bytes =
        orDefault((*Home)->getContents())
            .substr(orDefault(Symbol.getValue()), Symbol.getSize());
    Code[Name] += hashOf(Bytes.str() + References[(*Home)->getIndex()]);
  }
  // gcc's objects for link-time optimisation are ELF files too.
  return Code.empty() ? std::nullopt : std::optional(Code);
}

} // namespace cuport
