#include "Command/NvccOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr auto Flag = NvccOption::Flag, Value = NvccOption::Value,
               List = NvccOption::List;
constexpr bool Shared = true;

constexpr NvccOption Table[] = {
    {"allow-unsupported-compiler", "allow-unsupported-compiler"},
    {"archive-options", "Xarchive", List},
    {"archiver-binary", "arbin", Value},
    {"augment-host-linker-script", "aug-hls"},
    {"brief-diagnostics", "brief-diag", Value},
    {"cicc-options", "Xcicc", List},
    {"cl-version", "cl-version", Value},
    {"clean-targets", "clean"},
    {"compile", "c", Flag, Shared},
    {"compile-as-tools-patch", "astoolspatch"},
    {"compiler-bindir", "ccbin", Value},
    {"compiler-options", "Xcompiler", List},
    {"compress-mode", "compress-mode", Value},
    {"cubin", "cubin"},
    {"cuda", "cuda"},
    {"cudadevrt", "cudadevrt", Value},
    {"cudafe-options", "Xcudafe", List},
    {"cudart", "cudart", Value},
    {"debug", "g", Flag, Shared},
    {"default-stream", "default-stream", Value},
    {"define-macro", "D", List, Shared},
    {"dependency-drive-prefix", "ddp", Value},
    {"dependency-output", "MF", Value, Shared},
    {"dependency-target-name", "MT", Value, Shared},
    {"device-c", "dc"},
    {"device-debug", "G"},
    {"device-entity-has-hidden-visibility",
     "device-entity-has-hidden-visibility", Value},
    {"device-link", "dlink"},
    {"device-stack-protector", "device-stack-protector", Value},
    {"device-w", "dw"},
    {"diag-error", "diag-error", List},
    {"diag-suppress", "diag-suppress", List},
    {"diag-warn", "diag-warn", List},
    {"disable-warnings", "w", Flag, Shared},
    {"display-error-number", "err-no"},
    {"dlink-time-opt", "dlto"},
    {"dont-use-profile", "noprof"},
    {"dopt", "dopt", Value},
    {"drive-prefix", "dp", Value, Shared},
    {"dryrun", "dryrun"},
    {"entries", "e", List, Shared},
    {"expt-extended-lambda", "expt-extended-lambda"},
    {"expt-relaxed-constexpr", "expt-relaxed-constexpr"},
    {"extended-lambda", "extended-lambda"},
    {"extensible-whole-program", "ewp"},
    {"extra-device-vectorization", "extra-device-vectorization"},
    {"fatbin", "fatbin"},
    {"fatbin-options", "Xfatbin", List},
    {"fdevice-syntax-only", "fdevice-syntax-only"},
    {"fdevice-time-trace", "fdevice-time-trace", Value},
    {"fmad", "fmad", Value},
    {"force-cl-env-setup", "force-cl-env-setup"},
    {"forward-slash-prefix-opts", "forward-slash-prefix-opts"},
    {"forward-unknown-opts", "forward-unknown-opts"},
    {"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler"},
    {"forward-unknown-to-host-linker", "forward-unknown-to-host-linker"},
    {"frandom-seed", "frandom-seed", Value, Shared},
    {"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", Value, Shared},
    {"ftemplate-depth", "ftemplate-depth", Value, Shared},
    {"ftz", "ftz", Value},
    {"gen-opt-lto", "gen-opt-lto"},
    {"generate-code", "gencode", Value},
    {"generate-dependencies", "M", Flag, Shared},
    {"generate-dependencies-with-compile", "MD", Flag, Shared},
    {"generate-dependency-targets", "MP", Flag, Shared},
    {"generate-line-info", "lineinfo"},
    {"generate-nonsystem-dependencies", "MM", Flag, Shared},
    {"generate-nonsystem-dependencies-with-compile", "MMD", Flag, Shared},
    {"gpu-architecture", "arch", Value},
    {"gpu-code", "code", List},
    {"help", "h", Flag, Shared},
    {"host-linker-script", "hls", Value},
    {"host-relocatable-link", "r", Flag, Shared},
    {"include-path", "I", List, Shared},
    {"input-drive-prefix", "idp", Value},
    {"jobserver", "jobserver"},
    {"jump-table-density", "jtd", Value},
    {"keep", "keep"},
    {"keep-device-functions", "keep-device-functions"},
    {"keep-dir", "keep-dir", Value},
    {"lib", "lib"},
    {"libdevice-directory", "ldir", Value},
    {"library", "l", List, Shared},
    {"library-path", "L", List, Shared},
    {"link", "link"},
    {"linker-options", "Xlinker", List},
    {"list-gpu-arch", "arch-ls"},
    {"list-gpu-code", "code-ls"},
    {"lto", "lto"},
    {"ltoir", "ltoir"},
    {"m64", "m64", Flag, Shared},
    {"machine", "m", Value, Shared},
    {"maxrregcount", "maxrregcount", Value},
    {"no-align-double", "no-align-double"},
    {"no-compress", "no-compress"},
    {"no-device-link", "nodlink"},
    {"no-display-error-number", "no-err-no"},
    {"no-exceptions", "noeh"},
    {"no-host-device-initializer-list", "nohdinitlist"},
    {"no-host-device-move-forward", "nohdmoveforward"},
    {"nvasm-options", "Xnvasm", List},
    {"nvdisasm-options", "Xnvdisasm", List},
    {"nvlink-options", "Xnvlink", List},
    {"objdir-as-tempdir", "objtemp"},
    {"Ofast-compile", "Ofc", Value},
    {"optimization-info", "opt-info", List},
    {"optimize", "O", Value, Shared},
    {"options-file", "optf", List},
    {"optix-ir", "optix-ir"},
    {"output-directory", "odir", Value},
    {"output-file", "o", Value, Shared},
    {"pre-include", "include", List, Shared},
    {"prec-div", "prec-div", Value},
    {"prec-sqrt", "prec-sqrt", Value},
    {"preprocess", "E", Flag, Shared},
    {"profile", "pg", Flag, Shared},
    {"ptx", "ptx"},
    {"ptxas-options", "Xptxas", List},
    {"qpp-config", "qpp-config"},
    {"relocatable-device-code", "rdc", Value},
    {"relocatable-link", "r", Flag, Shared},
    {"relocatable-ptx", "reloc-ptx"},
    {"resource-usage", "res-usage"},
    {"restrict", "restrict"},
    {"run", "run"},
    {"run-args", "run-args", List},
    {"sanitize", "sanitize", Value},
    {"save-temps", "save-temps", Flag, Shared},
    {"shared", "shared", Flag, Shared},
    {"source-in-ptx", "src-in-ptx"},
    {"split-compile", "split-compile", Value},
    {"split-compile-extended", "split-compile-extended", Value},
    {"static-global-template-stub", "static-global-template-stub", Value},
    {"std", "std", Value, Shared},
    {"system-include", "isystem", List, Shared},
    {"target-directory", "target-dir", Value},
    {"threads", "t", Value, Shared},
    {"time", "time", Value, Shared},
    {"undefine-macro", "U", List, Shared},
    {"use-local-env", "use-local-env"},
    {"use_fast_math", "use_fast_math"},
    {"verbose", "v", Flag, Shared},
    {"version", "V", Flag, Shared},
    {"version-ident", "dQ", Value, Shared},
    {"Wdefault-stream-launch", "Wdefault-stream-launch"},
    {"Werror", "Werror", List, Shared},
    {"Wext-lambda-captures-this", "Wext-lambda-captures-this"},
    {"Wmissing-launch-bounds", "Wmissing-launch-bounds"},
    {"Wno-deprecated-declarations", "Wno-deprecated-declarations", Flag,
     Shared},
    {"Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets"},
    {"Wreorder", "Wreorder", Flag, Shared},
    {"x", "x", Value, Shared},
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
