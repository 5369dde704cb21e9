#include "Build/VersionTest.h"

#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

/// Matches the banner of that release, and of later ones.
std::string bannerSince(unsigned Major) {
  return "release (1[" + utostr(Major % 10) + "-9]|[2-9][0-9])";
}

std::string makeVariable(unsigned Major) {
  return "CUDA_" + utostr(Major) + "_OR_LATER";
}

Edit insertion(const Script &File, size_t Offset, std::string Text) {
  if (Offset == File.Text.size() && !StringRef(File.Text).ends_with("\n"))
    Text.insert(0, "\n");
  return {File.Path, unsigned(Offset), 0, std::move(Text)};
}

/// The variable that holds nvcc's path, and the statement that first sets it.
std::optional<std::pair<StringRef, Span>> nvccVariable(const Script &File) {
  Regex Assignment("^[ \t]*(export +|override +)?([A-Za-z_][A-Za-z0-9_]*)[ \t]*"
                   "[:?]*=(.*[^A-Za-z0-9_])?nvcc([\"')} \t\r\n]*$| -ccbin)");
  for (Span Statement : File.statements())
    if (Match Groups; Assignment.match(File.code(Statement), &Groups))
      return std::pair(Groups[2], Statement);
  return std::nullopt;
}

VersionTest testInCMake(const Script &File, size_t Offset, unsigned Major,
                        ArrayRef<const Script *> All) {
  constexpr StringLiteral Enables =
      "(project|enable_language) *\\([^)]*[[:<:]]CUDA[[:>:]]";
  constexpr StringLiteral FindsToolkit = "find_package *\\( *CUDAToolkit";
  constexpr StringLiteral FindsCuda = "find_package *\\( *CUDA[ )]";
  StringRef Before = File.code().take_front(Offset);
  auto Anywhere = [&](StringRef Pattern) {
    return any_of(All, [&](const Script *Other) {
      return Other->Language == Syntax::CMake &&
             mentions(Other->code(), Pattern);
    });
  };
  auto IsPast = [&](StringRef Pattern) {
    return mentions(Before, Pattern) ||
           (!mentions(File.code(), Pattern) && Anywhere(Pattern));
  };
  if (mentions(Before, FindsToolkit))
    return {"CUDAToolkit_VERSION VERSION_GREATER_EQUAL " + utostr(Major), {}};
  if (IsPast(FindsCuda) && (mentions(Before, FindsCuda) || !Anywhere(Enables)))
    return {"CUDA_VERSION VERSION_GREATER_EQUAL " + utostr(Major), {}};
  // With clang, the version is clang's own.
  if (IsPast(Enables))
    return {"CMAKE_CUDA_COMPILER_ID STREQUAL \"NVIDIA\" AND "
            "CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL " +
                utostr(Major),
            {}};
  Span First = File.statements().front();
  bool IsHead = mentions(File.code(First), "cmake_minimum_required");
  return {
      "nvcc_banner MATCHES \"" + bannerSince(Major) + "\"",
      insertion(File, IsHead ? First.End : First.Begin,
                std::string(IsHead ? "\n" : "") +
                    "# CMake does not know the compiler's version yet.\n"
                    "find_program(NVCC_PROGRAM NAMES ${CMAKE_CUDA_COMPILER} "
                    "$ENV{CUDACXX} nvcc\n"
                    "             PATHS \"$ENV{CUDA_PATH}/bin\" "
                    "\"${CUDA_TOOLKIT_ROOT_DIR}/bin\")\n"
                    "execute_process(COMMAND \"${NVCC_PROGRAM}\" --version "
                    "OUTPUT_VARIABLE nvcc_banner ERROR_QUIET)\n" +
                    (IsHead ? "" : "\n"))};
}

/// The value that \p Statement assigns, without the options after a program.
StringRef programIn(const Script &File, Span Statement) {
  return File.code(Statement).split('=').second.split(" -").first.trim();
}

VersionTest testInMake(const Script &File, size_t Use, unsigned Major,
                       ArrayRef<const Script *> All) {
  auto Variable = nvccVariable(File);
  size_t Offset = File.statements().front().Begin;
  // make may expand the test before it has read the variable.
  bool IsEarly = Variable && Use < Variable->second.Begin &&
                 mentions(File.code({Use, Variable->second.Begin}),
                          ":=|\\$\\(eval |ifn?eq|code=");
  // After the variable, and outside any conditional around it.
  int Depth = 0;
  for (Span Statement :
       Variable && !IsEarly ? File.statements() : ArrayRef<Span>()) {
    StringRef Text = File.code(Statement).trim();
    Depth += mentions(Text, "^ifn?(eq|def)") - Text.starts_with("endif");
    Offset = Statement.End;
    if (Depth == 0 && Statement.End >= Variable->second.End)
      break;
  }
  for (const Script *Other : All)
    if (!Variable && Other->Language == Syntax::Make &&
        !File.code().contains("\tnvcc "))
      Variable = nvccVariable(*Other);
  std::string Nvcc = Variable ? "$(" + Variable->first.str() + ")" : "nvcc";
  if (IsEarly)
    Nvcc = "$(or " + Nvcc + "," + programIn(File, Variable->second).str() + ")";
  return {"$(" + makeVariable(Major) + ")",
          insertion(File, Offset,
                    makeVariable(Major) + " = $(shell " + Nvcc +
                        " --version 2>/dev/null | grep -E '" +
                        bannerSince(Major) + "')\n")};
}

VersionTest testInPython(const Script &File, unsigned Major) {
  size_t Offset = File.statements().front().Begin;
  for (Span Statement : File.statements()) {
    StringRef Text = File.code(Statement);
    if (Text.starts_with("import ") || Text.starts_with("from "))
      Offset = Statement.End;
    else if (Offset != File.statements().front().Begin &&
             !File.isInert(Statement))
      break;
  }
  auto Imports = [&](StringRef Module) {
    return File.code().contains(("import " + Module + "\n").str()) ||
           File.code().contains(("import " + Module + "\r").str());
  };
  std::string Text = Imports("subprocess") ? "" : "import subprocess\n";
  std::string Nvcc = "\"nvcc\"";
  if (auto Variable = nvccVariable(File);
      Variable && File.indentOf(Variable->second).empty()) {
    Nvcc = Variable->first.str();
  } else if (mentions(File.code(), "CUDAExtension|(import .*|\n *)CUDA_HOME")) {
    Nvcc = "f\"{CUDA_HOME}/bin/nvcc\"";
    if (matchesOf("(import .*|^ *)CUDA_HOME", File.code()).empty())
      Text += "from torch.utils.cpp_extension import CUDA_HOME\n";
  }
  std::string Rest = replaceAll(File.Text.substr(Offset, 4), "\r", "");
  return {"nvcc_major() >= " + utostr(Major),
          insertion(File, Offset,
                    Text +
                        "\n\ndef nvcc_major():\n    try:\n"
                        "        banner = subprocess.check_output([" +
                        Nvcc +
                        ", \"--version\"], text=True)\n"
                        "    except OSError:\n        return 0\n"
                        "    return int(banner.split(\"release \")[1]"
                        ".split(\".\")[0])\n" +
                        (StringRef(Rest).starts_with("\n\n") ? "" : "\n"))};
}

VersionTest freshTest(const Script &File, size_t Offset, unsigned Major,
                      ArrayRef<const Script *> All) {
  switch (File.Language) {
  case Syntax::CMake:
    return testInCMake(File, Offset, Major, All);
  case Syntax::Make:
    return testInMake(File, Offset, Major, All);
  case Syntax::Python:
    return testInPython(File, Major);
  case Syntax::Meson:
    return {"meson.get_compiler('cuda').version().version_compare('>=" +
                utostr(Major) + "')",
            {}};
  case Syntax::Bazel:
    llvm_unreachable("its sites have no cures");
  case Syntax::Shell:
    break;
  }
  auto Variable = nvccVariable(File);
  std::string Nvcc = "nvcc";
  if (Variable && Variable->second.End <= Offset)
    Nvcc = "\"$" + Variable->first.str() + "\"";
  else if (std::vector<Match> Defaults =
               matchesOf("\\$\\{([A-Za-z_]+):?[-=]([^}]*nvcc)\\}", File.code());
           !Defaults.empty())
    Nvcc = ("\"${" + Defaults.front()[1] + ":-" + Defaults.front()[2] + "}\"")
               .str();
  else if (std::vector<Match> Paths =
               matchesOf("[^ \t\n=]*/nvcc\"?", File.code());
           !Paths.empty())
    Nvcc = Paths.front()[0].str();
  return {Nvcc + " --version | grep -Eq '" + bannerSince(Major) + "'", {}};
}

} // namespace

VersionTest versionTestFor(const Script &File, size_t Offset, unsigned Major,
                           ArrayRef<const Script *> All) {
  VersionTest Test = freshTest(File, Offset, Major, All);
  // An earlier run may have written the definition.
  if (Test.Definition &&
      mentions(File.code(), makeVariable(Major) +
                                " *=|def nvcc_major\\(|"
                                "OUTPUT_VARIABLE nvcc_banner"))
    Test.Definition.reset();
  return Test;
}

bool testsFor13(const Script &File) {
  return mentions(File.code(), "_13_OR_LATER|GREATER_EQUAL 13|>= ?13|1\\[3-9]");
}

} // namespace cuport
