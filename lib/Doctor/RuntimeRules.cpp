#include "Basic/Paths.h"
#include "Doctor/Rules.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <dlfcn.h>
#include <sys/resource.h>

using namespace llvm;

namespace cuport {
namespace {

constexpr int OutOfMemory = 2, StubLibrary = 34, NoDevice = 100;

std::string initRemedy(int Result) {
  rlimit Limit = {};
  if (getrlimit(RLIMIT_AS, &Limit) == 0 && Limit.rlim_cur != RLIM_INFINITY)
    return formatv("the driver reserves a wide range of address space, and "
                   "`ulimit -v` caps it at {0} MiB; run `ulimit -v unlimited`",
                   Limit.rlim_cur >> 20);
  if (Result == OutOfMemory)
    return "the driver probably cannot reserve its range of address space; "
           "where a host runtime (a sanitizer, a JVM) takes that range, call "
           "cuInit before it starts, or set ASAN_OPTIONS=protect_shadow_gap=0";
  return "see whether nvidia-smi works and /dev/nvidia* can be opened; after a "
         "driver update, restart the machine";
}

void judgeDriverAge(VersionTuple Driver, VersionTuple Kit, bool IsUsed,
                    Diagnoses &Out) {
  if (Driver.empty() || Driver >= Kit)
    return;
  bool NothingRuns = Driver.getMajor() < Kit.getMajor();
  Out.emplace_back(
      errorIf(IsUsed && NothingRuns), DoctorRule::OldDriver,
      formatv("the driver supports CUDA {0}, older than the toolkit's {1}, so "
              "{2}",
              Driver.getAsString(), Kit.getAsString(),
              NothingRuns
                  ? "programs will not start (\"CUDA driver version is "
                    "insufficient for CUDA runtime version\")"
                  : "it cannot load that toolkit's PTX (\"the provided "
                    "PTX was compiled with an unsupported toolchain\")"),
      formatv("update the driver, or build {0}",
              NothingRuns ? "with CUDA " + Driver.getAsString() + " or older"
                          : "for the GPU's own architecture"));
}

/// The newest symbol version that a libstdc++ provides.
VersionTuple newestGlibcxx(const Twine &Path) {
  VersionTuple Newest;
  auto Library = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                       /*RequiresNullTerminator=*/false);
  if (!Library)
    return Newest;
  for (StringRef Rest :
       drop_begin(split((*Library)->getBuffer(), "GLIBCXX_"))) {
    VersionTuple Version;
    if (!Version.tryParse(
            Rest.take_while([](char C) { return isDigit(C) || C == '.'; })))
      Newest = std::max(Newest, Version);
  }
  return Newest;
}

/// The libstdc++ that the loader picks, in the loader's own order.
std::string loadedLibstdcxx(const Words &RunPaths) {
  Words Lists = RunPaths;
  Lists.insert(Lists.begin(),
               sys::Process::GetEnv("LD_LIBRARY_PATH").value_or(""));
  for (const std::string &List : Lists)
    for (StringRef Folder : split(List, ':'))
      if (!Folder.empty() && sys::fs::exists(Folder + "/libstdc++.so.6"))
        return absolutePath("libstdc++.so.6", Folder);
  Dl_info Info = {};
  void *System = dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_LOCAL);
  return System && dladdr(dlsym(System, "__cxa_throw"), &Info) ? Info.dli_fname
                                                               : "";
}

} // namespace

void judgeDriver(const Machine &Here, const std::set<VersionTuple> &Used,
                 Diagnoses &Out) {
  const GpuDriver &Driver = Here.Gpus;
  auto NoGpu = [&](StringRef Cause) {
    Out.emplace_back(Severity::Note, DoctorRule::NoGpu,
                     (Cause + ", so programs build here but do not run").str());
  };
  if (!Driver.IsInstalled)
    return NoGpu("there is no NVIDIA driver (libcuda.so.1)");
  if (Driver.InitResult == StubLibrary) {
    Out.emplace_back(Severity::Note, DoctorRule::NoGpu,
                     "libcuda.so.1 is the toolkit's stub, not the driver",
                     "take the stubs folder out of LD_LIBRARY_PATH");
    return;
  }
  if (Driver.InitResult == NoDevice ||
      (Driver.InitResult == 0 && Driver.Gpus.empty()))
    NoGpu("the driver sees no GPU");
  else if (Driver.InitResult != 0)
    Out.emplace_back(errorIf(!Used.empty()), DoctorRule::DriverInit,
                     "cuInit fails with " + Driver.InitResultName,
                     initRemedy(Driver.InitResult));
  for (const Toolkit &Kit : Here.Toolkits)
    judgeDriverAge(Driver.Cuda, Kit.Version,
                   Used.count(Kit.Version) && Driver.InitResult != NoDevice,
                   Out);
}

void judgeLoadedLibrary(const HostCompiler &Compiler, const Words &RunPaths,
                        Severity Level, Machine &Here, Diagnoses &Out) {
  std::string Own = Here.Ask.findLibrary(Compiler, "libstdc++.so");
  std::string Loaded = loadedLibstdcxx(RunPaths);
  if (Own.empty() || Loaded.empty() || sys::fs::equivalent(Own, Loaded))
    return;
  VersionTuple Needed = newestGlibcxx(Own), Offered = newestGlibcxx(Loaded);
  if (Offered.empty() || Offered >= Needed)
    return;
  Out.emplace_back(
      Level, DoctorRule::OldLibstdcxx,
      formatv("programs from {0} would load {1}, which ends at GLIBCXX_{2} "
              "(\"version `GLIBCXX_{3}' not found\")",
              compilerName(Compiler), Loaded, Offered.getAsString(),
              Needed.getAsString()),
      formatv("put {0} first in LD_LIBRARY_PATH and -rpath, or link with "
              "-static-libstdc++",
              sys::path::parent_path(Own)),
      Words{"-static-libstdc++"});
}

} // namespace cuport
