#include "Analysis/Prelude.h"

#include "Basic/Paths.h"

#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace cuport {

/// A longer prelude is parsed from its start, which only so many files repay.
static constexpr size_t FilesWorthALongerPrelude = 8;
/// Unlike #include, it keeps the file's own directive from reading the header.
static constexpr llvm::StringLiteral Import = "#import ";

namespace {
class IncludeScanner {
public:
  explicit IncludeScanner(const Overlay &Texts) : Texts(Texts) {}

  std::vector<LeadingInclude> scan(const Task &Job) {
    Walk State{Job, {}, {}, {}};
    descend(Job.File, State);
    return std::move(State.Found);
  }

private:
  struct Walk {
    const Task &Job;
    std::vector<std::string> Stack;
    llvm::StringSet<> Seen;
    std::vector<LeadingInclude> Found;
  };

  const Opening &openingOf(const std::string &Path);
  void descend(const std::string &Path, Walk &State);

  const Overlay &Texts;
  std::map<std::string, Opening> Openings;
};
} // namespace

/// The macro whose absence a directive tests, in either spelling.
static StringRef guardTestedBy(ArrayRef<StringRef> Words) {
  if (Words.size() == 2 && Words[0] == "ifndef")
    return Words[1];
  if (Words.size() < 4 || Words[0] != "if" || Words[1] != "!" ||
      Words[2] != "defined")
    return "";
  return Words.size() == 4 ? Words[3] : Words.size() == 6 ? Words[4] : "";
}

Opening readOpening(StringRef Text) {
  LangOptions Language;
  Language.LineComment = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  Opening Result;
  Token Next;
  Raw.LexFromRawLexer(Next);
  for (StringRef Tested; Next.is(tok::hash);) {
    SmallVector<StringRef> Words;
    while (Raw.LexFromRawLexer(Next),
           Next.isNot(tok::eof) && !Next.isAtStartOfLine())
      Words.emplace_back(Raw.getBufferLocation() - Next.getLength(),
                         Next.getLength());
    if (Words.size() < 2)
      break;
    StringRef Operand(Words[1].begin(), Words.back().end() - Words[1].begin());
    bool IsFirst = Result.Operands.empty() && Result.Guard.empty();
    if (!Tested.empty()) {
      if (Words[0] != "define" || Words[1] != Tested)
        break;
      Result.Guard = std::exchange(Tested, "");
      Result.IsReadOnce = true;
    } else if (IsFirst && !guardTestedBy(Words).empty()) {
      Tested = guardTestedBy(Words);
    } else if (Words[0] == "include" && StringRef("\"<").contains(Operand[0])) {
      Result.Operands.emplace_back(Operand);
    } else if (Words[0] == "pragma" && Operand == "once") {
      Result.IsReadOnce = true;
    } else {
      break;
    }
  }
  return Result;
}

const Opening &IncludeScanner::openingOf(const std::string &Path) {
  auto [Known, IsNew] = Openings.try_emplace(Path);
  if (IsNew) {
    auto Edited = Texts.find(realPath(Path));
    Known->second = readOpening(
        Edited != Texts.end()
            ? Edited->second
            : llvm::expectedToOptional(readFile(Path)).value_or(""));
  }
  return Known->second;
}

/// \p Name in \p Folder, spelled alike from everywhere; empty if it is absent.
static std::string fileIn(StringRef Folder, StringRef Name) {
  std::string Path = absolutePath(Name, Folder);
  if (!fs::is_regular_file(Path))
    return "";
  return absolutePath(path::filename(Path), realPath(path::parent_path(Path)));
}

/// A guess, which PreludeAudit tests against clang's own search.
static std::string fileOnIncludePath(const Task &Job, StringRef Name) {
  for (size_t I = 0; I < Job.Arguments.size(); ++I) {
    StringRef Folder = Job.Arguments[I];
    if (!Folder.consume_front("-I"))
      continue;
    if (Folder.empty() && I + 1 < Job.Arguments.size())
      Folder = Job.Arguments[++I];
    std::string Path = fileIn(absolutePath(Folder, Job.Directory), Name);
    if (!Path.empty())
      return Path;
  }
  return "";
}

void IncludeScanner::descend(const std::string &Path, Walk &State) {
  const Opening &Start = openingOf(Path);
  State.Stack.push_back(Path);
  for (const std::string &Written : Start.Operands) {
    StringRef Name = StringRef(Written).drop_front().drop_back();
    std::string Header =
        Written[0] == '"' ? fileIn(path::parent_path(Path), Name) : "";
    std::string Operand = Header.empty() ? Written : '"' + Header + '"';
    if (Header.empty())
      Header = fileOnIncludePath(State.Job, Name);
    if (!State.Seen.insert(Header.empty() ? Operand : Header).second)
      continue;
    if (!Header.empty())
      descend(Header, State);
    State.Found.push_back({Operand, State.Stack,
                           !Header.empty() && !openingOf(Header).IsReadOnce});
  }
  State.Stack.pop_back();
}

std::vector<LeadingInclude> leadingIncludes(const Task &Job,
                                            const Overlay &Texts) {
  return IncludeScanner(Texts).scan(Job);
}

static bool isImport(StringRef Directive) {
  return Directive.starts_with(Import);
}

using Directives = std::map<size_t, std::vector<std::string>>;

/// \p Members all start with \p Prelude.
static void split(const std::vector<size_t> &Members,
                  const std::vector<std::string> &Prelude,
                  const Directives &Leading, std::vector<Group> &Groups) {
  std::map<std::string, std::vector<size_t>> ByNext;
  for (size_t Member : Members) {
    const std::vector<std::string> &Own = Leading.at(Member);
    ByNext[Own.size() > Prelude.size() ? Own[Prelude.size()] : ""].push_back(
        Member);
  }
  std::vector<size_t> Rest;
  for (const auto &[Next, Part] : ByNext) {
    bool IsFree = (Prelude.empty() || ByNext.size() == 1) && !isImport(Next);
    size_t Enough = IsFree ? 2 : FilesWorthALongerPrelude;
    if (Next.empty() || Part.size() < Enough) {
      llvm::append_range(Rest, Part);
      continue;
    }
    std::vector<std::string> Longer = Prelude;
    Longer.push_back(Next);
    split(Part, Longer, Leading, Groups);
  }
  if (!Rest.empty())
    Groups.push_back(
        {Rest, Rest.size() > 1 ? std::optional(Prelude) : std::nullopt});
}

std::vector<Group> groupByPrelude(ArrayRef<Task> Jobs, ArrayRef<size_t> Indices,
                                  const Overlay &Texts) {
  IncludeScanner Scanner(Texts);
  Directives Leading;
  std::map<decltype(Jobs[0].setting()), std::vector<size_t>> BySetting;
  std::map<size_t, uint64_t> Sizes;
  for (size_t Index : Indices) {
    std::vector<std::string> &Own = Leading[Index];
    for (const LeadingInclude &Include : Scanner.scan(Jobs[Index]))
      Own.push_back((Include.LacksGuard ? Import.str() : "#include ") +
                    Include.Operand);
    BySetting[Jobs[Index].setting()].push_back(Index);
    std::ignore = fs::file_size(Jobs[Index].File, Sizes[Index]);
  }
  std::vector<Group> Groups;
  for (const auto &[Setting, Members] : BySetting)
    split(Members, {}, Leading, Groups);
  for (Group &Each : Groups)
    llvm::sort(Each.Members, [&](size_t Left, size_t Right) {
      return std::pair(Sizes[Left], Left) < std::pair(Sizes[Right], Right);
    });
  return Groups;
}

} // namespace cuport
