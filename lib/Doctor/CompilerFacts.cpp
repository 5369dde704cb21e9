#include "Doctor/CompilerFacts.h"

#include "Basic/Paths.h"
#include "Basic/Process.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

static StringRef restOfLine(StringRef Text, StringRef Start) {
  return Text.split(Start).second.split('\n').first;
}

std::string CompilerFacts::findHeader(StringRef Name) const {
  for (const std::string &Folder : SearchPath)
    if (std::string Path = absolutePath(Name, Folder); sys::fs::exists(Path))
      return Path;
  return "";
}

Words libraryChoices(const Description &Command, bool ForClang) {
  Words Choices;
  for (StringRef Flag : Command.HostFlags)
    if (Flag.starts_with("--sysroot="))
      Choices.push_back(Flag.str());
  for (StringRef Flag : Command.ClangFlags)
    if (ForClang &&
        (Flag.starts_with("-stdlib=") || Flag.starts_with("--gcc-") ||
         Flag.starts_with("--target=")))
      Choices.push_back(Flag.str());
  return Choices;
}

const std::string &Interviewer::ask(const HostCompiler &Compiler,
                                    const Description &Command,
                                    const Words &Question) {
  Words Whole = {Compiler.Path};
  append_range(Whole, libraryChoices(Command, Compiler.IsClang));
  append_range(Whole, Question);
  auto [Answer, IsNew] = Answers.try_emplace(Whole);
  if (IsNew)
    Answer->second = outputOf(Whole).Text;
  return Answer->second;
}

const CompilerFacts &Interviewer::facts(const HostCompiler &Compiler,
                                        const Description &Command) {
  const std::string &Answer =
      ask(Compiler, Command,
          {"-v", "-E", "-dM", "-include", "cstddef", "-x", "c++", "/dev/null"});
  auto [Known, IsNew] = Facts.try_emplace(&Answer);
  CompilerFacts &Result = Known->second;
  if (!IsNew)
    return Result;

  StringRef Text = Answer;
  if (StringRef Release = restOfLine(Text, "#define _GLIBCXX_RELEASE ");
      !Release.empty())
    Result.StandardLibrary = ("libstdc++ " + Release).str();
  else if (StringRef Version = restOfLine(Text, "#define _LIBCPP_VERSION ");
           !Version.empty())
    Result.StandardLibrary = ("libc++ " + Version.take_front(2)).str();
  else if (Text.contains("#define __GLIBCXX__ "))
    Result.StandardLibrary = "libstdc++";

  to_integer(restOfLine(Text, "#define __GLIBC_MINOR__ "), Result.Glibc);

  StringRef Folders = Text.split("#include <...> search starts here:")
                          .second.split("End of search list.")
                          .first;
  for (StringRef Line : split(Folders, '\n'))
    if (Line.consume_front(" "))
      Result.SearchPath.push_back(realPath(Line));
  if (StringRef Gcc = restOfLine(Text, "Selected GCC installation: ");
      !Gcc.empty())
    Result.GccInstallation = realPath(Gcc);
  return Result;
}

ClangCudaFacts Interviewer::cudaFacts(const HostCompiler &Clang,
                                      const Description &Command) {
  Words Question = {"-v", "-###", "-c", "-x", "cuda", "/dev/null"};
  if (!Command.CudaPath.empty())
    Question.push_back("--cuda-path=" + Command.CudaPath);
  for (const std::string &Flag : Command.DriverFlags)
    if (Flag == "-nocudalib" || Flag == "-nogpulib" ||
        Flag == "--cuda-path-ignore-env")
      Question.push_back(Flag);
  StringRef Text = ask(Clang, {}, Question);

  ClangCudaFacts Result;
  Result.Installation = restOfLine(Text, "Found CUDA installation: ")
                            .rsplit(", version")
                            .first.str();
  StringRef Number = restOfLine(Text, "\"-target-cpu\" \"sm_").split('"').first;
  Result.DefaultArchitecture = Architecture::parse(("sm_" + Number).str());
  Result.WarnsOfVersion = Text.contains("[-Wunknown-cuda-version]");
  return Result;
}

bool Interviewer::mindsCudaPath(const HostCompiler &Clang) {
  return StringRef(
             ask(Clang, {},
                 {"--cuda-path=/", "-###", "-c", "-x", "c++", "/dev/null"}))
      .contains("[-Wunused-command-line-argument]");
}

std::string Interviewer::findLibrary(const HostCompiler &Compiler,
                                     StringRef Name,
                                     const Description &Command) {
  StringRef Path =
      StringRef(ask(Compiler, Command, {("-print-file-name=" + Name).str()}))
          .trim();
  return Path.starts_with("/") && sys::fs::exists(Path) ? realPath(Path) : "";
}

} // namespace cuport
