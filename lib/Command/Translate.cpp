#include "Command/Translate.h"

#include "Command/HostOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace cuport {
namespace {

/// nvcc knows neither the GNU dialects nor the drafts' names.
std::string nvccStandard(StringRef Standard) {
  StringRef Year = Standard.split("++").second;
  return ("c++" + StringSwitch<StringRef>(Year)
                      .Case("98", "03")
                      .Case("0x", "11")
                      .Case("1y", "14")
                      .Case("1z", "17")
                      .Case("2a", "20")
                      .Case("2b", "23")
                      .Case("2c", "26")
                      .Default(Year))
      .str();
}

/// Puts \p Escape before each of \p Special in \p Text.
std::string escaped(StringRef Text, StringRef Special,
                    StringRef Escape = "\\") {
  std::string Result;
  for (char C : Text) {
    if (Special.contains(C))
      Result += Escape;
    Result += C;
  }
  return Result;
}

// nvcc splits a value at commas, and then hands it to a shell: a macro or a
// path between double quotes, a host option bare.

std::string nvccMacro(StringRef Macro) {
  return escaped(escaped(Macro, "\\$`"), "\\,\"");
}

std::string nvccPath(StringRef Path) {
  std::string Result = escaped(Path, "\\$`");
  return Path.contains(',') ? '"' + Result + '"' : Result;
}

std::string nvccHostOption(StringRef Word) {
  std::string Quoted = Word.str();
  if (!all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("+-./=_").contains(C);
      }))
    Quoted = "'" + escaped(Word, "'", R"('\')") + "'";
  return "-Xcompiler=" + escaped(Quoted, "\\,\"");
}

/// \p Flags of gcc or clang, as the program of \p To must be given them.
Words forHost(Words Flags, OptionStyle To) {
  if (To == OptionStyle::Nvcc)
    for (std::string &Flag : Flags)
      Flag = nvccHostOption(Flag);
  return Flags;
}

/// One alternative of NvccOption::InClang.
struct ClangForm {
  /// The one value that it stands for, or empty.
  StringRef Value;
  Words Flags;
};

std::vector<ClangForm> clangFormsOf(const NvccOption &Option) {
  std::vector<ClangForm> Forms;
  if (Option.InClang)
    for (StringRef Form : split(Option.InClang, '|')) {
      auto [Value, Flags] =
          Form.contains(':') ? Form.split(':') : std::pair(StringRef(), Form);
      Forms.push_back({Value, splitShellWords(Flags)});
    }
  return Forms;
}

std::optional<Words> clangSpelling(const Argument &Option) {
  Words Values = {Option.Value}, Out;
  if (Option.Nvcc->Takes == NvccOption::List) {
    Values.clear();
    for (const std::string &Item : splitNvccList(Option.Value, true))
      append_range(Values, splitShellWords(Item));
  }
  std::vector<ClangForm> Forms = clangFormsOf(*Option.Nvcc);
  for (const std::string &Value : Values) {
    auto Form = find_if(Forms, [&](const ClangForm &Each) {
      return Each.Value.empty() || Each.Value == Value;
    });
    if (Form == Forms.end())
      return std::nullopt;
    for (std::string Flag : Form->Flags) {
      if (size_t Hole = Flag.find("{}"); Hole != std::string::npos)
        Flag.replace(Hole, 2, Value);
      Out.push_back(std::move(Flag));
    }
  }
  return Out;
}

/// The value for which \p Form gives \p Spelling.
std::optional<StringRef> valueIn(const Words &Spelling, const ClangForm &Form) {
  if (Spelling.size() != Form.Flags.size())
    return std::nullopt;
  StringRef Value = Form.Value;
  for (auto [Word, Flag] : zip(Spelling, Form.Flags)) {
    StringRef Start = Flag;
    if (Start.consume_back("{}") && StringRef(Word).starts_with(Start))
      Value = StringRef(Word).drop_front(Start.size());
    else if (Word != Flag)
      return std::nullopt;
  }
  return Value;
}

/// The table's column for clang, read backwards.
std::optional<Words> nvccSpelling(const Words &Spelling) {
  for (const NvccOption &Option : nvccOptions())
    for (const ClangForm &Form : clangFormsOf(Option))
      if (std::optional<StringRef> Value = valueIn(Spelling, Form))
        return Words{("-" + Option.Short).str() +
                     (Value->empty() ? "" : "=" + escaped(*Value, "\\,\""))};
  return std::nullopt;
}

std::optional<Words> translateNvccOption(const Argument &Option,
                                         const Translation &Way) {
  if (Way.To == OptionStyle::Nvcc)
    return Option.Nvcc->Long == "std"
               ? Words{"-std=" + nvccStandard(Option.Value)}
               : Option.Spelling;
  std::optional<Words> Flags = clangSpelling(Option);
  if (Way.IsCuda)
    return Flags;
  // Without device code, only what gcc has too is left of an option.
  if (Flags && none_of(*Flags, isClangCudaOption))
    return Flags;
  return Option.Role == Purpose::Action ? Words{"-c"} : Words();
}

std::optional<Words> translateClangCudaOption(const Argument &Option,
                                              const Translation &Way) {
  const Words &Spelling = Option.Spelling;
  if (Way.To == OptionStyle::Clang)
    return Spelling;
  // nvcc optimises device code whatever -O says.
  if (!Way.IsCuda || Option.Role == Purpose::Toolkit ||
      (Spelling.front() == "-Xarch_device" &&
       StringRef(Spelling.back()).starts_with("-O")))
    return Words();
  if (Spelling.front() == "-Xarch_host")
    return forHost({Spelling.back()}, Way.To);
  return nvccSpelling(Spelling);
}

std::optional<Words> translateHostOption(const Argument &Option,
                                         const Translation &Way) {
  const Words &Spelling = Option.Spelling;
  StringRef Name = Spelling.front();
  bool WasForHost =
      Option.For == Recipient::HostOfNvcc || Option.For == Recipient::Nvcc;
  if (Way.To == OptionStyle::Nvcc && Option.For != Recipient::HostOfNvcc) {
    if (StringRef(Option.Value).contains("++"))
      return Words{"-std=" + nvccStandard(Option.Value)};
    // These were meant for device code too.
    if ((Way.From == OptionStyle::Clang || Option.IsAdded) &&
        Name.starts_with_insensitive("-w"))
      if (std::optional<Words> Flags = nvccSpelling(Spelling))
        return Flags;
  }
  if (Way.To == OptionStyle::Clang && Way.IsCuda && WasForHost &&
      Option.Role == Purpose::HostMath)
    return Name == "-Ofast" ? Words{"-O3", "-Xarch_host", "-ffast-math"}
                            : Words{"-Xarch_host", Name.str()};

  KnownTo Knowers = knowersOf(Name);
  bool IsKnown = Knowers == KnownTo::Both ||
                 Knowers == (Way.Clang ? KnownTo::Clang : KnownTo::Gcc);
  // Flags that come without a compiler may be for any.
  bool IsMeantForIt =
      Option.IsAdded ? Knowers == KnownTo::Unknown : Way.KeepsHostKind;
  if (!IsKnown && !IsMeantForIt)
    return std::nullopt;
  return forHost(Spelling, Way.To);
}

Words translateArchitectures(const Argument &Option, OptionStyle To) {
  Description Meaning = meaningOf(Option);
  if (Meaning.ArchitectureGroup == "native")
    return {To == OptionStyle::Nvcc ? "-arch=native" : "--offload-arch=native"};
  return architectureFlags(Meaning.Architectures, To);
}

} // namespace

Description meaningOf(const Argument &Option) {
  return expectedToOptional(describe({"nvcc"}, "a.cu", "/", Option.Spelling))
      .value_or(Description());
}

std::optional<Words> translateOption(const Argument &Option,
                                     const Translation &Way) {
  Words Out;
  bool ToNvcc = Way.To == OptionStyle::Nvcc;
  switch (Option.Role) {
  case Purpose::Container:
    for (const Argument &Part : Option.Parts)
      append_range(Out, translateOption(Part, Way).value_or(Words()));
    return Out;
  case Purpose::Preprocessor:
    for (const PreprocessorOption &Each : Option.Preprocessor)
      append_range(Out, preprocessorFlags(Each, Way.To));
    return Out;
  case Purpose::Language:
    return languageFlags(meaningOf(Option).Source, Way.To);
  case Purpose::Architecture:
  case Purpose::DeviceMath: {
    if (!Way.IsCuda)
      return Out;
    if (ToNvcc == (Option.Nvcc != nullptr))
      return Option.Spelling;
    if (Option.Role == Purpose::Architecture)
      return translateArchitectures(Option, Way.To);
    Description Meaning = meaningOf(Option);
    // nvcc's defaults are no part of the option.
    Meaning.Written = OptionStyle::Clang;
    return ToNvcc ? nvccMathFlags(Meaning.Math)
                  : clangMathFlags(Meaning, Way.Clang);
  }
  default:
    if (Option.Nvcc)
      return translateNvccOption(Option, Way);
    return isClangCudaOption(Option.Spelling.front())
               ? translateClangCudaOption(Option, Way)
               : translateHostOption(Option, Way);
  }
}

bool clangCannotHonour(const Argument &Option) {
  static constexpr StringLiteral OfNvcc[] = {
      "compile-as-tools-patch",   "cuda",
      "device-stack-protector",   "entries",
      "extensible-whole-program", "ltoir",
      "no-align-double",          "optix-ir",
      "relocatable-ptx",          "sanitize"};
  static constexpr StringLiteral OfGcc[] = {
      "-fabi-version", "-fsingle-precision-constant", "-fsso-struct",
      "-fleading-underscore", "-fnon-call-exceptions"};
  if (Option.Nvcc)
    return is_contained(OfNvcc, Option.Nvcc->Long) && Option.Value != "false";
  return is_contained(OfGcc,
                      StringRef(Option.Spelling.front()).split('=').first);
}

Words languageFlags(Language Source, OptionStyle To) {
  if (Source == Language::Cuda)
    return {"-x", To == OptionStyle::Nvcc ? "cu" : "cuda"};
  return {"-x", Source == Language::C ? "c" : "c++"};
}

Words preprocessorFlags(const PreprocessorOption &Option, OptionStyle To) {
  const auto &[Name, Value] = Option;
  if (To != OptionStyle::Nvcc)
    return Name.size() == 2 ? Words{Name + Value} : Words{Name, Value};
  if (Name == "-D" || Name == "-U")
    return {Name + nvccMacro(Value)};
  if (Name == "-I")
    return {Name + nvccPath(Value)};
  if (Name == "-isystem" || Name == "-include")
    return {Name + "=" + nvccPath(Value)};
  return forHost({Name, Value}, To);
}

Words architectureFlags(ArrayRef<Architecture> List, OptionStyle To) {
  Words Out;
  for (Architecture Arch : List)
    Out.push_back(To == OptionStyle::Nvcc
                      ? "-gencode=arch=compute_" + Arch.name().substr(3) +
                            ",code=" + Arch.name()
                      : "--cuda-gpu-arch=" + Arch.name());
  return Out;
}

Words nvccMathFlags(const DeviceMath &Math) {
  Words Out;
  auto Set = [&](StringRef Name, bool Value, bool Default) {
    if (Value != Default)
      Out.push_back((Name + (Value ? "=true" : "=false")).str());
  };
  bool Fast = Math.FastIntrinsics;
  if (Fast)
    Out.emplace_back("--use_fast_math");
  Set("--ftz", Math.FlushToZero.value_or(false), Fast);
  Set("--prec-div", Math.PreciseDivision.value_or(true), !Fast);
  Set("--prec-sqrt", Math.PreciseSqrt.value_or(true), !Fast);
  Set("--fmad", Math.FuseMultiply.value_or(true), true);
  return Out;
}

Words clangMathFlags(const Description &Command, unsigned Major) {
  const DeviceMath &Math = Command.Math;
  Words Out;
  if (Math.FastIntrinsics)
    Out.emplace_back(Major >= 18 ? "-fgpu-approx-transcendentals"
                                 : "-fcuda-approx-transcendentals");
  if (Math.FlushToZero.value_or(false))
    Out.emplace_back("-fgpu-flush-denormals-to-zero");
  if (!Math.PreciseDivision.value_or(true))
    append_range(Out,
                 Words{"-mllvm", Math.FastIntrinsics ? "-nvptx-prec-divf32=0"
                                                     : "-nvptx-prec-divf32=1"});
  if (Math.PreciseSqrt.value_or(Command.Written != OptionStyle::Clang) &&
      Major >= 21)
    append_range(Out, Words{"-mllvm", "-nvvm-reflect-add=__CUDA_PREC_SQRT=1"});
  if (!Math.FuseMultiply.value_or(true))
    append_range(Out, Words{"-Xarch_device", "-ffp-contract=off"});
  return Out;
}

Words clangMathMacros(const Description &Command, const Toolchain &Chain) {
  Words Out;
  auto Hasten = [&](const std::string &Name) {
    Out.push_back("-D__nv_" + Name + "=__nv_fast_" + Name);
  };
  // clang itself does sinf, cosf, sincosf, logf and log2f.
  if (Command.Math.FastIntrinsics) {
    for (const char *Name : {"expf", "exp10f", "log10f", "powf", "tanf"})
      Hasten(Name);
    if (Chain.Cuda >= VersionTuple(12, 8))
      Hasten("tanhf");
  }
  if (Command.Math.PreciseSqrt.value_or(true) && Chain.Clang < 21)
    Out.emplace_back("-D__nv_sqrtf=__nv_fsqrt_rn");
  return Out;
}

} // namespace cuport
