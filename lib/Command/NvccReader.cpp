#include "Basic/Error.h"
#include "Basic/Paths.h"
#include "Command/HostOptions.h"
#include "Command/Reader.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace cuport {

/// nvcc builds a shell command from its options, so quotes around a whole
/// value never reach a tool.
static StringRef unquoted(StringRef Value) {
  for (char Quote : {'"', '\''})
    if (Value.size() >= 2 && Value.front() == Quote &&
        Value.find(Quote, 1) == Value.size() - 1)
      return Value.drop_front().drop_back();
  return Value;
}

/// What is left of \p Value once it has stood between a shell's double quotes.
static std::string afterShell(StringRef Value) {
  std::string Result;
  for (size_t I = 0; I < Value.size(); ++I) {
    if (Value[I] == '\\' && Value.substr(I + 1).find_first_of("\\$`") == 0)
      ++I;
    Result += Value[I];
  }
  return Result;
}

static Product productOf(StringRef Action) {
  return StringSwitch<Product>(Action)
      .Case("compile", Product::Object)
      .StartsWith("device-", Product::Object)
      .Case("cubin", Product::Cubin)
      .Case("ptx", Product::Ptx)
      .Case("preprocess", Product::Preprocessed)
      .Default(Product::Other);
}

Error Reader::readNvccOption(NvccMatch Match, ArrayRef<std::string> &Rest,
                             Recipient For) {
  const NvccOption &Option = *Match.Option;
  size_t Count = Option.Takes == NvccOption::Flag || Match.Joined ? 1 : 2;
  // gcc's -Werror and -O, which wrappers and people give to nvcc.
  if (Count == 2 && (Option.Short == "Werror" || Option.Short == "O") &&
      (Rest.size() == 1 || StringRef(Rest[1]).starts_with("-"))) {
    Rest = Rest.drop_front();
    return Error::success();
  }
  if (Count > Rest.size())
    return failure("nvcc's option " + Rest.front() + " lacks its value");
  StringRef Value = Count == 2 ? Rest[1] : Match.Joined.value_or("");
  Current->Nvcc = &Option;
  Current->Role = Option.Role;
  Current->Value = unquoted(Value).str();
  Current->IsMisplaced =
      (For == Recipient::Compiler && Result.Written == OptionStyle::Clang) ||
      (For == Recipient::Nvcc && Option.Long == "x" && Value == "cuda");
  Rest = Rest.drop_front(Count);

  if (Option.Takes != NvccOption::List)
    return applyNvccOption(Option.Long, unquoted(Value));
  bool IsMacro = Option.Long == "define-macro";
  bool IsForHost = Option.Long == "compiler-options";
  Words Items = splitNvccList(Value, IsMacro || IsForHost);
  if (IsForHost) {
    // An option and its value may be two items, or two -Xcompiler options.
    Words HostWords = std::exchange(PendingHostWords, {});
    for (const std::string &Item : Items)
      append_range(HostWords, splitShellWords(Item));
    if (!HostWords.empty() && takesSeparateValue(HostWords.back())) {
      PendingHostWords = {HostWords.back()};
      HostWords.pop_back();
    }
    return read(HostWords, Recipient::HostOfNvcc);
  }
  for (const std::string &Item : Items)
    if (Error Failed = applyNvccOption(
            Option.Long, afterShell(IsMacro ? Item : unquoted(Item))))
      return Failed;
  return Error::success();
}

Error Reader::applyNvccOption(StringRef Name, StringRef Value) {
  if (Name == "options-file")
    return readOptionsFile(Value, Recipient::Nvcc);
  StringRef Common = StringSwitch<StringRef>(Name)
                         .Case("define-macro", "-D")
                         .Case("undefine-macro", "-U")
                         .Case("include-path", "-I")
                         .Case("system-include", "-isystem")
                         .Case("pre-include", "-include")
                         .Default("");
  if (Common.empty())
    applyNvccSetting(Name, Value);
  else
    addPreprocessorOption(Common, Value);
  return Error::success();
}

/// Unlike -gencode, a second -arch takes the place of the first.
void Reader::replaceArchOption(StringRef Value) {
  std::vector<Architecture> &List = Result.Architectures;
  erase_if(List,
           [&](Architecture Old) { return is_contained(FromArchOption, Old); });
  Result.ArchitectureGroup.clear();
  size_t Before = List.size();
  addArchitectures(Value);
  FromArchOption = ArrayRef(List).drop_front(Before);
}

void Reader::applyNvccSetting(StringRef Name, StringRef Value) {
  static constexpr StringLiteral Kept[] = {
      "allow-unsupported-compiler",
      "device-entity-has-hidden-visibility",
      "expt-relaxed-constexpr",
      "extended-lambda",
      "maxrregcount",
      "no-host-device-initializer-list",
      "no-host-device-move-forward",
      "restrict",
      "static-global-template-stub"};
  if (Name == "expt-extended-lambda")
    Name = "extended-lambda";
  bool IsTrue = Value == "true";
  if (Current->Role == Purpose::Action) {
    DeviceOnly |= Name == "ptx";
    Result.Makes = std::max(Result.Makes, productOf(Name));
  }

  if (is_contained(Kept, Name))
    Result.NvccSettings[Name.str()] = Value.str();
  else if (Name == "x")
    setLanguage(Value);
  else if (Name == "std")
    Result.Standard = Value.str();
  else if (Name == "optimize")
    Result.Optimization = Value.str();
  else if (Name == "device-debug")
    Result.DeviceDebug = true;
  else if (Name == "gpu-architecture")
    replaceArchOption(Value);
  // The virtual architecture is what the source sees as __CUDA_ARCH__.
  else if (Name == "generate-code")
    addArchitectures(Value.split("arch=").second.split(',').first);
  else if (Name == "compiler-bindir")
    Result.HostProgram =
        Value.contains('/') ? absolutePath(Value, Directory) : Value.str();
  else if (Name == "use_fast_math")
    NvccFastMath = true;
  else if (Name == "ftz")
    Result.Math.FlushToZero = IsTrue;
  else if (Name == "prec-div")
    Result.Math.PreciseDivision = IsTrue;
  else if (Name == "prec-sqrt")
    Result.Math.PreciseSqrt = IsTrue;
  else if (Name == "fmad")
    Result.Math.FuseMultiply = IsTrue;
  else if (Name == "relocatable-device-code")
    Result.Relocatable = IsTrue;
  else if (Name == "device-c" || Name == "device-w")
    Result.Relocatable = Name == "device-c";
  else if (Name == "default-stream")
    Result.PerThreadStream = Value == "per-thread";
  else if (Name == "no-exceptions")
    Result.HostFlags.emplace_back("-fno-exceptions");
  else if (Name == "ftemplate-depth")
    Result.HostFlags.push_back(("-ftemplate-depth=" + Value).str());
  else if (Name == "forward-unknown-to-host-compiler" ||
           Name == "forward-unknown-opts")
    ForwardsUnknown = true;
  else if (Name == "device-link")
    LinksOnly = true;
}

} // namespace cuport
