#include "Command/Database.h"

#include "Basic/JsonDepth.h"
#include "Basic/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr const char *Remedy =
    "; write it again, with CMake by -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";

Expected<RawEntry> readEntry(const json::Value &Value, StringRef Folder) {
  const json::Object *Fields = Value.getAsObject();
  if (!Fields)
    return failure("is not an object");
  std::optional<StringRef> File = Fields->getString("file"),
                           Directory = Fields->getString("directory");
  if (!File || !Directory)
    return failure(File ? "has no \"directory\"" : "has no \"file\"");

  RawEntry Entry;
  Entry.Directory = absolutePath(*Directory, Folder);
  Entry.File = absolutePath(*File, Entry.Directory);
  if (const json::Array *Arguments = Fields->getArray("arguments")) {
    for (const json::Value &Argument : *Arguments) {
      std::optional<StringRef> Word = Argument.getAsString();
      if (!Word)
        return failure("has an argument that is not a string");
      Entry.Command.push_back(Word->str());
    }
  } else {
    Entry.Command = splitShellWords(Fields->getString("command").value_or(""));
  }
  if (Entry.Command.empty())
    return failure("has neither \"arguments\" nor a \"command\"");
  return Entry;
}

} // namespace

std::optional<std::string> findDatabase(StringRef BuildDir, StringRef Near) {
  constexpr StringLiteral Name = "compile_commands.json";
  if (!BuildDir.empty())
    return sys::fs::is_regular_file(BuildDir)
               ? absolutePath(BuildDir)
               : absolutePath(Name, absolutePath(BuildDir));
  for (const std::string &Start : {realPath("."), realPath(Near)})
    for (StringRef Folder = Start; !Folder.empty();
         Folder = sys::path::parent_path(Folder))
      for (const std::string &Path :
           {absolutePath(Name, Folder),
            absolutePath(Name, absolutePath("build", Folder))})
        if (sys::fs::exists(Path))
          return Path;
  return std::nullopt;
}

Expected<Database> readDatabase(StringRef Path) {
  if (!sys::fs::exists(Path))
    return failure(Path + " does not exist; -p names the folder of the compile "
                          "database, which CMake writes with "
                          "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  Expected<std::string> Text = readTextFile(Path, MaxDatabaseMebibytes);
  if (!Text)
    return Text.takeError();
  // A Latin-1 byte in one macro should not cost the whole database.
  if (!json::isUTF8(*Text))
    *Text = json::fixUTF8(*Text);
  return parseDatabase(*Text, Path);
}

Expected<Database> parseDatabase(StringRef Text, StringRef Path) {
  if (Text.trim().empty())
    return failure(Path + " is empty" + Remedy);
  if (nestsDeeperThan(Text, MaxDatabaseDepth))
    return failure(Path + " is nested more than " + Twine(MaxDatabaseDepth) +
                   " deep" + Remedy);
  Expected<json::Value> Root = json::parse(Text);
  if (!Root)
    return failure(Path + " is not valid JSON " + toString(Root.takeError()) +
                   Remedy);
  json::Array *List = Root->getAsArray();
  if (!List)
    return failure(Path + " is not a list of commands" + Remedy);
  if (List->empty())
    return failure(Path + " has no entries" + Remedy);

  Database Result;
  Result.Path = Path.str();
  for (auto [Index, Value] : enumerate(*List)) {
    Expected<RawEntry> Entry = readEntry(Value, sys::path::parent_path(Path));
    // Frees it early, for large databases.
    Value = nullptr;
    if (Entry)
      Result.Entries.push_back(std::move(*Entry));
    else
      Result.Problems.push_back({Result.Path, 0,
                                 "entry " + std::to_string(Index + 1) + " " +
                                     toString(Entry.takeError()) + Remedy});
  }
  return Result;
}

} // namespace cuport
