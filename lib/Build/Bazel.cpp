#include "Build/Bazel.h"

#include "Basic/Files.h"
#include "Basic/Paths.h"
#include "Build/Text.h"

#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cuport {

std::optional<BazelQuery> BazelQuery::of(StringRef Build,
                                         std::string OutputBase) {
  Words Given = splitShellWords(Build);
  auto Verb = find(Given, "build");
  if (Verb == Given.end() || !mentions(Given.front(), "(^|/)bazel(isk)?$") ||
      Build.find_first_of(";&|\n") != StringRef::npos)
    return std::nullopt;

  BazelQuery Self;
  Self.OutputBase = std::move(OutputBase);
  Self.Query.assign(Given.begin(), Verb);
  // In batch mode, no server outlives the copy.
  append_range(Self.Query,
               Words{"--batch", "--output_base=" + Self.OutputBase, "aquery",
                     "--output=jsonproto", "--include_artifacts=false",
                     "--features=-compiler_param_file"});
  std::string Labels = "set()";
  bool EndedOptions = false;
  for (StringRef Word : make_range(Verb + 1, Given.end())) {
    StringRef Last = Self.Query.back();
    bool IsValue = Last.starts_with("-") && !Last.contains('=') &&
                   !mentions(Word, "^(//|:|@)|\\.\\.\\.$|^[a-z0-9_/]+:");
    if (Word == "--")
      EndedOptions = true;
    else if (!EndedOptions && (Word.starts_with("-") || IsValue))
      Self.Query.push_back(Word.str());
    else if (Word.consume_front("-"))
      Labels += " - \"" + Word.str() + '"';
    else
      Labels += " + \"" + Word.str() + '"';
  }
  Self.Query.push_back(Labels);
  return Self;
}

std::string BazelQuery::command(StringRef Path) const {
  return quoteShellWords(Query) + " > " + quoteShellWords({Path.str()});
}

/// Only a build would link external/ into the workspace.
std::string BazelQuery::resolved(StringRef Word) const {
  std::vector<Match> Parts =
      matchesOf("^(-I|-isystem|-iquote|-[-a-z]+=)?(external/.*)", Word);
  return Parts.empty()
             ? Word.str()
             : Parts.front()[1].str() + realPath(Parts.front()[2], OutputBase);
}

Expected<std::vector<RawEntry>> BazelQuery::steps(StringRef Path,
                                                  StringRef Folder) const {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  Expected<json::Value> Graph = json::parse(*Text);
  if (!Graph)
    return createFileError("the output of bazel aquery", Graph.takeError());
  std::vector<RawEntry> Steps;
  const json::Object *Top = Graph->getAsObject();
  const json::Array *Actions = Top ? Top->getArray("actions") : nullptr;
  if (!Actions)
    return Steps;
  for (const json::Value &Action : *Actions) {
    json::Path::Root Ignored;
    json::ObjectMapper Fields(Action, Ignored);
    std::string Mnemonic;
    Words Command;
    if (!Fields || !Fields.map("mnemonic", Mnemonic) ||
        !Fields.map("arguments", Command) || Command.empty() ||
        !(mentions(Mnemonic, "^(cpp|cuda)compile") ||
          mentions(Command.front(), "(^|/)nvcc$")))
      continue;
    for (std::string &Word : Command)
      Word = resolved(Word);
    Steps.push_back({"", Folder.str(), std::move(Command)});
  }
  return Steps;
}

} // namespace cuport
