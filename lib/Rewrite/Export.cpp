// clang-apply-replacements refuses a key that it does not know, so what cuport
// adds stands in comments at the top:
//
//   # cuport-fixes VERSION
//   # run FILES ERRORS
//   # file HASH PATH       the text that was read; PATH is from the root
//   # waits I              diagnostic I has a fix, in a later round
//   # withheld I           it has an unsafe fix
//   # shares I J K         its fix also needs replacement K of diagnostic J
//   # detached             the run had only a part of the tree
//   # saw I FACT           something in it around the files of diagnostic I

#include "Rewrite/Export.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;

namespace cuport {
namespace {

constexpr StringLiteral Signature = "# cuport-fixes ", Version = "1";

// clang's own types drop an edit that overlaps another, and keep the rest.
struct Message {
  std::string Text;
  Place Where;
  std::vector<Edit> Edits;
};

struct Diagnostic {
  std::string Name, Folder;
  Message Main;
};

struct Document {
  std::vector<Diagnostic> Diagnostics;
};

} // namespace
} // namespace cuport

LLVM_YAML_IS_SEQUENCE_VECTOR(cuport::Edit)
LLVM_YAML_IS_SEQUENCE_VECTOR(cuport::Diagnostic)

template <> struct yaml::MappingTraits<cuport::Edit> {
  static void mapping(IO &Keys, cuport::Edit &Change) {
    Keys.mapRequired("FilePath", Change.File);
    Keys.mapRequired("Offset", Change.Offset);
    Keys.mapRequired("Length", Change.Length);
    Keys.mapRequired("ReplacementText", Change.Text);
  }
};

template <> struct yaml::MappingTraits<cuport::Message> {
  static void mapping(IO &Keys, cuport::Message &Said) {
    Keys.mapRequired("Message", Said.Text);
    Keys.mapOptional("FilePath", Said.Where.File);
    Keys.mapOptional("FileOffset", Said.Where.Offset);
    Keys.mapRequired("Replacements", Said.Edits);
  }
};

template <> struct yaml::MappingTraits<cuport::Diagnostic> {
  static void mapping(IO &Keys, cuport::Diagnostic &Found) {
    Keys.mapRequired("DiagnosticName", Found.Name);
    Keys.mapRequired("DiagnosticMessage", Found.Main);
    Keys.mapOptional("BuildDirectory", Found.Folder);
  }
};

template <> struct yaml::MappingTraits<cuport::Document> {
  static void mapping(IO &Keys, cuport::Document &Whole) {
    Keys.mapRequired("Diagnostics", Whole.Diagnostics);
  }
};

namespace cuport {

/// LLVM's writer cuts text off at a byte that is not UTF-8, but its reader lets
/// such bytes through between double quotes.
static std::string quote(StringRef Text) {
  std::string Result = "\"";
  for (char Next : Text)
    Result += isASCII(Next) ? yaml::escape({&Next, 1}) : std::string(1, Next);
  return Result + '"';
}

/// A name that fits in a comment, and is the same in every checkout.
static std::string portableName(StringRef Path, StringRef Root) {
  std::string Name;
  raw_string_ostream Out(Name);
  printEscapedString(relativePath(Path, Root), Out);
  return Name;
}

std::string exportText(const Export &Run, const Workspace &Files,
                       StringRef Root) {
  std::string Head = formatv("{0}{1}\n# run {2} {3}\n", Signature, Version,
                             Run.FileCount, Run.ErrorCount);
  if (Run.Seen)
    Head += "# detached\n";
  auto Quoted = [&](StringRef Path) {
    return quote(Run.Seen ? relativePath(Path, Root) : Path.str());
  };
  std::set<StringRef> Paths;
  // clang-apply-replacements would apply an edit as often as it is listed.
  std::map<Edit, std::pair<size_t, size_t>> Listed;
  std::string Body;
  for (auto [Index, Found] : enumerate(Run.Findings)) {
    std::string Edits;
    size_t Count = 0;
    Paths.insert(Found.Where.File);
    for (const Edit &Change : Found.Edits) {
      Paths.insert(Change.File);
      auto [Owner, IsNew] = Listed.try_emplace(Change, Index, Count);
      if (!IsNew) {
        Head += formatv("# shares {0} {1} {2}\n", Index, Owner->second.first,
                        Owner->second.second);
        continue;
      }
      ++Count;
      Edits += formatv("\n        - FilePath:        {0}"
                       "\n          Offset:          {1}"
                       "\n          Length:          {2}"
                       "\n          ReplacementText: {3}",
                       Quoted(Change.File), Change.Offset, Change.Length,
                       quote(Change.Text));
    }
    if (Found.Edits.empty() && Found.Fix != FixSafety::None)
      Head +=
          formatv("# {0} {1}\n",
                  Found.Fix == FixSafety::Safe ? "waits" : "withheld", Index);
    if (Run.Seen)
      for (StringRef Fact : (*Run.Seen)[Index])
        Head += formatv("# saw {0} {1}\n", Index, Fact.split('\n').first);
    Body += formatv("\n  - DiagnosticName:  {0}"
                    "\n    DiagnosticMessage:"
                    "\n      Message:         {1}"
                    "\n      FilePath:        {2}"
                    "\n      FileOffset:      {3}"
                    "\n      Replacements:{4}"
                    "\n    Level:           Warning"
                    "\n    BuildDirectory:  {5}",
                    Found.Check, quote(Found.Message), Quoted(Found.Where.File),
                    Found.Where.Offset, Count ? Edits : "    []", Quoted(Root));
  }
  for (StringRef Path : Paths)
    if (std::optional<StringRef> Text = expectedToOptional(Files.text(Path)))
      Head += formatv("# file {0} {1}\n", utohexstr(hashOf(*Text)),
                      portableName(Path, Root));
  return Head + "---\nMainSourceFile:  ''\nDiagnostics:" +
         (Body.empty() ? "     []" : Body) + "\n...\n";
}

namespace {
class ExportReader {
public:
  ExportReader(StringRef Path, sys::TimePoint<> Written, const Workspace &Files,
               StringRef Root)
      : Path(Path), Written(Written), Files(Files), Root(Root) {}

  Expected<Export> read(StringRef Text);

private:
  Error parse(StringRef Text);
  Error readComment(StringRef Line);
  /// Turns \p File into the real path that it has here.
  Error locate(std::string &File, StringRef Folder, uint64_t End) const;
  void add(Diagnostic &Said, FixSafety WithoutEdits);

  StringRef Path;
  sys::TimePoint<> Written;
  const Workspace &Files;
  StringRef Root;
  bool IsOwn = false;
  std::vector<Diagnostic> Diagnostics;
  StringMap<std::string> Hashes;
  std::map<size_t, FixSafety> Pending;
  std::map<size_t, std::set<std::string>> Seen;
  Export Result;
};
} // namespace

Error ExportReader::parse(StringRef Text) {
  std::string Fault;
  yaml::Input In(
      Text, nullptr,
      [](const SMDiagnostic &Said, void *First) {
        std::string &Fault = *static_cast<std::string *>(First);
        if (Fault.empty() && Said.getKind() == SourceMgr::DK_Error)
          Fault = formatv("line {0}: {1}", Said.getLineNo(), Said.getMessage());
      },
      &Fault);
  In.setAllowUnknownKeys(true);
  // run-clang-tidy leaves the file empty when it has found nothing.
  for (; !In.error() && In.setCurrentDocument(); In.nextDocument()) {
    Document Whole;
    yaml::EmptyContext Context;
    yaml::yamlize(In, Whole, true, Context);
    append_range(Diagnostics, Whole.Diagnostics);
  }
  if (In.error() || !Fault.empty())
    return failure("this is not a file of exported fixes: " + Fault);
  return Error::success();
}

Error ExportReader::readComment(StringRef Line) {
  auto [Key, Rest] = Line.split(' ');
  if (Key == "file") {
    auto [Hash, Name] = Rest.split(' ');
    Hashes[Name] = Hash;
    return Error::success();
  }
  if (size_t Index = 0;
      Key == "saw" && to_integer(Rest.split(' ').first, Index)) {
    Seen[Index].insert(Rest.split(' ').second.str());
    return Error::success();
  }
  std::vector<size_t> Values;
  for (StringRef Word : split(Rest, ' '))
    if (!to_integer(Word, Values.emplace_back()))
      Values.pop_back();
  size_t Count = Diagnostics.size();
  if (Key == "run" && Values.size() == 2) {
    Result.FileCount = Values[0];
    Result.ErrorCount = Values[1];
  } else if (Line == "detached") {
    Result.Seen.emplace();
  } else if ((Key == "waits" || Key == "withheld") && Values.size() == 1) {
    Pending[Values[0]] = Key == "waits" ? FixSafety::Safe : FixSafety::Unsafe;
  } else if (Key == "shares" && Values.size() == 3 && Values[0] < Count &&
             Values[1] < Count &&
             Values[2] < Diagnostics[Values[1]].Main.Edits.size()) {
    Edit Shared = Diagnostics[Values[1]].Main.Edits[Values[2]];
    Diagnostics[Values[0]].Main.Edits.push_back(std::move(Shared));
  } else {
    return failure("the line '# " + Line + "' is damaged; export again");
  }
  return Error::success();
}

Error ExportReader::locate(std::string &File, StringRef Folder,
                           uint64_t End) const {
  std::string Hash = Hashes.lookup(portableName(File, Folder));
  std::string Moved = realPath(relativePath(File, Folder), Root);
  File = realPath(File, Result.Seen ? Root : Folder);
  // cuport's exports have their root as the build directory.
  if (IsOwn && !isUnder(File, Root) && sys::fs::exists(Moved))
    File = Moved;

  sys::fs::file_status Now;
  if (sys::fs::status(File, Now) || !is_regular_file(Now))
    return failure("there is no such file");
  Expected<StringRef> Text = Files.text(File);
  if (!Text)
    return Text.takeError();
  // clang-tidy records nothing about the text, so the time has to serve.
  if (IsOwn ? Hash != utohexstr(hashOf(*Text))
            : Now.getLastModificationTime() > Written)
    return failure("it changed after " + Path + " was written; export again");
  if (End > Text->size())
    return failure(Path + " points past its end; export again");
  return Error::success();
}

void ExportReader::add(Diagnostic &Said, FixSafety WithoutEdits) {
  Message &Main = Said.Main;
  // What comes with a compiler's error is a guess.
  if (Said.Name == "clang-diagnostic-error") {
    ++Result.ErrorCount;
    return;
  }
  if (Main.Edits.empty() && !StringRef(Said.Name).starts_with("cuport-"))
    return;
  auto Finds = [&](std::string &File, uint64_t End) {
    Error Fault = locate(File, Said.Folder, End);
    if (!Fault)
      return true;
    Result.Problems.insert(
        {File, 0, "not fixed: " + toString(std::move(Fault))});
    return false;
  };
  if (Main.Where.File.empty() && !Main.Edits.empty())
    Main.Where = {Main.Edits.front().File, Main.Edits.front().Offset};
  for (Edit &Change : Main.Edits)
    if (!Finds(Change.File, uint64_t(Change.Offset) + Change.Length))
      return;
  if (!Finds(Main.Where.File, Main.Where.Offset))
    return;
  Result.Findings.push_back(
      {Said.Name,
       Files.placeAt(Main.Where.File, Main.Where.Offset),
       Main.Text,
       {},
       Main.Edits.empty() ? WithoutEdits : FixSafety::Safe,
       Main.Edits,
       {}});
}

Expected<Export> ExportReader::read(StringRef Text) {
  auto [First, Comments] = Text.split('\n');
  IsOwn = First.consume_front(Signature);
  if (IsOwn && First.trim() != Version)
    return failure("it has format " + First.trim() +
                   ", and this cuport reads " + Version +
                   "; export and apply with the same cuport");
  if (IsOwn && !Text.rtrim().ends_with("\n..."))
    return failure("it is cut short; export again");
  if (Error Fault = parse(Text))
    return Fault;
  Result.FileCount = 1;
  for (StringRef Line : split(Comments, '\n')) {
    if (!IsOwn || !Line.consume_front("# "))
      break;
    if (Error Fault = readComment(Line.rtrim('\r')))
      return Fault;
  }
  for (auto [Index, Said] : enumerate(Diagnostics)) {
    add(Said, Pending.try_emplace(Index, FixSafety::None).first->second);
    if (Result.Seen)
      Result.Seen->resize(Result.Findings.size(), Seen[Index]);
  }
  return std::move(Result);
}

Expected<std::vector<Export>>
readExports(StringRef Path, const Workspace &Files, StringRef Root) {
  sys::fs::file_status Facts;
  if (std::error_code Failure = sys::fs::status(Path, Facts))
    return errorCodeToError(Failure);
  if (is_directory(Facts))
    return failure("this is a folder; name the files in it");
  Expected<std::string> Bytes = readFile(Path);
  if (!Bytes)
    return Bytes.takeError();
  StringRef Text = *Bytes;
  if (Text.contains('\0'))
    return failure("this is a binary file, or UTF-16");
  Text.consume_front("\xEF\xBB\xBF");

  std::vector<Export> Runs;
  do {
    // Every text in an export is quoted, so none starts a line.
    size_t End = Text.find(("\n" + Signature).str());
    if (Error Fault =
            ExportReader(Path, Facts.getLastModificationTime(), Files, Root)
                .read(Text.take_front(End))
                .moveInto(Runs.emplace_back()))
      return Fault;
    Text = Text.substr(End).substr(1);
  } while (!Text.empty());
  return Runs;
}

} // namespace cuport
