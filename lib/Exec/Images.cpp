#include "Exec/Images.h"

#include "Basic/Process.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

SmallVector<StringRef> namesIn(StringRef List) {
  SmallVector<StringRef> Names;
  SplitString(List, Names, "=,[]\"'\\ ");
  return Names;
}

class ImageReader {
public:
  ImageReader(const Request &Asked, const InstalledToolchain &Chain)
      : Asked(Asked), Chain(Chain), Nvcc{Driver::Nvcc, Chain.Id.Cuda} {}

  Images read();

private:
  Image &imageOf(Architecture Virtual);
  std::optional<Architecture> parse(StringRef Name);
  void addReal(Architecture Virtual, Architecture Real);
  void addCodes(StringRef Virtual, ArrayRef<StringRef> Codes);
  void addShorthand(StringRef Name);
  void addAll(bool MajorOnly);
  void addNative();

  const Request &Asked;
  const InstalledToolchain &Chain;
  const Toolchain Nvcc;
  Images Out;
};

Image &ImageReader::imageOf(Architecture Virtual) {
  auto Place = partition_point(Out.List, [&](const Image &Other) {
    return std::pair(Other.Virtual.Number, Other.Virtual.Suffix) <
           std::pair(Virtual.Number, Virtual.Suffix);
  });
  if (Place == Out.List.end() || !(Place->Virtual == Virtual))
    Place = Out.List.insert(Place, {Virtual, {}});
  return *Place;
}

std::optional<Architecture> ImageReader::parse(StringRef Name) {
  std::optional<Architecture> Arch = Architecture::parse(Name);
  if (!Arch || !compilesFor(Nvcc, *Arch))
    Out.Doubt = "the architecture '" + Name.str() + "' is not known";
  return Arch;
}

void ImageReader::addReal(Architecture Virtual, Architecture Real) {
  if (Real.Number < Virtual.Number)
    Out.Doubt = Real.name() + " is older than its virtual architecture";
  std::vector<Architecture> &List = imageOf(Virtual).Real;
  if (!is_contained(List, Real))
    List.push_back(Real);
}

void ImageReader::addCodes(StringRef Virtual, ArrayRef<StringRef> Codes) {
  std::optional<Architecture> From = parse(Virtual);
  if (Codes.empty() || !Virtual.starts_with("compute_"))
    Out.Doubt = "code needs a virtual architecture and a list of targets";
  for (StringRef Code : Codes) {
    std::optional<Architecture> To = parse(Code);
    if (From && To && Code.starts_with("compute_"))
      imageOf(*From).KeepsPtx = true;
    else if (From && To)
      addReal(*From, *To);
  }
}

/// -arch without -code.
void ImageReader::addShorthand(StringRef Name) {
  std::optional<Architecture> Arch = parse(Name);
  if (!Arch)
    return;
  imageOf(*Arch).KeepsPtx = true;
  if (Name.starts_with("compute_"))
    return;
  addReal(*Arch, *Arch);
  // Later GPUs cannot use the PTX of sm_90a, so they get that of sm_90.
  if (Arch->Suffix && Asked.Goal >= Phase::Fatbin)
    imageOf({Arch->Number}).KeepsPtx = true;
}

void ImageReader::addAll(bool MajorOnly) {
  for (Architecture Arch : allArchitectures(Nvcc, MajorOnly))
    if (compilesFor(Chain.Id, Arch))
      addReal(Arch, Arch);
    else
      Out.Skipped.push_back(Arch.name());
  imageOf(allArchitectures(Chain.Id, /*MajorOnly=*/true).back()).KeepsPtx =
      true;
}

void ImageReader::addNative() {
  ProgramOutput Gpus = outputOf({Chain.Kit.ToolDir + "/__nvcc_device_query"});
  Out.LacksGpu = !Gpus.Passed;
  if (Out.LacksGpu)
    return;
  for (StringRef Number : split(StringRef(Gpus.Text).trim(), ','))
    if (std::optional<Architecture> Arch = parse("sm_" + Number.str()))
      addReal(*Arch, *Arch);
}

Images ImageReader::read() {
  SmallVector<StringRef> Codes;
  for (const Argument &Option : Asked.Command.Arguments) {
    StringRef Name = Option.Nvcc ? Option.Nvcc->Long : "";
    if (Name == "gpu-code")
      append_range(Codes, namesIn(Option.Value));
    if (Name != "generate-code")
      continue;
    // arch=NAME and code=LIST come in either order.
    StringRef Key, Virtual;
    SmallVector<StringRef> Targets;
    for (StringRef Word : namesIn(Option.Value))
      if (Word == "arch" || Word == "code")
        Key = Word;
      else if (Key == "arch")
        Virtual = Word;
      else
        Targets.push_back(Word);
    addCodes(Virtual, Targets);
  }

  std::string Arch = Asked.valueOf("gpu-architecture");
  std::string Default = defaultArchitecture(Nvcc).name();
  if (!Codes.empty())
    addCodes(Arch.empty() ? "compute" + Default.substr(2) : Arch, Codes);
  else if (Arch == "native")
    addNative();
  else if (Arch == "all" || Arch == "all-major")
    addAll(Arch == "all-major");
  else if (!Arch.empty())
    addShorthand(Arch);
  if (Out.List.empty())
    addShorthand(Default);
  return std::move(Out);
}

} // namespace

std::string Images::archList() const {
  Words Numbers;
  for (const Image &Each : List)
    if (std::string Number = utostr(Each.Virtual.Number) + "0";
        !is_contained(Numbers, Number))
      Numbers.push_back(Number);
  return join(Numbers, ",");
}

Images imagesFor(const Request &Asked, const InstalledToolchain &Chain) {
  return ImageReader(Asked, Chain).read();
}

} // namespace cuport
