#include "Command/HostOptions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace cuport {
namespace {

// A `*` matches any ending.

// clang-format off
/// Flags that change a program's meaning, for gcc and clang alike. `-fno-`
/// forms are implied.
constexpr StringLiteral Portable[] = {
    "-faligned-new*", "-fbuiltin", "-fchar8_t", "-fconstexpr-depth=*",
    "-fexceptions", "-ffreestanding", "-fgnu-keywords", "-fgnu89-inline",
    "-fms-extensions", "-fopenmp", "-fopenmp-simd", "-foperator-names",
    "-fPIC", "-fpic", "-fPIE", "-fpie", "-frtti", "-fshort-enums",
    "-fshort-wchar", "-fsigned-char", "-fsized-deallocation",
    "-fstrict-aliasing", "-ftemplate-depth*", "-funsigned-char",
    "-fvisibility=*", "-fvisibility-inlines-hidden", "-fwrapv",
    "-faccess-control", "-m32", "-march=*", "-mcpu=*", "-msse4", "-nostdinc",
    "-nostdinc++", "-pthread", "-Wno-narrowing"};

constexpr StringLiteral ClangOnly[] = {
    "-fblocks", "-fbracket-depth=*", "-fconstexpr-steps=*", "-fdeclspec",
    "-fdelayed-template-parsing", "-fgnuc-version=*", "-fms-compatibility",
    "-fcuda-host-device-constexpr", "-fgpu-defer-diag",
    "-fgpu-exclude-wrong-side-overloads", "-fcuda-short-ptr", "-nostdlibinc",
    "-nobuiltininc", "-stdlib=*", "-Wno-*"};

constexpr StringLiteral GccOnly[] = {
    "-fpermissive", "-fconcepts", "-fcoroutines", "-fext-numeric-literals"};

constexpr StringLiteral ForTheDriver[] = {
    "-Werror", "-Wno-error", "-w", "-Qunused-arguments",
    "-Werror=unused-command-line-argument",
    "-Wno-error=unused-command-line-argument",
    "-Wno-unused-command-line-argument", "-nocudalib", "-nogpulib",
    "-nocudainc", "-nogpuinc", "-fsyntax-only", "--cuda-host-only", "-S",
    "--no-cuda-version-check", "--cuda-path-ignore-env", "-B*",
    "--ptxas-path=*", "-Wno-error=unknown-cuda-version"};

/// Flags that are known, and mean nothing to the source.
constexpr StringLiteral Ignored[] = {
    "-W*", "-f*", "-m*", "-g*", "-M*", "-L*", "-l*", "-o*", "-B*", "-d*",
    "-Q*", "-R*", "-c", "-S", "-E", "-H", "-P", "-v", "-w", "-r", "-s", "-pg",
    "-pie", "-pipe", "-ansi", "-pedantic*", "-no*", "-shared*", "-static*",
    "-rdynamic", "-save-temps*", "-specs=*", "-rtlib=*", "-unwindlib=*",
    "-emit-llvm", "-coverage", "--coverage", "--param=*", "--no-*",
    "--pedantic*", "--start-no-unused-arguments", "--end-no-unused-arguments",
    "--driver-mode=*", "--ld-path=*", "--"};

constexpr StringLiteral ClangCuda[] = {
    "--cuda-*", "--no-cuda-*", "--offload-*", "--no-offload-*",
    "--ptxas-path=*", "-fcuda-*", "-fno-cuda-*", "-fgpu-*", "-fno-gpu-*",
    "-nocudalib", "-nocudainc", "-nogpulib", "-nogpuinc", "-Xcuda-*",
    "-Xarch_device", "-Xarch_host"};

constexpr StringLiteral Preprocessing[] = {
    "-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include",
    "-imacros"};

/// Options whose value is the next word, besides those above.
constexpr StringLiteral Separate[] = {
    "-o", "-x", "-MF", "-MT", "-MQ", "-MJ", "-L", "-l", "-B", "-T", "-u",
    "-z", "-e", "-Xlinker", "-Xassembler", "-Xpreprocessor", "-Xclang",
    "-Xanalyzer", "-Xcuda-ptxas", "-Xcuda-fatbinary", "-mllvm",
    "-include-pch", "-isysroot", "-iprefix", "-iwithprefix", "-ivfsoverlay",
    "-imultilib", "-rpath", "-framework", "-resource-dir", "-target",
    "-dumpbase", "-dumpbase-ext", "-dumpdir", "--param", "--sysroot",
    "--config", "--std", "--include", "--serialize-diagnostics",
    "--cuda-path", "--cuda-gpu-arch"};

/// Options that both compilers have, besides the portable flags.
constexpr StringLiteral Common[] = {
    "-ansi", "-c", "-E", "-S", "-fsyntax-only", "-g", "-g0", "-g1", "-g2",
    "-g3", "-ggdb*", "-gdwarf*", "-gsplit-dwarf", "-m64", "-mtune=*",
    "-mcmodel=*", "-O*", "-pedantic*", "-pg", "-pipe", "-v", "-w", "-std=*",
    "--std*", "--sysroot*", "--coverage", "-fasynchronous-unwind-tables",
    "-fcf-protection*", "-fcommon", "-fdata-sections", "-fdebug-prefix-map=*",
    "-ffile-prefix-map=*", "-fmacro-prefix-map=*", "-ffinite-math-only",
    "-ffast-math", "-ffp-contract=*", "-ffunction-sections", "-finline",
    "-finline-functions", "-flto", "-fmath-errno", "-fomit-frame-pointer",
    "-fplt", "-frandom-seed=*", "-fsanitize=*", "-fsemantic-interposition",
    "-fstack-clash-protection", "-fstack-protector*", "-fstrict-overflow",
    "-fthreadsafe-statics", "-ftrapping-math", "-ftree-vectorize",
    "-funroll-loops", "-funwind-tables", "-Werror", "-Wno-error", "-W"};

/// Warnings that both have, without -W and any `no-` or `error=`.
constexpr StringLiteral CommonWarnings[] = {
    "address", "all", "array-bounds", "attributes", "cast-align", "cast-qual",
    "comment", "conversion", "date-time", "deprecated", "deprecated-copy",
    "deprecated-declarations", "double-promotion", "empty-body", "extra",
    "extra-semi", "fatal-errors", "float-conversion", "float-equal", "format",
    "format=2", "format-nonliteral", "format-security", "ignored-attributes",
    "ignored-qualifiers", "implicit-fallthrough",
    "implicit-function-declaration", "implicit-int",
    "incompatible-pointer-types", "int-conversion", "invalid-pch",
    "missing-braces", "missing-declarations", "missing-field-initializers",
    "missing-noreturn", "missing-prototypes", "narrowing", "non-virtual-dtor",
    "null-dereference", "old-style-cast", "overloaded-virtual", "parentheses",
    "pedantic", "pointer-arith", "redundant-decls", "reorder", "return-type",
    "shadow", "sign-compare", "sign-conversion", "strict-aliasing",
    "strict-overflow", "strict-prototypes", "suggest-override", "switch",
    "switch-enum", "type-limits", "undef", "uninitialized", "unknown-pragmas",
    "unused", "unused-but-set-variable", "unused-function",
    "unused-local-typedefs", "unused-parameter", "unused-result",
    "unused-value", "unused-variable", "vla", "write-strings",
    "zero-as-null-pointer-constant"};

constexpr StringLiteral ClangDriver[] = {
    "-Xclang", "-mllvm", "-Qunused-arguments", "--gcc-*", "--target=*",
    "-target", "-resource-dir*"};

constexpr StringLiteral Outputs[] = {
    "-o*", "--output=*", "-M*", "-Wp,-M*", "-Wa,-a*", "-save-temps*",
    "--save-temps*", "-dump*", "-fdump-*", "-fdeps-*", "-ftime-trace*",
    "-fopt-info*", "-fsave-optimization-record*",
    "-foptimization-record-file=*", "-fproc-stat-report*", "-fmodule-output*",
    "--serialize-diagnostics", "-include-pch", "-fcolor-diagnostics",
    "-fdiagnostics-color*", "-fdiagnostics-format=*", "-fdiagnostics-urls=*",
    "-fmessage-length=*", "-###", "--"};

constexpr StringLiteral Linking[] = {
    "-l*", "-L*", "-Wl,*", "-Xlinker", "-shared*", "-static*", "-rdynamic",
    "-pie", "-no-pie", "-r", "-s", "-e", "-u", "-z", "-T", "-rpath",
    "-framework", "-nostdlib", "-fuse-ld=*", "--ld-path=*", "-rtlib=*",
    "-unwindlib=*"};

constexpr StringLiteral Actions[] = {
    "-c", "-S", "-E", "-fsyntax-only", "-emit-llvm", "--cuda-device-only",
    "--cuda-host-only", "--offload-device-only", "--offload-host-only"};
// clang-format on

bool matches(ArrayRef<StringLiteral> Patterns, StringRef Word) {
  return any_of(Patterns, [&](StringRef Pattern) {
    return Pattern.consume_back("*") ? Word.starts_with(Pattern)
                                     : Word == Pattern;
  });
}

/// Whether \p Word turns an instruction set on or off, as -mavx2 does.
bool isInstructionSet(StringRef Word) {
  static const StringMap<bool> Known = sys::getHostCPUFeatures();
  return (Word.consume_front("-mno-") || Word.consume_front("-m")) &&
         Known.contains(Word);
}

bool isCommonWarning(StringRef Word) {
  if (!Word.consume_front("-W"))
    return false;
  Word.consume_front("no-");
  Word.consume_front("error=");
  return is_contained(CommonWarnings, Word);
}

} // namespace

std::string withoutNo(StringRef Word) {
  return Word.consume_front("-fno-") ? ("-f" + Word).str() : Word.str();
}

bool isClangCudaOption(StringRef Word) { return matches(ClangCuda, Word); }

bool takesSeparateValue(StringRef Word) {
  return is_contained(Preprocessing, Word) || is_contained(Separate, Word);
}

ArrayRef<StringLiteral> preprocessorOptionNames() { return Preprocessing; }

KnownTo knowersOfLanguageFlag(StringRef Word) {
  std::string Positive = withoutNo(Word);
  if (matches(Portable, Positive) || isInstructionSet(Word))
    return KnownTo::Both;
  if (matches(ClangOnly, Positive) && !Word.starts_with("-Wno-error"))
    return KnownTo::Clang;
  return matches(GccOnly, Positive) ? KnownTo::Gcc : KnownTo::Unknown;
}

KnownTo knowersOf(StringRef Word) {
  // gcc lets any warning be turned off, and clang can be told to.
  if (matches(Common, withoutNo(Word)) || isCommonWarning(Word) ||
      (Word.starts_with("-Wno-") && !Word.starts_with("-Wno-error=")))
    return KnownTo::Both;
  if (matches(ClangDriver, Word) || isClangCudaOption(Word))
    return KnownTo::Clang;
  return knowersOfLanguageFlag(Word);
}

bool isDriverFlag(StringRef Word) { return matches(ForTheDriver, Word); }

bool isInert(StringRef Word) { return matches(Ignored, Word); }

Purpose purposeOfHostOption(StringRef Word) {
  if (matches(Outputs, Word))
    return Purpose::Output;
  if (matches(Linking, Word))
    return Purpose::Link;
  if (matches(Actions, Word))
    return Purpose::Action;
  if (Word.starts_with("--cuda-path") || Word.starts_with("--ptxas-path="))
    return Purpose::Toolkit;
  return Purpose::Other;
}

} // namespace cuport
