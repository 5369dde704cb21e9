#include "Command/Description.h"

#include "Basic/Error.h"
#include "Basic/Paths.h"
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

/// Drops `cd DIR &&`, `env A=B`, ccache and their like, and whatever a shell
/// would run afterwards.
ArrayRef<std::string> compilerCommand(ArrayRef<std::string> Command) {
  while (Command.size() > 1) {
    StringRef Name = sys::path::filename(Command.front());
    if (Command.size() > 3 && ((Name == "cd" && Command[2] == "&&") ||
                               (Name == "cmake" && Command[2] == "env")))
      Command = Command.drop_front(3);
    else if (isAssignment(Command.front()) ||
             (isOneOf(Name, {"env", "ccache", "sccache", "distcc", "icecc",
                             "buildcache", "gomacc", "time", "nice"}) &&
              !StringRef(Command[1]).starts_with("-")))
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

Dialect dialectOf(ArrayRef<std::string> Command) {
  StringRef Name = sys::path::filename(Command.front());
  if (Name.contains("nvcc"))
    return Dialect::Nvcc;
  if (Name.contains("clang"))
    return Dialect::Clang;
  if (Name.contains("g++") || Name.starts_with("gcc") || Name.contains("-gcc"))
    return Dialect::Gcc;
  // A wrapper, or c++: its options tell.
  if (any_of(Command, isNvccOnly))
    return Dialect::Nvcc;
  bool ForNvcc = any_of(Command, [](StringRef Word) {
    return Word.starts_with("-nvcc_options");
  });
  return !ForNvcc && any_of(Command, isClangCudaOption) ? Dialect::Clang
                                                        : Dialect::Gcc;
}

} // namespace

Error Reader::read(ArrayRef<std::string> Rest, Audience For) {
  // Each options file may pass options on to the host compiler.
  SaveAndRestore Nested(Depth, Depth + 1);
  if (Depth > 4 * MaxOptionsFileDepth)
    return failure("the command's options are nested too deeply");

  while (!Rest.empty()) {
    StringRef Word = Rest.front();
    std::optional<NvccMatch> Match = matchNvccOption(Word);
    if (Word.consume_front("@")) {
      Rest = Rest.drop_front();
      if (Error Failed = readOptionsFile(Word, For))
        return Failed;
    } else if (!Word.starts_with("-")) {
      Result.Inputs.push_back(Word.str());
      Rest = Rest.drop_front();
    } else if (Word.consume_front("-nvcc_options")) {
      // Bazel's wrapper hands these to nvcc.
      size_t Count = Word.empty() && Rest.size() > 1 ? 2 : 1;
      std::string Option =
          Count == 2 ? Rest[1]
                     : Word.drop_while([](char C) { return C == '='; }).str();
      if (Result.Written == Dialect::Clang)
        Result.Misplaced.push_back(Rest.take_front(Count).vec());
      Rest = Rest.drop_front(Count);
      if (Option == "relaxed-constexpr")
        Option.insert(0, "expt-");
      if (Error Failed = read(splitShellWords("--" + Option), Audience::Either))
        return Failed;
    } else if (Match &&
               (For == Audience::Nvcc ||
                (!Match->Option->Shared && For != Audience::HostOfNvcc))) {
      if (Error Failed = readNvccOption(*Match, Rest, For))
        return Failed;
    } else {
      readHostOption(Rest, For);
    }
  }
  return Error::success();
}

Error Reader::readOptionsFile(StringRef Name, Audience For) {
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
  if (Name == "-D" &&
      Value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM")
    Result.PerThreadStream = true;
  else
    Result.Preprocessor.push_back(std::move(Option));
}

void Reader::addArchitectures(StringRef Text) {
  Result.ChoosesArchitecture = true;
  SmallVector<StringRef> Names;
  SplitString(Text, Names, "=,[]\"'\\ ");
  for (StringRef Name : Names)
    if (std::optional<Architecture> Arch = Architecture::parse(Name))
      if (Arch->Number < 1000 && !is_contained(Result.Architectures, *Arch))
        Result.Architectures.push_back(*Arch);
}

void Reader::setLanguage(StringRef Name) {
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
  Command = compilerCommand(Command);
  if (Command.empty())
    return failure("the command is empty");
  Description Result;
  Result.Program = Command.front();
  Result.Written = dialectOf(Command);

  using Audience = Reader::Audience;
  Reader Options(Result, Directory);
  if (Error Failed =
          Options.read(Command.drop_front(), Result.Written == Dialect::Nvcc
                                                 ? Audience::Nvcc
                                                 : Audience::Compiler))
    return Failed;
  // Only nvcc splits -DA=1,2 in two, so it takes one of its options to say so.
  bool ForNvcc = any_of(Extra, isNvccOnly) && Result.Written == Dialect::Nvcc;
  if (Error Failed =
          Options.read(Extra, ForNvcc ? Audience::Nvcc : Audience::Either))
    return Failed;
  Options.finish(File);
  return Result;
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
