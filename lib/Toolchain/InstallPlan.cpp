#include "Toolchain/InstallPlan.h"

#include "Basic/Error.h"
#include "Toolchain/Installed.h"
#include "Toolchain/ReleaseFacts.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"

#include <gnu/libc-version.h>

using namespace llvm;

namespace cuport {
namespace {

using Kind = DepotPart::Kind;

bool isOpen(const VersionRange &Range) {
  return Range.Relation == VersionRange::Kind::Any;
}

bool hasGccFor(VersionTuple Cuda, ArrayRef<HostCompiler> Compilers) {
  return any_of(Compilers, [&](const HostCompiler &Each) {
    return !Each.IsClang && !refusesHost(Cuda, /*IsClang=*/false, Each.Major);
  });
}

/// For a name that leaves the choice: the first of CUDA 13, which pip has
/// whole, that suits this machine's gcc and glibc. conda-forge may lack the
/// newest.
VersionTuple usualRelease(ArrayRef<HostCompiler> Compilers) {
  VersionTuple Glibc;
  std::ignore = Glibc.tryParse(gnu_get_libc_version());
  VersionTuple Release;
  for (const ReleaseFacts &Each : cudaReleases()) {
    if (oldestClangFor(Each.Cuda) > LLVM_VERSION_MAJOR)
      break;
    Release = Each.Cuda;
    bool Clashes = Each.FirstClashingGlibc &&
                   Glibc >= VersionTuple(2, Each.FirstClashingGlibc);
    if (Release.getMajor() >= 13 && !Clashes && hasGccFor(Release, Compilers))
      break;
  }
  return Release;
}

Error requireReleased(const Toolchain &Chain) {
  const ReleaseFacts *Facts = releaseFor(Chain.Cuda);
  if (!Facts)
    return failure("there are no packages of nvcc before CUDA 12");
  if (Facts->Cuda != Chain.Cuda && Chain.Cuda < cudaReleases().back().Cuda)
    return failure("there is no CUDA " + Chain.Cuda.getAsString());
  if (!Chain.canWork())
    return failure(formatv("{0} cannot work: CUDA {1} takes clang {2} or later",
                           Chain.name(), Chain.Cuda.getAsString(),
                           oldestClangFor(Chain.Cuda)));
  return Error::success();
}

} // namespace

Expected<std::vector<DepotPart>> partsFor(const Target &Wanted,
                                          ArrayRef<std::string> Toolkits,
                                          bool WithLibraries) {
  Expected<std::vector<Toolkit>> Kits = findToolkits(Toolkits);
  if (!Kits)
    return Kits.takeError();
  std::vector<HostCompiler> Compilers = findHostCompilers();
  bool NamesClang = Wanted.Compiler == Driver::Clang && isOpen(Wanted.Cuda);
  bool NamesToolkit = Wanted.Compiler != Driver::Clang &&
                      Wanted.HostCompiler == Target::Host::Any;
  std::vector<DepotPart> Stored = depotParts();
  auto IsStored = [&](Kind What, VersionTuple Version) {
    return any_of(Stored, [&](const DepotPart &Part) {
      return Part.What == What && Part.Version == Version;
    });
  };
  auto HasToolkit = [&](const Toolchain &Chain) {
    if (NamesToolkit)
      return IsStored(Kind::Nvcc, Chain.Cuda);
    return any_of(*Kits, [&](const Toolkit &Kit) {
      return Kit.Version == Chain.Cuda && !Kit.Nvcc.empty() &&
             Kit.hasHeader(CurandHeader) &&
             (!WithLibraries || Kit.hasHeader("cublas_v2.h"));
    });
  };
  auto HasCompiler = [&](const Toolchain &Chain) {
    if (NamesClang)
      return IsStored(Kind::Clang, VersionTuple(Chain.Clang));
    if (!Chain.Clang)
      return !Wanted.Compiler || hasGccFor(Chain.Cuda, Compilers);
    return any_of(Compilers, [&](const HostCompiler &Each) {
      return Each.IsClang && Each.Major == Chain.Clang;
    });
  };

  std::vector<Toolchain> Members = Wanted.members();
  if (NamesToolkit)
    erase_if(Members, [](const Toolchain &Chain) { return Chain.Clang; });
  VersionTuple Usual = usualRelease(Compilers);
  auto Merit = [&](const Toolchain &Chain) {
    return std::tuple(HasToolkit(Chain), HasCompiler(Chain),
                      Chain.Cuda == Usual, Chain.Cuda, Chain.Clang);
  };
  const Toolchain &Best = *llvm::max_element(
      Members, [&](const Toolchain &Left, const Toolchain &Right) {
        return Merit(Left) < Merit(Right);
      });
  if (Error Failed = requireReleased(Best))
    return Failed;

  std::vector<DepotPart> Parts;
  if (NamesToolkit || !HasToolkit(Best))
    Parts.push_back({Kind::Nvcc, Best.Cuda, WithLibraries});
  if (Best.Clang && (NamesClang || !HasCompiler(Best)))
    Parts.push_back({Kind::Clang, VersionTuple(Best.Clang)});
  else if (!HasCompiler(Best))
    Parts.push_back(
        {Kind::Gcc, VersionTuple(releaseFor(Best.Cuda)->NewestGcc)});
  return Parts;
}

Expected<std::vector<DepotPart>> depotPartsNamed(StringRef Name) {
  std::vector<DepotPart> Parts = depotParts();
  if (std::optional<DepotPart> Gcc = DepotPart::named(Name);
      Gcc && Gcc->What == Kind::Gcc) {
    erase_if(Parts, [&](const DepotPart &Part) { return Part.name() != Name; });
    return Parts;
  }
  Expected<Target> Named = Target::parse(Name);
  if (!Named)
    return Named.takeError();
  // A part that the name only implies stays.
  bool IsClang = Named->Compiler == Driver::Clang;
  erase_if(Parts, [&](const DepotPart &Part) {
    if (Part.isToolkit())
      return (IsClang && isOpen(Named->Cuda)) ||
             (Named->Compiler && Part.What == Kind::Headers) ||
             !Named->Cuda.contains(Part.Version);
    return Part.What == Kind::Gcc || (!IsClang && isOpen(Named->Clang)) ||
           !Named->Clang.contains(Part.Version);
  });
  return Parts;
}

std::string installCommand(ArrayRef<std::string> Names) {
  std::string Command = "cuport toolchain install";
  for (const std::string &Name : Names)
    Command += Name.find_first_of("<>") == std::string::npos
                   ? " " + Name
                   : " '" + Name + "'";
  return Command;
}

std::string howToGetToolkit() {
  return "name one with CUDA_HOME or --toolkit DIR, or get one with: " +
         installCommand(
             {"cuda" + usualRelease(findHostCompilers()).getAsString()});
}

} // namespace cuport
