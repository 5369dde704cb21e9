#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Doctor/TargetRules.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

std::string outputOfStep(ArrayRef<std::string> Step) {
  const auto *Flag = find(Step, "-o");
  return Step.end() - Flag > 1 ? Flag[1] : "";
}

/// A name for the shared library that \p File goes into; empty if none.
std::string libraryOf(const Entry &File, ArrayRef<Words> Links) {
  auto IsShared = [](const Words &Step) {
    return is_contained(Step, "-shared") || is_contained(Step, "--shared");
  };
  Words Own;
  for (const Argument &Option : File.Command.Arguments)
    append_range(Own, Option.Spelling);
  std::string Output = outputOfStep(Own);
  if (IsShared(Own) && File.Command.Makes == Product::Program)
    return Output;
  if (Output.empty())
    Output = sys::path::stem(File.File).str() + ".o";
  for (const Words &Link : Links)
    if (IsShared(Link) && is_contained(Link, Output))
      return outputOfStep(Link);
  // CMake's mark, for a database without link steps.
  for (const PreprocessorOption &Option : File.Command.Preprocessor)
    if (Links.empty() && StringRef(Option.Value).ends_with("_EXPORTS"))
      return Option.Value;
  return "";
}

/// The kernels that the text of a file and of its headers speaks of.
struct Kernels {
  /// With the file and the line.
  std::map<std::string, std::pair<std::string, unsigned>> Defined;
  /// Declared with no word before the name that could set the visibility.
  std::set<std::string> Marked, Launched;

  void read(const std::string &Path);
};

void Kernels::read(const std::string &Path) {
  std::string Text = expectedToOptional(readFile(Path)).value_or("");
  clang::LangOptions Language;
  Language.CUDA = Language.CPlusPlus = Language.LineComment = true;
  clang::Lexer Lexer({}, Language, Text.data(), Text.data(),
                     Text.data() + Text.size());
  // The words of the statement so far, without what is in parentheses.
  std::vector<StringRef> Head;
  int Depth = 0;
  for (clang::Token Token;
       !Lexer.LexFromRawLexer(Token) || Token.isNot(clang::tok::eof);) {
    StringRef Word(Lexer.getBufferLocation() - Token.getLength(),
                   Token.getLength());
    Depth += (Word == "(") - (Word == ")");
    if (Word == "<<<" && !Head.empty())
      Launched.insert(Head.back().str());
    if (Word != ";" && Word != "{" && Word != "}") {
      if (Token.isAtStartOfLine() && !Depth && is_contained(Head, "#"))
        Head.clear();
      if (!Depth && Word != ")" && Word != "__launch_bounds__")
        Head.push_back(Word);
      continue;
    }
    if (is_contained(Head, "__global__")) {
      std::string Name = Head.back().str();
      if (any_of(drop_end(Head), [](StringRef Before) {
            return !is_contained({"__global__", "void", "extern", "\"C\""},
                                 Before);
          }))
        Marked.insert(Name);
      if (Word == "{")
        Defined[Name] = {
            Path, StringRef(Text.data(), Head.back().data() - Text.data())
                          .count('\n') +
                      1};
    }
    Head.clear();
    Depth = 0;
  }
}

} // namespace

CommandFaults hiddenKernels(ArrayRef<Entry> Entries, ArrayRef<Words> Links) {
  std::map<std::string, std::vector<const Entry *>> ByLibrary;
  for (const Entry &File : Entries)
    if (File.IsCuda)
      ByLibrary[libraryOf(File, Links)].push_back(&File);
  if (ByLibrary.size() < 2)
    return {};

  IncludeGraph Includes;
  std::map<std::string, Kernels> Named;
  for (const auto &[Library, Files] : ByLibrary) {
    std::set<std::string> Paths;
    for (const Entry *File : Files)
      Paths.merge(
          Includes.scan(File->File, File->Command, File->Kit->headers()).Files);
    for (const std::string &Path : Paths)
      Named[Library].read(Path);
  }

  CommandFaults Faults;
  for (const auto &[Library, Files] : ByLibrary) {
    if (Library.empty() || Files.front()->Command.NvccSettings.count(
                               "device-entity-has-hidden-visibility"))
      continue;
    for (const auto &[Name, Where] : Named[Library].Defined)
      if (!Named[Library].Marked.count(Name) &&
          any_of(Named, [&Name = Name](const auto &Other) {
            return Other.second.Launched.count(Name) &&
                   !Other.second.Defined.count(Name);
          }))
        Faults.push_back(
            {DoctorRule::KernelVisibility, Name,
             "nvcc 13 hides the kernel '" + Name +
                 "' in its shared library, and code outside launches it",
             "with nvcc 13, give the library "
             "-device-entity-has-hidden-visibility=false",
             false, Where.first, Where.second});
  }
  return Faults;
}

} // namespace cuport
