#include "Toolchain/PredefinedMacros.h"

#include "Toolchain/ReleaseFacts.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;

namespace cuport {

unsigned releaseNumber(VersionTuple Cuda) {
  return Cuda.getMajor() * 1000 + Cuda.getMinor().value_or(0) * 10;
}

VersionTuple releaseOfNumber(unsigned Number) {
  return VersionTuple(Number / 1000, Number % 1000 / 10);
}

VersionTuple ccclOf(VersionTuple Cuda) {
  const ReleaseFacts *Known = releaseFor(Cuda);
  return Known ? Known->Cccl : VersionTuple(1, 15, 1);
}

namespace {
using Body = std::optional<std::string>;
using Kind = PredefinedMacro::Kind;

Body when(bool IsDefined, unsigned Value = 1) {
  return IsDefined ? Body(utostr(Value)) : std::nullopt;
}

/// A variant in its setting, with the questions that the table asks.
struct Compilation : Variant {
  const MacroSetting &Setting;

  bool isCuda() const { return Setting.Plan.IsCuda; }
  bool byNvcc() const { return isCuda() && Chain.Compiler == Driver::Nvcc; }
  bool byClang() const { return isCuda() && Chain.Compiler == Driver::Clang; }
  bool onDevice() const { return Which == Side::Device; }
  bool hasClang() const { return Chain.Clang != 0; }
  unsigned major() const { return Chain.Cuda.getMajor(); }
  unsigned minor() const { return Chain.Cuda.getMinor().value_or(0); }
  VersionTuple cccl() const { return ccclOf(Chain.Cuda); }
  bool hasCcclMacros() const { return cccl() >= VersionTuple(2, 3); }

  unsigned ccclNumber(unsigned MajorUnit, unsigned MinorUnit) const {
    return cccl().getMajor() * MajorUnit + *cccl().getMinor() * MinorUnit +
           *cccl().getSubminor();
  }

  Body featuresOf(unsigned Number) const {
    return when(onDevice() && Arch == Architecture{Number, 'a'});
  }

  Body architectureList() const {
    std::set<unsigned> Numbers;
    for (const Variant &Each : Setting.Plan.variantsOf(Chain))
      Numbers.insert(Each.Arch.Number * 10);
    bool IsDefined = byNvcc() || (byClang() && Chain.Clang >= 22);
    return IsDefined
               ? Body(join(
                     map_range(Numbers, [](unsigned N) { return utostr(N); }),
                     " , "))
               : std::nullopt;
  }
};
} // namespace

ArrayRef<PredefinedMacro> predefinedMacros() {
#define BODY(Expression)                                                       \
  [](const Variant &Each, const MacroSetting &Setting) -> Body {               \
    [[maybe_unused]] const Compilation It{Each, Setting};                      \
    return Expression;                                                         \
  }
  static constexpr StringLiteral Cccl =
      "CCCL_VERSION CUB_VERSION THRUST_VERSION";
  static const PredefinedMacro Table[] = {
      {"__NVCC__", Kind::Compiler, BODY(when(It.byNvcc()))},
      {"__CUDACC_VER_MAJOR__", Kind::CompilerVersion,
       BODY(when(It.byNvcc(), It.major()))},
      {"__CUDACC_VER_MINOR__", Kind::CompilerVersion,
       BODY(when(It.byNvcc(), It.minor()))},
      // Later than any build of a release, since tests ask for a lowest one.
      {"__CUDACC_VER_BUILD__", Kind::CompilerVersion,
       BODY(when(It.byNvcc(), 999))},
      {"__CUDACC_EXTENDED_LAMBDA__", Kind::Compiler,
       BODY(when(It.byNvcc() && Setting.ExtendedLambda))},
      {"__CUDACC_RELAXED_CONSTEXPR__", Kind::Compiler,
       BODY(when(It.byNvcc() && Setting.RelaxedConstexpr))},
      {"__NVCC_DIAG_PRAGMA_SUPPORT__", Kind::Compiler, BODY(when(It.byNvcc()))},
      {"__CUDA_ARCH_LIST__", Kind::Compiler, BODY(It.architectureList()), "",
       /*IsPassedByDriver=*/true},

      {"__CUDA__", Kind::Compiler, BODY(when(It.byClang()))},
      {"__NVPTX__", Kind::Compiler, BODY(when(It.byClang()))},
      {"__clang__", Kind::Compiler, BODY(when(It.hasClang()))},
      {"__llvm__", Kind::Compiler, BODY(when(It.hasClang()))},
      {"__clang_major__", Kind::CompilerVersion,
       BODY(when(It.hasClang(), It.Chain.Clang))},
      // Since 18, the first release of each major version is N.1.
      {"__clang_minor__", Kind::CompilerVersion,
       BODY(when(It.hasClang(), It.Chain.Clang >= 18))},
      {"__GNUC__", Kind::CompilerVersion,
       BODY(utostr(It.hasClang() ? 4 : Setting.Gcc))},

      {"__CUDACC__", Kind::Language,
       BODY(It.byClang() ? Body("") : when(It.byNvcc()))},
      {"__CUDA_ARCH__", Kind::Language,
       BODY(when(It.onDevice(), It.Arch.Number * 10))},
      {"__CUDA_ARCH_FEAT_SM90_ALL", Kind::Language, BODY(It.featuresOf(90))},
      {"__CUDA_ARCH_FEAT_SM100_ALL", Kind::Language, BODY(It.featuresOf(100))},
      {"__CUDA_ARCH_FEAT_SM120_ALL", Kind::Language, BODY(It.featuresOf(120))},

      {"CUDART_VERSION", Kind::Header,
       BODY(utostr(releaseNumber(It.Chain.Cuda))), "CUDART_VERSION"},
      {"CUDA_VERSION", Kind::Header, BODY(utostr(releaseNumber(It.Chain.Cuda))),
       "CUDA_VERSION"},
      {"__noinline__", Kind::Header,
       BODY(It.isCuda() && It.major() < 13
                ? Body("__attribute__ ( ( noinline ) )")
                : std::nullopt),
       "CUDART_VERSION"},
      {"CUFFT_VERSION", Kind::Header,
       BODY(utostr(It.major() >= 13 ? 12000 : 11000)), "CUFFT_VERSION"},
      {"CUB_VERSION", Kind::Header, BODY(utostr(It.ccclNumber(100000, 100))),
       "CUB_VERSION"},
      {"THRUST_VERSION", Kind::Header, BODY(utostr(It.ccclNumber(100000, 100))),
       "THRUST_VERSION"},
      {"CCCL_VERSION", Kind::Header,
       BODY(when(It.hasCcclMacros(), It.ccclNumber(1000000, 1000))), Cccl},
      {"CCCL_MAJOR_VERSION", Kind::Header,
       BODY(when(It.hasCcclMacros(), It.cccl().getMajor())), Cccl},
      {"CCCL_MINOR_VERSION", Kind::Header,
       BODY(when(It.hasCcclMacros(), *It.cccl().getMinor())), Cccl}};
#undef BODY
  return Table;
}

const PredefinedMacro *predefinedMacro(StringRef Name) {
  const PredefinedMacro *Row =
      find_if(predefinedMacros(),
              [&](const PredefinedMacro &Each) { return Each.Name == Name; });
  return Row == predefinedMacros().end() ? nullptr : Row;
}

bool isNvccMacro(StringRef Name) {
  return predefinedMacro(Name) &&
         (Name == "__NVCC__" ||
          (Name.starts_with("__CUDACC_") && Name != "__CUDACC__"));
}

bool isNvccVersionMacro(StringRef Name) {
  return isNvccMacro(Name) &&
         predefinedMacro(Name)->Tells == Kind::CompilerVersion;
}

} // namespace cuport
