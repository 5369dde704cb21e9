#include "Basic/Paths.h"
#include "Command/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace cuport {
namespace {

// Only listed flags are passed on. That keeps out plugins, outputs and what
// one compiler has and the other rejects. A `*` matches any ending.

/// Flags that change a program's meaning, for gcc and clang alike. `-fno-`
/// forms are implied.
constexpr StringLiteral Portable[] = {"-faligned-new*",
                                      "-fbuiltin",
                                      "-fchar8_t",
                                      "-fconstexpr-depth=*",
                                      "-fexceptions",
                                      "-ffreestanding",
                                      "-fgnu-keywords",
                                      "-fgnu89-inline",
                                      "-fms-extensions",
                                      "-fopenmp",
                                      "-fopenmp-simd",
                                      "-foperator-names",
                                      "-fPIC",
                                      "-fpic",
                                      "-fPIE",
                                      "-fpie",
                                      "-frtti",
                                      "-fshort-enums",
                                      "-fshort-wchar",
                                      "-fsigned-char",
                                      "-fsized-deallocation",
                                      "-fstrict-aliasing",
                                      "-ftemplate-depth*",
                                      "-funsigned-char",
                                      "-fvisibility=*",
                                      "-fvisibility-inlines-hidden",
                                      "-fwrapv",
                                      "-faccess-control",
                                      "-m32",
                                      "-march=*",
                                      "-mcpu=*",
                                      "-msse4",
                                      "-nostdinc",
                                      "-nostdinc++",
                                      "-pthread",
                                      "-Wno-narrowing"};

constexpr StringLiteral ClangOnly[] = {"-fblocks",
                                       "-fbracket-depth=*",
                                       "-fconstexpr-steps=*",
                                       "-fdeclspec",
                                       "-fdelayed-template-parsing",
                                       "-fgnuc-version=*",
                                       "-fms-compatibility",
                                       "-fcuda-host-device-constexpr",
                                       "-fgpu-defer-diag",
                                       "-fgpu-exclude-wrong-side-overloads",
                                       "-fcuda-short-ptr",
                                       "-nostdlibinc",
                                       "-nobuiltininc",
                                       "-stdlib=*",
                                       "-Wno-*"};

constexpr StringLiteral GccOnly[] = {"-fpermissive", "-fconcepts",
                                     "-fcoroutines", "-fext-numeric-literals"};

constexpr StringLiteral ForTheDriver[] = {
    "-Werror",
    "-Wno-error",
    "-w",
    "-Qunused-arguments",
    "-Werror=unused-command-line-argument",
    "-Wno-error=unused-command-line-argument",
    "-Wno-unused-command-line-argument",
    "-nocudalib",
    "-nogpulib",
    "-nocudainc",
    "-nogpuinc",
    "-fsyntax-only",
    "--cuda-host-only",
    "-S",
    "--no-cuda-version-check",
    "--cuda-path-ignore-env",
    "-B*",
    "--ptxas-path=*",
    "-Wno-error=unknown-cuda-version"};

/// Flags that are known, and mean nothing to the source.
constexpr StringLiteral Ignored[] = {"-W*",
                                     "-f*",
                                     "-m*",
                                     "-g*",
                                     "-M*",
                                     "-L*",
                                     "-l*",
                                     "-o*",
                                     "-B*",
                                     "-d*",
                                     "-Q*",
                                     "-R*",
                                     "-c",
                                     "-S",
                                     "-E",
                                     "-H",
                                     "-P",
                                     "-v",
                                     "-w",
                                     "-r",
                                     "-s",
                                     "-pg",
                                     "-pie",
                                     "-pipe",
                                     "-ansi",
                                     "-pedantic*",
                                     "-no*",
                                     "-shared*",
                                     "-static*",
                                     "-rdynamic",
                                     "-save-temps*",
                                     "-specs=*",
                                     "-rtlib=*",
                                     "-unwindlib=*",
                                     "-emit-llvm",
                                     "-coverage",
                                     "--coverage",
                                     "--param=*",
                                     "--no-*",
                                     "--pedantic*",
                                     "--start-no-unused-arguments",
                                     "--end-no-unused-arguments",
                                     "--driver-mode=*",
                                     "--ld-path=*",
                                     "--"};

constexpr StringLiteral ClangCuda[] = {
    "--cuda-*",       "--no-cuda-*", "--offload-*",   "--no-offload-*",
    "--ptxas-path=*", "-fcuda-*",    "-fno-cuda-*",   "-fgpu-*",
    "-fno-gpu-*",     "-nocudalib",  "-nocudainc",    "-nogpulib",
    "-nogpuinc",      "-Xcuda-*",    "-Xarch_device", "-Xarch_host"};

constexpr StringLiteral Preprocessing[] = {"-D",       "-U",      "-I",
                                           "-isystem", "-iquote", "-idirafter",
                                           "-include", "-imacros"};

/// Options whose value is the next word, besides those above.
constexpr StringLiteral Separate[] = {"-o",
                                      "-x",
                                      "-MF",
                                      "-MT",
                                      "-MQ",
                                      "-MJ",
                                      "-L",
                                      "-l",
                                      "-B",
                                      "-T",
                                      "-u",
                                      "-z",
                                      "-e",
                                      "-Xlinker",
                                      "-Xassembler",
                                      "-Xpreprocessor",
                                      "-Xclang",
                                      "-Xanalyzer",
                                      "-Xcuda-ptxas",
                                      "-Xcuda-fatbinary",
                                      "-mllvm",
                                      "-include-pch",
                                      "-isysroot",
                                      "-iprefix",
                                      "-iwithprefix",
                                      "-ivfsoverlay",
                                      "-imultilib",
                                      "-rpath",
                                      "-framework",
                                      "-resource-dir",
                                      "-target",
                                      "-dumpbase",
                                      "-dumpbase-ext",
                                      "-dumpdir",
                                      "--param",
                                      "--sysroot",
                                      "--config",
                                      "--std",
                                      "--include",
                                      "--serialize-diagnostics",
                                      "--cuda-path",
                                      "--cuda-gpu-arch"};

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

std::string withoutNo(StringRef Word) {
  return Word.consume_front("-fno-") ? ("-f" + Word).str() : Word.str();
}

StringRef takeWord(ArrayRef<std::string> &Rest) {
  if (Rest.empty())
    return "";
  StringRef Word = Rest.front();
  Rest = Rest.drop_front();
  return Word;
}

} // namespace

bool isClangCudaOption(StringRef Word) { return matches(ClangCuda, Word); }

bool takesSeparateValue(StringRef Word) {
  return is_contained(Preprocessing, Word) || is_contained(Separate, Word);
}

void Reader::readHostOption(ArrayRef<std::string> &Rest, Audience For) {
  ArrayRef<std::string> Start = Rest;
  StringRef Word = takeWord(Rest);
  if (matches(ForTheDriver, Word) && For != Audience::HostOfNvcc)
    Result.DriverFlags.push_back(Word.str());

  if (readClangCudaOption(Word, Rest)) {
    if (For == Audience::Nvcc)
      Result.Misplaced.push_back(Start.drop_back(Rest.size()).vec());
    return;
  }
  // nvcc forwards what it does not know.
  if (For == Audience::Nvcc) {
    For = Audience::HostOfNvcc;
    Result.Unforwarded.push_back(Word.str());
  }
  if (Result.Written == Dialect::Clang && For == Audience::Compiler &&
      Word == "-x" && !Rest.empty() && Rest.front() == "cu")
    Result.Misplaced.push_back({"-x", "cu"});
  if (readValuedHostOption(Word, Rest) || readCodeOption(Word, For))
    return;

  std::string Positive = withoutNo(Word);
  if (matches(Portable, Positive) || isInstructionSet(Word))
    Result.HostFlags.push_back(Word.str());
  else if (matches(ClangOnly, Positive) && !Word.starts_with("-Wno-error"))
    Result.ClangFlags.push_back(Word.str());
  else if (matches(GccOnly, Positive))
    Result.GccFlags.push_back(Word.str());
  else if (!matches(Ignored, Word))
    Result.Unknown.push_back(Word.str());
}

bool Reader::readValuedHostOption(StringRef Word, ArrayRef<std::string> &Rest) {
  if (Word.consume_front("-Wp,")) {
    for (StringRef Item : split(Word, ','))
      if (Item.starts_with("-D") || Item.starts_with("-U"))
        addPreprocessorOption(Item.take_front(2), Item.drop_front(2));
    return true;
  }
  // CMake names a precompiled header's source so.
  if (Word == "-Xclang" && Rest.size() >= 3 && Rest[0] == "-include") {
    addPreprocessorOption("-include", Rest[2]);
    Rest = Rest.drop_front(3);
    return true;
  }

  auto [Name, Value] = Word.split('=');
  bool IsSeparate = takesSeparateValue(Word);
  if (IsSeparate)
    Value = takeWord(Rest);
  if (Name == "--include")
    Word = Name = "-include";
  for (StringRef Option : Preprocessing)
    if (Word.starts_with(Option) && Word != "-include-pch") {
      addPreprocessorOption(
          Option, Name == Option ? Value : Word.drop_front(Option.size()));
      return true;
    }

  auto WithPath = [&, Name = Name, Value = Value] {
    return (Name + "=" + absolutePath(Value, Directory)).str();
  };
  if (Word.starts_with("-x"))
    setLanguage(IsSeparate ? Value : Word.drop_front(2));
  else if (Name == "-std" || Name == "--std")
    Result.Standard = Value.str();
  else if (Name == "--sysroot")
    Result.HostFlags.push_back(WithPath());
  else if (Name == "--gcc-toolchain" || Name == "--gcc-install-dir")
    Result.ClangFlags.push_back(WithPath());
  else if (Name == "--target" || Name == "-target")
    Result.ClangFlags.push_back(("--target=" + Value).str());
  else if (Name == "-mllvm" && Value.consume_front("-nvptx-prec-divf32="))
    Result.Math.PreciseDivision = Value == "2";
  else if (Name == "-mllvm" &&
           Value.consume_front("-nvvm-reflect-add=__CUDA_PREC_SQRT="))
    Result.Math.PreciseSqrt = Value == "1";
  else
    return IsSeparate;
  return true;
}

bool Reader::readClangCudaOption(StringRef Word, ArrayRef<std::string> &Rest) {
  if (!isClangCudaOption(Word))
    return false;
  auto [Name, Value] = Word.split('=');
  if (takesSeparateValue(Word))
    Value = takeWord(Rest);
  bool IsOn = !Word.starts_with("-fno-");
  std::string Positive = withoutNo(Word);
  StringRef Feature = Positive;
  if (!Feature.consume_front("-fcuda-"))
    Feature.consume_front("-fgpu-");

  if (Name == "--cuda-path") {
    Result.CudaPath = absolutePath(Value, Directory);
  } else if (Name == "--cuda-gpu-arch" || Name == "--offload-arch") {
    addArchitectures(Value);
  } else if (Name == "--no-cuda-gpu-arch" || Name == "--no-offload-arch") {
    erase_if(Result.Architectures, [Value = Value](Architecture Arch) {
      return Value == "all" || Value == Arch.name();
    });
  } else if (Name == "-fgpu-default-stream") {
    Result.PerThreadStream = Value == "per-thread";
  } else if (Name == "--cuda-noopt-device-debug") {
    Result.DeviceDebug = true;
  } else if (Name == "-Xarch_host") {
    readCodeOption(takeWord(Rest), Audience::HostOfNvcc);
  } else if (Name == "-Xarch_device") {
    bool HostFastMath = Result.HostFastMath;
    if (StringRef Option = takeWord(Rest); !Option.starts_with("-O"))
      readCodeOption(Option, Audience::Compiler);
    Result.HostFastMath = HostFastMath;
  } else if (Feature == "rdc") {
    Result.Relocatable = IsOn;
  } else if (Feature == "flush-denormals-to-zero") {
    Result.Math.FlushToZero = IsOn;
  } else if (Feature == "approx-transcendentals") {
    Result.Math.FastIntrinsics = IsOn;

  } else if (matches(ClangOnly, Positive)) {
    Result.ClangFlags.push_back(Word.str());
  }
  return true;
}

bool Reader::readCodeOption(StringRef Word, Audience For) {
  bool ReachesDevice = For != Audience::HostOfNvcc;
  bool IsFast = Word == "-ffast-math" || Word == "-Ofast";
  if (IsFast || Word == "-fno-fast-math") {
    Result.HostFastMath = IsFast;
    if (ReachesDevice) {
      Result.Math.FastIntrinsics = IsFast;
      Result.Math.PreciseDivision = Result.Math.PreciseSqrt =
          IsFast ? std::optional(false) : std::nullopt;
    }
    if (Word == "-Ofast")
      Result.Optimization = "3";
  } else if (Word.consume_front("-O")) {
    Result.Optimization = Word.empty() ? "1" : Word.str();
  } else if (Word.consume_front("-ffp-contract=")) {
    if (ReachesDevice)
      Result.Math.FuseMultiply = Word != "off";
  } else {
    return false;
  }
  return true;
}

} // namespace cuport
