#include "Exec/Substitute.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Basic/Process.h"
#include "Exec/Choice.h"
#include "Exec/ClangBuild.h"
#include "Exec/Foreground.h"
#include "Exec/Linking.h"
#include "Toolchain/OpenMP.h"
#include "Toolchain/PipPackages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

template <typename Settings> auto textsOf(Settings &Self) {
  auto &Kit = Self.Chain.Kit;
  return std::array{
      &Self.Chain.Host.Path, &Kit.Root,           &Kit.Nvcc,
      &Kit.ToolDir,          &Kit.LibdeviceDir,   &Kit.LibraryDir,
      &Self.OpenMPLibrary,   &Self.OpenMPHeaders, &Self.Notes.Folder};
}

template <typename Settings> auto switchesOf(Settings &Self) {
  return std::array{&Self.Chain.Host.IsClang, &Self.NamesHost, &Self.Measures};
}

bool wantsUsage(const Request &Asked) {
  return Asked.has({"resource-usage"}) ||
         any_of(Asked.Command.Arguments, [](const Argument &Option) {
           return Option.Nvcc && Option.Nvcc->Long == "ptxas-options" &&
                  StringRef(Option.Value).contains("-v");
         });
}

int runNvcc(const Substitute &Self, const Words &Given) {
  Words Command = {Self.Chain.Kit.Nvcc};
  // Of two -ccbin options nvcc takes the last, so the build's own still counts.
  if (Self.NamesHost)
    append_range(Command, Words{"-ccbin", Self.Chain.Host.Path});
  append_range(Command, Given);
  std::optional<Request> Asked = expectedToOptional(Request::read(Given));
  if (Asked && Asked->Goal == Phase::Link && !Asked->Command.Inputs.empty())
    append_range(Command, linkFlagsOf(Self.Chain.Kit));
  if (!Self.Measures || !Asked || Asked->Goal < Phase::Cubin ||
      Asked->cudaSourceNames().empty() || Asked->has({"verbose", "dryrun"}))
    return become(std::move(Command));
  Command.insert(Command.begin() + 1, "-Xptxas=-v");
  return Self.runMeasured(Command, *Asked);
}

} // namespace

Expected<Substitute> Substitute::of(const InstalledToolchain &Chain) {
  if (Chain.Kit.Nvcc.empty())
    return failure("the toolkit in " + Chain.Kit.Root +
                   " has no nvcc, which links what clang compiles");
  Substitute Self;
  Self.Chain = Chain;
  if (Chain.Id.Compiler == Driver::Nvcc) {
    Self.NamesHost = Chain.Host.Path != findProgram("g++");
    return Self;
  }
  std::string Libraries =
      realPath("../lib", sys::path::parent_path(realPath(Chain.Host.Path)));
  if (sys::fs::exists(Libraries + "/libomp.so"))
    Self.OpenMPLibrary = Libraries + "/libomp.so";
  else
    Self.OpenMPHeaders = folderWithGccOpenMP();
  return Self;
}

std::string Substitute::text() const {
  Words Parts = {Chain.Id.Compiler == Driver::Nvcc ? "nvcc" : "clang",
                 Chain.Id.Cuda.getAsString(), utostr(Chain.Host.Major)};
  for (const bool *Switch : switchesOf(*this))
    Parts.push_back(utostr(*Switch));
  for (const std::string *Text : textsOf(*this))
    Parts.push_back(*Text);
  append_range(Parts, Chain.Kit.IncludeDirs);
  return quoteShellWords(Parts);
}

std::optional<Substitute> Substitute::parse(StringRef Text) {
  constexpr size_t Leading = 3;
  Substitute Self;
  InstalledToolchain &Chain = Self.Chain;
  Words Parts = splitShellWords(Text);
  if (Parts.size() <=
          Leading + switchesOf(Self).size() + textsOf(Self).size() ||
      Chain.Kit.Version.tryParse(Parts[1]) ||
      !to_integer(Parts[2], Chain.Host.Major))
    return std::nullopt;
  auto Next = Parts.begin() + Leading;
  for (bool *Switch : switchesOf(Self))
    *Switch = *Next++ == "1";
  for (std::string *Setting : textsOf(Self))
    *Setting = *Next++;
  Chain.Kit.IncludeDirs.assign(Next, Parts.end());
  Chain.Id = {Parts[0] == "nvcc" ? Driver::Nvcc : Driver::Clang,
              Chain.Kit.Version, Chain.Host.IsClang ? Chain.Host.Major : 0};
  return Self;
}

Expected<Words> Substitute::install(const ToolkitFacade &Facade,
                                    StringRef Program) const {
  if (!sys::fs::can_execute(Program))
    return failure(Program + " is missing; install it beside cuport");
  // Only the facade has pip's libraries under the names that a linker takes.
  Substitute Inside = *this;
  if (isFromPip(Chain.Kit))
    Inside.Chain.Kit.LibraryDir = Facade.Folder + "/lib64";
  if (Error Failed = Facade.create(
          Chain.Kit, {Program.str(), SubstituteArgument.str(), Inside.text()},
          stampOf({Program.str(), Chain.Host.Path, Chain.Kit.Nvcc})))
    return Failed;
  Words Variables = {ToolchainVariable + ("=" + Chain.Id.name())};
  if (NamesHost)
    append_range(Variables, Words{"CUDAHOSTCXX=" + Chain.Host.Path,
                                  "CXX=" + Chain.Host.Path});
  return Variables;
}

int Substitute::run(const Words &Given) const {
  Notes.noteCall();
  return Chain.Id.Compiler == Driver::Nvcc ? runNvcc(*this, Given)
                                           : buildWithClang(*this, Given);
}

int Substitute::runMeasured(const Words &Command, const Request &Asked) const {
  SmallString<128> File;
  if (std::error_code Code =
          sys::fs::createTemporaryFile("cuport-ptxas", "txt", File))
    return reportFatal(createFileError(File, Code));
  FileRemover Remover(File);
  int Status = runInForeground(Command, File);
  std::string Log = expectedToOptional(readFile(File)).value_or("");
  Notes.addUsage(Asked.cudaSourceNames(), Log);
  bool IsWanted = wantsUsage(Asked);
  for (StringRef Line : split(StringRef(Log).rtrim('\n'), '\n'))
    if (!Log.empty() && (IsWanted || !(Line.starts_with("ptxas info") ||
                                       Line.contains(" bytes stack frame, "))))
      errs() << Line << '\n';
  return Status;
}

int reportFatal(Error Failed) {
  errs() << "cuport-nvcc: error: " + toString(std::move(Failed)) + "\n";
  return 1;
}

} // namespace cuport
