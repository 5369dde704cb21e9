#include "Command/Description.h"

#include "Basic/Error.h"
#include "Basic/Paths.h"
#include "Command/AllArguments.h"
#include "Command/HostOptions.h"
#include "Command/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace cuport {
namespace {

bool isOneOf(StringRef Word, std::initializer_list<StringRef> Choices) {
  return is_contained(Choices, Word);
}

bool isAssignment(StringRef Word) {
  StringRef Name = Word.split('=').first;
  return Name != Word &&
         all_of(Name, [](char C) { return isAlnum(C) || C == '_'; });
}

/// Drops ccache and its like, and whatever a shell would run afterwards. Notes
/// `cd DIR &&` and `env A=B` in \p Result.
ArrayRef<std::string> compilerCommand(ArrayRef<std::string> Command,
                                      Description &Result) {
  while (Command.size() > 1) {
    StringRef Name = sys::path::filename(Command.front());
    if (Command.size() > 3 && Name == "cd" && Command[2] == "&&") {
      // Some recorders have already put the folder into the entry.
      std::string Folder = absolutePath(Command[1], Result.Directory);
      if (sys::fs::is_directory(Folder))
        Result.Directory = Folder;
      Command = Command.drop_front(3);
    } else if (Command.size() > 3 && Name == "cmake" && Command[2] == "env")
      Command = Command.drop_front(3);
    else if (isAssignment(Command.front())) {
      // Only a shell could tell the value of PATH=/x:$PATH.
      if (Command.front().find_first_of("$`") == std::string::npos)
        Result.Variables.insert(Result.Variables.begin(), Command.front());
      Command = Command.drop_front();
    } else if (isOneOf(Name, {"env", "ccache", "sccache", "distcc", "icecc",
                              "buildcache", "gomacc", "time", "nice"}) &&
               !StringRef(Command[1]).starts_with("-"))
      Command = Command.drop_front();
    else
      break;
  }
  return Command.take_until([](StringRef Word) {
    return isOneOf(Word, {"&&", "||", ";", "|", ">", "2>", "2>&1"});
  });
}

bool isNvccOnly(StringRef Word) {
  std::optional<NvccMatch> Match = matchNvccOption(Word);
  return Match && !Match->Option->Shared;
}

OptionStyle styleOf(ArrayRef<std::string> Command) {
  StringRef Name = sys::path::filename(Command.front());
  if (Name.contains("nvcc"))
    return OptionStyle::Nvcc;
  if (Name.contains("clang"))
    return OptionStyle::Clang;
  if (Name.contains("g++") || Name.starts_with("gcc") || Name.contains("-gcc"))
    return OptionStyle::Gcc;
  // A wrapper, or c++: its options tell.
  if (any_of(Command, isNvccOnly))
    return OptionStyle::Nvcc;
  bool ForNvcc = any_of(Command, [](StringRef Word) {
    return Word.starts_with("-nvcc_options");
  });
  return !ForNvcc && any_of(Command, isClangCudaOption) ? OptionStyle::Clang
                                                        : OptionStyle::Gcc;
}

} // namespace

Error Reader::readTopLevel(ArrayRef<std::string> Rest, Recipient For,
                           bool AreAdded) {
  IsAdding = AreAdded;
  return read(Rest, For);
}

Error Reader::read(ArrayRef<std::string> Rest, Recipient For) {
  // Each options file may pass options on to the host compiler.
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > 4 * MaxOptionsFileDepth)
    return failure("the command's options are nested too deeply");

  std::vector<Argument> &List = Current ? Current->Parts : Result.Arguments;
  if (Current)
    Current->Role = Purpose::Container;
  while (!Rest.empty()) {
    Argument Next;
    Next.For = For;
    Next.IsAdded = IsAdding;
    ArrayRef<std::string> Start = Rest;
    SaveAndRestore Inner(Current, &Next);
    if (Error Failed = readArgument(Rest, For))
      return Failed;
    Next.Spelling = Start.drop_back(Rest.size());
    record(std::move(Next), List);
  }
  return Error::success();
}

void Reader::record(Argument Option, std::vector<Argument> &List) {
  if (Option.IsMisplaced)
    Result.Misplaced.push_back(Option);
  if (!Option.Nvcc || Option.Nvcc->Long != "compiler-options")
    return List.push_back(std::move(Option));
  // Two that share an option can only be kept or rewritten together.
  if (std::optional<Argument> First = std::exchange(Unfinished, {})) {
    append_range(First->Spelling, Option.Spelling);
    append_range(First->Parts, Option.Parts);
    Option = std::move(*First);
  }
  if (PendingHostWords.empty())
    List.push_back(std::move(Option));
  else
    Unfinished = std::move(Option);
}

Error Reader::readArgument(ArrayRef<std::string> &Rest, Recipient For) {
  StringRef Word = Rest.front();
  if (Word.consume_front("@")) {
    Rest = Rest.drop_front();
    return readOptionsFile(Word, For);
  }
  if (!Word.starts_with("-")) {
    Current->Role = Purpose::Input;
    Result.Inputs.push_back(Word.str());
    Rest = Rest.drop_front();
    return Error::success();
  }
  if (Word.consume_front("-nvcc_options")) {
    // Bazel's wrapper hands these to nvcc.
    size_t Count = Word.empty() && Rest.size() > 1 ? 2 : 1;
    std::string Option =
        Count == 2 ? Rest[1]
                   : Word.drop_while([](char C) { return C == '='; }).str();
    Current->IsMisplaced = Result.Written == OptionStyle::Clang;
    Rest = Rest.drop_front(Count);
    if (Option == "relaxed-constexpr")
      Option.insert(0, "expt-");
    return read(splitShellWords("--" + Option), Recipient::Either);
  }
  std::optional<NvccMatch> Match = matchNvccOption(Word);
  if (Match && (For == Recipient::Nvcc ||
                (!Match->Option->Shared && For != Recipient::HostOfNvcc)))
    return readNvccOption(*Match, Rest, For);
  readHostOption(Rest, For);
  return Error::success();
}

Error Reader::readOptionsFile(StringRef Name, Recipient For) {
  std::string Path = realPath(Name, Directory);
  if (is_contained(OpenFiles, Path))
    return failure("the options file " + Path + " includes itself");
  if (OpenFiles.size() == MaxOptionsFileDepth)
    return failure("options files are nested more than " +
                   Twine(MaxOptionsFileDepth) + " deep at " + Path);
  if (!sys::fs::exists(Path))
    return failure("the options file " + Path +
                   " does not exist; configure the build again");
  Expected<std::string> Text = readTextFile(Path, MaxOptionsMebibytes);
  if (!Text)
    return Text.takeError();
  BytesRead += Text->size();
  if (++FilesRead > MaxOptionsFiles || BytesRead > MaxOptionsMebibytes << 20)
    return failure("the command reads more than " + Twine(MaxOptionsFiles) +
                   " options files or " + Twine(MaxOptionsMebibytes) +
                   " MiB of them");
  OpenFiles.push_back(Path);
  Error Failed = read(splitShellWords(*Text), For);
  OpenFiles.pop_back();
  return Failed;
}

void Reader::addPreprocessorOption(StringRef Name, StringRef Value) {
  if (Value.empty())
    return;
  PreprocessorOption Option{Name.str(), Value.str()};
  // A forced header that is not in the command's folder is searched for.
  bool IsHeader = Name == "-include" || Name == "-imacros";
  if (Option.namesFolder() ||
      (IsHeader && sys::fs::exists(absolutePath(Value, Directory))))
    Option.Value = absolutePath(Value, Directory);
  Current->Preprocessor.push_back(Option);
  if (Current->Role == Purpose::Other)
    Current->Role = Purpose::Preprocessor;
  if (Name == "-D" &&
      Value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM")
    Result.PerThreadStream = true;
  else
    Result.Preprocessor.push_back(std::move(Option));
}

void Reader::addArchitectures(StringRef Text) {
  Current->Role = Purpose::Architecture;
  Result.ChoosesArchitecture = true;
  if (isOneOf(Text, {"all", "all-major", "native"}))
    Result.ArchitectureGroup = Text.str();
  SmallVector<StringRef> Names;
  SplitString(Text, Names, "=,[]\"'\\ ");
  for (StringRef Name : Names)
    if (std::optional<Architecture> Arch = Architecture::parse(Name))
      if (Arch->Number < 1000 && !is_contained(Result.Architectures, *Arch))
        Result.Architectures.push_back(*Arch);
}

void Reader::setLanguage(StringRef Name) {
  // The input will come last, where `-x none` would undo its language.
  Current->Role = Name == "none" ? Purpose::Input : Purpose::Language;
  Name.consume_back("-header");
  if (Name != "none")
    Named = StringSwitch<Language>(Name)
                .Case("c", Language::C)
                .Case("c++", Language::Cxx)
                .Case("cu", Language::Cuda)
                .Case("cuda", Language::Cuda)
                .Default(Language::Other);
}

void Reader::finish(StringRef File) {
  Result.Source = Named.value_or(languageOfName(File));
  // g++ and clang++ take a .c file for C++.
  if (!Named && Result.Source == Language::C &&
      sys::path::filename(Result.Program).contains("++"))
    Result.Source = Language::Cxx;
  if (Unfinished)
    Result.Arguments.push_back(std::move(*Unfinished));
  if (DeviceOnly && Result.Makes == Product::Object)
    Result.Makes = Product::Cubin;
  // -S alone gives the host's assembly.
  if (!DeviceOnly && Result.Makes == Product::Ptx)
    Result.Makes = Product::Other;
  if (ForwardsUnknown)
    Result.Unforwarded.clear();
  if (LinksOnly)
    Result.Source = Language::Other;

  if (NvccFastMath) {
    DeviceMath &Math = Result.Math;
    Math.FastIntrinsics = true;
    Math.FlushToZero = Math.FlushToZero.value_or(true);
    Math.PreciseDivision = Math.PreciseDivision.value_or(false);
    Math.PreciseSqrt = Math.PreciseSqrt.value_or(false);
  }
  if (StringRef(Result.Standard).contains("++") ==
      (Result.Source == Language::C))
    Result.Standard.clear();
}

Expected<Description> describe(ArrayRef<std::string> Command, StringRef File,
                               StringRef Directory,
                               ArrayRef<std::string> Extra) {
  Description Result;
  Result.Directory = Directory.str();
  Command = compilerCommand(Command, Result);
  if (Command.empty())
    return failure("the command is empty");
  Result.Program = Command.front();
  Result.Written = styleOf(Command);
  bool IsNvcc = Result.Written == OptionStyle::Nvcc;

  Reader Options(Result);
  if (Error Failed = Options.readTopLevel(
          Command.drop_front(), IsNvcc ? Recipient::Nvcc : Recipient::Compiler,
          /*AreAdded=*/false))
    return Failed;
  // Only nvcc splits -DA=1,2 in two, so it takes one of its options to say so.
  bool ForNvcc = IsNvcc && any_of(Extra, isNvccOnly);
  if (Error Failed = Options.readTopLevel(
          Extra, ForNvcc ? Recipient::Nvcc : Recipient::Either,
          /*AreAdded=*/true))
    return Failed;
  Options.finish(File);
  return Result;
}

std::set<std::string> deviceCodeOf(const Description &Command) {
  std::set<std::string> Code;
  for (const Argument *Each : allArguments(Command.Arguments)) {
    const Argument &Option = *Each;
    StringRef Name = Option.Nvcc ? Option.Nvcc->Long : "";
    if (Option.Role != Purpose::Architecture && Name != "gpu-code")
      continue;
    std::string Text = Name == "generate-code"
                           ? StringRef(Option.Value).split("code=").second.str()
                           : join(Option.Spelling, " ");
    SmallVector<StringRef> Items;
    SplitString(Text, Items, " =,[]\"\\");
    for (StringRef Item : Items)
      if (auto [Kind, Number] = Item.split('_');
          (Kind == "sm" || Kind == "compute") && Architecture::parse(Item)) {
        Code.insert(Item.str());
        if (Name == "gpu-architecture")
          Code.insert("compute_" + Number.str());
      }
  }
  return Code;
}

std::vector<Architecture> architecturesFor(const Description &Command,
                                           const Toolchain &Chain) {
  std::vector<Architecture> List = Command.Architectures;
  if (StringRef(Command.ArchitectureGroup).starts_with("all"))
    for (Architecture Arch :
         allArchitectures(Chain, Command.ArchitectureGroup == "all-major"))
      if (!is_contained(List, Arch))
        List.push_back(Arch);
  if (List.empty())
    List = {defaultArchitecture(Command.Written == OptionStyle::Clang
                                    ? Chain
                                    : Toolchain{Driver::Nvcc, Chain.Cuda})};
  return List;
}

std::string compilerForFlags(ArrayRef<std::string> Flags) {
  return any_of(Flags, isClangCudaOption) && none_of(Flags, isNvccOnly)
             ? "clang++"
             : "nvcc";
}

Language languageOfName(StringRef File) {
  StringRef Extension = sys::path::extension(File);
  if (Extension == ".cu")
    return Language::Cuda;
  if (isOneOf(Extension, {".cc", ".cpp", ".cxx", ".c++", ".cp", ".C", ".CPP"}))
    return Language::Cxx;
  return Extension == ".c" ? Language::C : Language::Other;
}

} // namespace cuport
