#include "Command/NvccOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr auto Flag = NvccOption::Flag, Value = NvccOption::Value,
               List = NvccOption::List;
constexpr bool Shared = true, Own = false;

constexpr NvccOption Table[] = {
    {"allow-unsupported-compiler", "allow-unsupported-compiler", Flag, Own, ""},
    {"archive-options", "Xarchive", List, Own, nullptr, Purpose::Link},
    {"archiver-binary", "arbin", Value, Own, nullptr, Purpose::Link},
    {"augment-host-linker-script", "aug-hls", Flag, Own, nullptr,
     Purpose::Link},
    {"brief-diagnostics", "brief-diag", Value, Own, ""},
    {"cicc-options", "Xcicc", List},
    {"cl-version", "cl-version", Value},
    {"clean-targets", "clean", Flag, Own, nullptr, Purpose::Output},
    {"compile", "c", Flag, Shared, "-c", Purpose::Action},
    {"compile-as-tools-patch", "astoolspatch"},
    {"compiler-bindir", "ccbin", Value, Own, "", Purpose::HostCompiler},
    {"compiler-options", "Xcompiler", List, Own, nullptr, Purpose::Container},
    {"compress-mode", "compress-mode", Value, Own,
     "-Xcuda-fatbinary --compress-mode={}"},
    {"cubin", "cubin", Flag, Own, "--cuda-device-only -c", Purpose::Action},
    {"cuda", "cuda", Flag, Own, nullptr, Purpose::Action},
    {"cudadevrt", "cudadevrt", Value, Own, nullptr, Purpose::Link},
    {"cudafe-options", "Xcudafe", List},
    {"cudart", "cudart", Value, Own, nullptr, Purpose::Link},
    {"debug", "g", Flag, Shared, "-g"},
    {"default-stream", "default-stream", Value, Own,
     "per-thread:-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1|"
     "per-thread:-fgpu-default-stream=per-thread|"
     "legacy:|"
     "legacy:-fgpu-default-stream=legacy|"
     "null:"},
    {"define-macro", "D", List, Shared, nullptr, Purpose::Preprocessor},
    {"dependency-drive-prefix", "ddp", Value, Own, nullptr, Purpose::Output},
    {"dependency-output", "MF", Value, Shared, "-MF {}", Purpose::Output},
    {"dependency-target-name", "MT", Value, Shared, nullptr, Purpose::Output},
    {"device-c", "dc", Flag, Own, "-fgpu-rdc -c", Purpose::Action},
    {"device-debug", "G", Flag, Own,
     "-g --cuda-noopt-device-debug|--cuda-noopt-device-debug"},
    {"device-entity-has-hidden-visibility",
     "device-entity-has-hidden-visibility", Value, Own, "false:"},
    {"device-link", "dlink", Flag, Own, nullptr, Purpose::Link},
    {"device-stack-protector", "device-stack-protector", Value},
    {"device-w", "dw", Flag, Own, "-c", Purpose::Action},
    {"diag-error", "diag-error", List},
    {"diag-suppress", "diag-suppress", List},
    {"diag-warn", "diag-warn", List},
    {"disable-warnings", "w", Flag, Shared, "-w"},
    {"display-error-number", "err-no", Flag, Own, ""},
    {"dlink-time-opt", "dlto"},
    {"dont-use-profile", "noprof"},
    {"dopt", "dopt", Value},
    {"drive-prefix", "dp", Value, Shared},
    {"dryrun", "dryrun", Flag, Own, nullptr, Purpose::Output},
    {"entries", "e", List, Shared},
    {"expt-extended-lambda", "expt-extended-lambda", Flag, Own, ""},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr", Flag, Own, ""},
    {"extended-lambda", "extended-lambda", Flag, Own, ""},
    {"extensible-whole-program", "ewp"},
    {"extra-device-vectorization", "extra-device-vectorization"},
    {"fatbin", "fatbin", Flag, Own, nullptr, Purpose::Action},
    {"fatbin-options", "Xfatbin", List, Own, "-Xcuda-fatbinary {}"},
    {"fdevice-syntax-only", "fdevice-syntax-only"},
    {"fdevice-time-trace", "fdevice-time-trace", Value, Own, nullptr,
     Purpose::Output},
    {"fmad", "fmad", Value, Own, nullptr, Purpose::DeviceMath},
    {"force-cl-env-setup", "force-cl-env-setup"},
    {"forward-slash-prefix-opts", "forward-slash-prefix-opts"},
    {"forward-unknown-opts", "forward-unknown-opts", Flag, Own, ""},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler",
     Flag, Own, ""},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker", Flag,
     Own, ""},
    {"frandom-seed", "frandom-seed", Value, Shared, "-frandom-seed={}"},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", Value, Shared,
     "-ftemplate-backtrace-limit={}"},
    {"ftemplate-depth", "ftemplate-depth", Value, Shared,
     "-ftemplate-depth={}"},
    {"ftz", "ftz", Value, Own, nullptr, Purpose::DeviceMath},
    {"gen-opt-lto", "gen-opt-lto"},
    {"generate-code", "gencode", Value, Own, nullptr, Purpose::Architecture},
    {"generate-dependencies", "M", Flag, Shared, nullptr, Purpose::Output},
    {"generate-dependencies-with-compile", "MD", Flag, Shared, "-MD",
     Purpose::Output},
    {"generate-dependency-targets", "MP", Flag, Shared, nullptr,
     Purpose::Output},
    {"generate-line-info", "lineinfo", Flag, Own,
     "-Xarch_device -gline-tables-only"},
    {"generate-nonsystem-dependencies", "MM", Flag, Shared, nullptr,
     Purpose::Output},
    {"generate-nonsystem-dependencies-with-compile", "MMD", Flag, Shared,
     "-MMD", Purpose::Output},
    {"gpu-architecture", "arch", Value, Own, nullptr, Purpose::Architecture},
    {"gpu-code", "code", List, Own, nullptr, Purpose::Architecture},
    {"help", "h", Flag, Shared},
    {"host-linker-script", "hls", Value, Own, nullptr, Purpose::Link},
    {"host-relocatable-link", "r", Flag, Shared, nullptr, Purpose::Link},
    {"include-path", "I", List, Shared, nullptr, Purpose::Preprocessor},
    {"input-drive-prefix", "idp", Value},
    {"jobserver", "jobserver", Flag, Own, ""},
    {"jump-table-density", "jtd", Value},
    {"keep", "keep", Flag, Own, "-save-temps", Purpose::Output},
    {"keep-device-functions", "keep-device-functions"},
    {"keep-dir", "keep-dir", Value, Own, nullptr, Purpose::Output},
    {"lib", "lib", Flag, Own, nullptr, Purpose::Link},
    {"libdevice-directory", "ldir", Value, Own, nullptr, Purpose::Toolkit},
    {"library", "l", List, Shared, "-l{}", Purpose::Link},
    {"library-path", "L", List, Shared, "-L{}", Purpose::Link},
    {"link", "link", Flag, Own, nullptr, Purpose::Link},
    {"linker-options", "Xlinker", List, Own, "-Xlinker {}", Purpose::Link},
    {"list-gpu-arch", "arch-ls"},
    {"list-gpu-code", "code-ls"},
    {"lto", "lto"},
    {"ltoir", "ltoir", Flag, Own, "--cuda-device-only -S", Purpose::Action},
    {"m64", "m64", Flag, Shared, "-m64"},
    {"machine", "m", Value, Shared, "-m{}"},
    {"maxrregcount", "maxrregcount", Value, Own,
     "-Xcuda-ptxas --maxrregcount={}"},
    {"no-align-double", "no-align-double"},
    {"no-compress", "no-compress", Flag, Own,
     "-Xcuda-fatbinary --compress=false"},
    {"no-device-link", "nodlink", Flag, Own, nullptr, Purpose::Link},
    {"no-display-error-number", "no-err-no", Flag, Own, ""},
    {"no-exceptions", "noeh", Flag, Own, "-fno-exceptions"},
    {"no-host-device-initializer-list", "nohdinitlist"},
    {"no-host-device-move-forward", "nohdmoveforward"},
    {"nvasm-options", "Xnvasm", List},
    {"nvdisasm-options", "Xnvdisasm", List},
    {"nvlink-options", "Xnvlink", List, Own, nullptr, Purpose::Link},
    {"objdir-as-tempdir", "objtemp", Flag, Own, ""},
    {"Ofast-compile", "Ofc", Value},
    {"optimization-info", "opt-info", List},
    {"optimize", "O", Value, Shared, "-O{}"},
    {"options-file", "optf", List, Own, nullptr, Purpose::Container},
    {"optix-ir", "optix-ir", Flag, Own, "--cuda-device-only -S",
     Purpose::Action},
    {"output-directory", "odir", Value, Own, nullptr, Purpose::Output},
    {"output-file", "o", Value, Shared, "-o {}", Purpose::Output},
    {"pre-include", "include", List, Shared, nullptr, Purpose::Preprocessor},
    {"prec-div", "prec-div", Value, Own, nullptr, Purpose::DeviceMath},
    {"prec-sqrt", "prec-sqrt", Value, Own, nullptr, Purpose::DeviceMath},
    {"preprocess", "E", Flag, Shared, "-E", Purpose::Action},
    {"profile", "pg", Flag, Shared, "-pg"},
    {"ptx", "ptx", Flag, Own, "--cuda-device-only -S", Purpose::Action},
    {"ptxas-options", "Xptxas", List, Own, "-Xcuda-ptxas {}"},
    {"qpp-config", "qpp-config"},
    {"relocatable-device-code", "rdc", Value, Own,
     "true:-fgpu-rdc|"
     "true:-fcuda-rdc|"
     "false:-fno-gpu-rdc|"
     "false:-fno-cuda-rdc"},
    {"relocatable-link", "r", Flag, Shared, nullptr, Purpose::Link},
    {"relocatable-ptx", "reloc-ptx"},
    {"resource-usage", "res-usage", Flag, Own, "-Xcuda-ptxas -v"},
    {"restrict", "restrict"},
    {"run", "run", Flag, Own, nullptr, Purpose::Output},
    {"run-args", "run-args", List, Own, nullptr, Purpose::Output},
    {"sanitize", "sanitize", Value},
    {"save-temps", "save-temps", Flag, Shared, nullptr, Purpose::Output},
    {"shared", "shared", Flag, Shared, nullptr, Purpose::Link},
    {"source-in-ptx", "src-in-ptx"},
    {"split-compile", "split-compile", Value},
    {"split-compile-extended", "split-compile-extended", Value},
    {"static-global-template-stub", "static-global-template-stub", Value, Own,
     "false:"},
    {"std", "std", Value, Shared, "-std={}"},
    {"system-include", "isystem", List, Shared, nullptr, Purpose::Preprocessor},
    {"target-directory", "target-dir", Value},
    {"threads", "t", Value, Shared, ""},
    {"time", "time", Value, Shared, nullptr, Purpose::Output},
    {"undefine-macro", "U", List, Shared, nullptr, Purpose::Preprocessor},
    {"use-local-env", "use-local-env"},
    {"use_fast_math", "use_fast_math", Flag, Own, nullptr, Purpose::DeviceMath},
    {"verbose", "v", Flag, Shared, ""},
    {"version", "V", Flag, Shared},
    {"version-ident", "dQ", Value, Shared},
    {"Wdefault-stream-launch", "Wdefault-stream-launch"},
    {"Werror", "Werror", List, Shared,
     "all-warnings:-Werror|"
     "reorder:-Werror=reorder|"
     "deprecated-declarations:-Werror=deprecated-declarations|"
     "cross-execution-space-call:"},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this"},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations", Flag, Shared,
     "-Wno-deprecated-declarations"},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets", Flag, Own, ""},
    {"Wreorder", "Wreorder", Flag, Shared, "-Wreorder"},
    {"x", "x", Value, Shared, nullptr, Purpose::Language},
};

const NvccOption *lookUp(StringRef Spelling) {
  static const StringMap<const NvccOption *> Index = [] {
    StringMap<const NvccOption *> BySpelling;
    for (const NvccOption &Option : Table) {
      BySpelling[("--" + Option.Long).str()] = &Option;
      BySpelling[("-" + Option.Short).str()] = &Option;
    }
    return BySpelling;
  }();
  return Index.lookup(Spelling);
}

} // namespace

ArrayRef<NvccOption> nvccOptions() { return Table; }

NvccReleases releasesOf(const NvccOption &Option) {
  static const StringMap<NvccReleases> Known = {
      {"fdevice-syntax-only", {VersionTuple(12, 1), {}}},
      {"jump-table-density", {VersionTuple(12, 1), {}}},
      {"split-compile-extended", {VersionTuple(12, 1), {}}},
      {"compress-mode", {VersionTuple(12, 4), {}}},
      {"device-entity-has-hidden-visibility", {VersionTuple(12, 4), {}}},
      {"device-stack-protector", {VersionTuple(12, 4), {}}},
      {"fdevice-time-trace", {VersionTuple(12, 4), {}}},
      {"Ofast-compile", {VersionTuple(12, 4), {}}},
      {"relocatable-ptx", {VersionTuple(12, 4), {}}},
      {"static-global-template-stub", {VersionTuple(12, 4), {}}},
      {"jobserver", {VersionTuple(12, 9), {}}},
      {"sanitize", {VersionTuple(12, 9), {}}},
      {"host-relocatable-link", {{}, VersionTuple(13, 0)}}};
  return Known.lookup(Option.Long);
}

std::optional<NvccMatch> matchNvccOption(StringRef Word) {
  if (const NvccOption *Option = lookUp(Word))
    return NvccMatch{Option, std::nullopt};
  auto [Name, Joined] = Word.split('=');
  if (const NvccOption *Option = lookUp(Name); Option && Option->Takes != Flag)
    return NvccMatch{Option, Joined};

  // Only one-letter options take a value with nothing in between.
  if (Word.size() > 2 && Word.front() == '-' &&
      (StringRef("DUILl").contains(Word[1]) ||
       (StringRef("Otm").contains(Word[1]) &&
        all_of(Word.drop_front(2), isDigit))))
    return NvccMatch{lookUp(Word.take_front(2)), Word.drop_front(2)};
  return std::nullopt;
}

} // namespace cuport
