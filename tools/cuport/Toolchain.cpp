#include "Options.h"
#include "Subcommands.h"

#include "Basic/Error.h"
#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Report/Envelope.h"
#include "Toolchain/InstallPlan.h"
#include "Toolchain/Installer.h"
#include "Toolchain/PipPackages.h"
#include "Verify/Selection.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {
namespace {

bool wantsJson() { return options::Format == options::OutputFormat::Json; }

/// What is in the depot, and all that is found with it.
struct Inventory {
  std::vector<DepotPart> Stored = depotParts();
  std::vector<Toolkit> Toolkits;
  std::vector<HostCompiler> Compilers = findHostCompilers();

  bool isStored(StringRef Path) const {
    return any_of(Stored, [&](const DepotPart &Part) {
      return isUnder(Path, Part.folder());
    });
  }
  Words toolchains() const {
    return supportedNames(pairUp(Toolkits, Compilers));
  }
};

std::string nameOf(const Toolkit &Kit) {
  return (Kit.Nvcc.empty() ? "cuda" : "nvcc") + Kit.Version.getAsString();
}

std::string nameOf(const HostCompiler &Compiler) {
  return (Compiler.IsClang ? "clang" : "gcc") + utostr(Compiler.Major);
}

void printText(const Inventory &Here) {
  auto Section = [](const Twine &Title, const Words &Rows) {
    outs() << Title << "\n  " << (Rows.empty() ? "none" : join(Rows, "\n  "))
           << '\n';
  };
  auto Row = [](StringRef Name, StringRef Path, StringRef Remark = "") {
    return formatv("{0,-9} {1}{2}", Name, Path, Remark).str();
  };
  Words Installed, Found;
  for (const DepotPart &Part : Here.Stored)
    Installed.push_back(Row(Part.name(), Part.folder(),
                            Part.HasLibraries ? " (with libraries)" : ""));
  for (const Toolkit &Kit : Here.Toolkits) {
    if (Here.isStored(Kit.Root))
      continue;
    Found.push_back(
        Row(nameOf(Kit), Kit.Root, Kit.Nvcc.empty() ? " (no nvcc)" : ""));
    if (std::string Shortfall = pipShortfall(Kit); !Shortfall.empty())
      Found.push_back(Row("", Shortfall));
  }
  for (const HostCompiler &Compiler : Here.Compilers)
    if (!Here.isStored(Compiler.Path))
      Found.push_back(Row(nameOf(Compiler), Compiler.Path));
  Section("Installed by cuport", Installed);
  Section("Found", Found);
  Section("Toolchains", Here.toolchains());
  if (Here.Toolkits.empty())
    outs() << "No CUDA toolkit was found; " << howToGetToolkit() << '\n';
}

void printJson(const Inventory &Here) {
  json::Array Installed, Toolkits, Compilers;
  for (const DepotPart &Part : Here.Stored)
    Installed.push_back(json::Object{{"name", Part.name()},
                                     {"path", jsonText(Part.folder())},
                                     {"libraries", Part.HasLibraries}});
  for (const Toolkit &Kit : Here.Toolkits)
    Toolkits.push_back(
        json::Object{{"version", Kit.Version.getAsString()},
                     {"root", jsonText(Kit.Root)},
                     {"nvcc", jsonText(Kit.Nvcc)},
                     {"cuda_path", jsonText(Kit.nativeCudaPath().value_or(""))},
                     {"installed", Here.isStored(Kit.Root)},
                     {"warning", jsonText(pipShortfall(Kit))}});
  for (const HostCompiler &Compiler : Here.Compilers)
    Compilers.push_back(
        json::Object{{"name", nameOf(Compiler)},
                     {"path", jsonText(Compiler.Path)},
                     {"installed", Here.isStored(Compiler.Path)}});
  printEnvelope(outs(), {}, {},
                json::Object{{"folder", jsonText(depotFolder())},
                             {"installed", std::move(Installed)},
                             {"toolkits", std::move(Toolkits)},
                             {"compilers", std::move(Compilers)},
                             {"toolchains", Here.toolchains()}});
}

Error list() {
  Inventory Here;
  if (Error Failed = findToolkits(options::Toolkits).moveInto(Here.Toolkits))
    return Failed;
  (wantsJson() ? printJson : printText)(Here);
  return Error::success();
}

/// The parts that \p Wanted still lacks, if \p Tools can install them all.
Expected<std::vector<DepotPart>> lacking(const Target &Wanted,
                                         const Installer &Tools) {
  Expected<std::vector<DepotPart>> Parts =
      partsFor(Wanted, options::Toolkits, options::Libraries);
  if (!Parts)
    return Parts;
  std::vector<DepotPart> Stored = depotParts(), Lacking;
  for (DepotPart &Part : *Parts) {
    auto StoredOne = [&] {
      return find_if(Stored, [&](const DepotPart &Each) {
        return Each.name() == Part.name();
      });
    };
    // pip has no nvcc before CUDA 13.
    if (!Wanted.Compiler && !Tools.hasConda() && Part.Version.getMajor() < 13 &&
        StoredOne() == Stored.end())
      Part.What = DepotPart::Kind::Headers;
    if (auto Old = StoredOne(); Old != Stored.end()) {
      if (Part.HasLibraries && !Old->HasLibraries)
        return failure(Part.name() +
                       " is installed without the libraries; first run: "
                       "cuport toolchain remove " +
                       Part.name());
      continue;
    }
    if (Error Failed = Tools.require(Part))
      return Failed;
    Lacking.push_back(Part);
  }
  return Lacking;
}

Error install(const Words &Names) {
  Expected<Targets> Named = Targets::parse(join(Names, ","));
  if (!Named)
    return Named.takeError();
  Installer Tools;
  // A wrong name costs no download.
  for (const Target &Wanted : Named->list())
    if (Error Failed = lacking(Wanted, Tools).takeError())
      return Failed;
  InterruptScope Interrupts;
  Expected<DepotLock> Lock = DepotLock::acquire();
  if (!Lock)
    return Lock.takeError();
  for (const Target &Wanted : Named->list()) {
    Expected<std::vector<DepotPart>> Parts = lacking(Wanted, Tools);
    if (!Parts)
      return Parts.takeError();
    if (Parts->empty())
      errs() << "cuport: " << Wanted.name() << " is there already\n";
    for (const DepotPart &Part : *Parts) {
      if (Error Failed = Lock->add(Part, [&] { return Tools.fill(Part); }))
        return Failed;
      errs() << "cuport: installed " << Part.name()
             << (Part.What == DepotPart::Kind::Headers
                     ? ", headers only: its nvcc takes micromamba or conda\n"
                     : "\n");
    }
  }
  return Error::success();
}

Error remove(const Words &Names) {
  for (const std::string &Name : Names) {
    Expected<std::vector<DepotPart>> Parts = depotPartsNamed(Name);
    if (!Parts)
      return Parts.takeError();
    if (Parts->empty())
      return failure("cuport has not installed " + Name +
                     "; `cuport toolchain list` shows what it has");
  }
  Expected<DepotLock> Lock = DepotLock::acquire();
  if (!Lock)
    return Lock.takeError();
  for (const std::string &Name : Names)
    for (const DepotPart &Part : cantFail(depotPartsNamed(Name))) {
      if (Error Failed = Lock->remove(Part))
        return Failed;
      errs() << "cuport: removed " << Part.name() << '\n';
    }
  return Error::success();
}

Error act() {
  const Words &Operands = options::Operands;
  StringRef Action = Operands.empty() ? StringRef() : Operands.front();
  Words Names;
  for (StringRef List : ArrayRef(Operands).drop_front(!Operands.empty()))
    for (StringRef Name : split(List, ','))
      Names.push_back(Name.trim().str());
  bool Changes = Action == "install" || Action == "remove";
  if ((!Changes && Action != "list") || Changes == Names.empty() ||
      options::Trailing || (options::Libraries && Action != "install"))
    return failure("usage: cuport toolchain list | install [--libraries] "
                   "TARGET... | remove TARGET...");
  if (Changes)
    if (Error Failed = Action == "install" ? install(Names) : remove(Names))
      return Failed;
  return Changes && !wantsJson() ? Error::success() : list();
}

} // namespace

Outcome runToolchain() {
  Error Failed = act();
  if (!Failed)
    return ExitStatus::Clean;
  if (!wantsJson())
    return Failed;
  printEnvelope(outs(), {},
                json::Array{json::Value(
                    jsonProblem({"", 0, toString(std::move(Failed))}))},
                {});
  return ExitStatus::Incomplete;
}

} // namespace cuport
