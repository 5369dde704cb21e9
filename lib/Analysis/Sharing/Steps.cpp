#include "Analysis/Sharing/Steps.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace cuport {

struct StepScanner::Walk {
  const Task &Job;
  std::vector<std::string> Stack;
  /// A library's header may be meant to be read again after a macro changes.
  StringSet<> SeenOwn, SeenSinceMacro;
  /// Those of SeenOwn that mean something each time, with their steps.
  StringMap<std::optional<size_t>> Unguarded;
  std::vector<Step> Found;
};

const Opening &StepScanner::openingOf(const std::string &Path) {
  auto [Known, IsNew] = Openings.try_emplace(Path);
  if (IsNew) {
    auto Edited = Texts.find(realPath(Path));
    Known->second =
        readOpening(Edited != Texts.end() ? Edited->second
                    : sys::fs::is_regular_file(Path)
                        ? expectedToOptional(readFile(Path)).value_or("")
                        : "");
  }
  return Known->second;
}

/// \p Name in \p Folder, spelled alike from everywhere; empty if it is absent.
static std::string fileIn(StringRef Folder, StringRef Name) {
  std::string Path = absolutePath(Name, Folder);
  if (!sys::fs::is_regular_file(Path))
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

StepScanner::Target StepScanner::resolve(const std::string &Written,
                                         const Walk &State) const {
  StringRef Name = StringRef(Written).drop_front().rtrim("\">");
  if (Written[0] == '"')
    if (std::string Near = fileIn(path::parent_path(State.Stack.back()), Name);
        !Near.empty())
      return {'"' + Near + '"', Near};
  return {Written, fileOnIncludePath(State.Job, Name)};
}

static void dropTrailingMacros(std::vector<Step> &Steps, size_t From) {
  while (Steps.size() > From && Steps.back().Is == Step::Kind::Macros)
    Steps.pop_back();
}

bool StepScanner::addInclude(const std::string &Written, Walk &State) {
  Target Named = resolve(Written, State);
  const std::string &Header = Named.Header;
  Step::Kind Is = Step::Kind::Include;
  if (Header.empty()) {
    if (!State.SeenSinceMacro.insert(Named.Operand).second)
      return true;
  } else if (!State.SeenOwn.insert(Header).second) {
    auto First = State.Unguarded.find(Header);
    if (First == State.Unguarded.end())
      return true;
    if (First->second)
      State.Found[*First->second].IsRepeated = true;
    return false;
  } else {
    const Opening &Start = openingOf(Header);
    size_t Before = State.Found.size();
    bool IsCovered = descend(Header, State);
    // A list of guarded headers does nothing when it is read again.
    if (!Start.IsReadOnce && IsCovered &&
        all_of(Start.Parts,
               [](const auto &Part) { return Part[0].Name == "include"; }))
      return true;
    dropTrailingMacros(State.Found, Before);
    if (!Start.IsReadOnce) {
      std::optional<size_t> &Own = State.Unguarded[Header];
      // A header is better shared whole, with this one in its true place.
      if (State.Stack.size() > 1)
        return false;
      Is = Step::Kind::UnguardedInclude;
      Own = State.Found.size();
    }
  }
  // Unlike #include, #import keeps the file's own directive from reading it.
  std::string Text = Is == Step::Kind::Include ? "#include " : "#import ";
  State.Found.push_back({Is,
                         Text + Named.Operand + "\n",
                         Header,
                         Named.isOfPackage(),
                         State.Stack,
                         {},
                         {}});
  return true;
}

bool StepScanner::addDirectives(ArrayRef<Opening::Line> Lines, Walk &State) {
  Step Made{Step::Kind::Macros, "", "", false, State.Stack, {}, {}};
  unsigned Depth = 0;
  for (const Opening::Line &Line : Lines) {
    std::string Operand = Line.Operand;
    if (Line.Name == "include") {
      Target Named = resolve(Operand, State);
      if (!Named.Header.empty() && !openingOf(Named.Header).IsReadOnce)
        break;
      Operand = Named.Operand;
      Made.Is = Step::Kind::Conditional;
      Made.IsOfPackage |= Named.isOfPackage();
    } else if (Line.Name == "define" || Line.Name == "undef") {
      State.SeenSinceMacro.clear();
    }
    Depth += StringRef(Line.Name).starts_with("if");
    Depth -= Line.Name == "endif";
    append_range(Made.Names, Line.Macros);
    Made.Text += "#" + Line.Name + " " + Operand + "\n";
  }
  // What stands before the code in a conditional can still be read ahead.
  for (unsigned Open = 0; Open < Depth; ++Open)
    Made.Text += "#endif\n";
  State.Found.push_back(std::move(Made));
  return Depth == 0;
}

bool StepScanner::descend(const std::string &Path, Walk &State) {
  const Opening &Start = openingOf(Path);
  State.Stack.push_back(Path);
  bool IsCovered = all_of(Start.Parts, [&](ArrayRef<Opening::Line> Part) {
    return Part[0].Name == "include" ? addInclude(Part[0].Operand, State)
                                     : addDirectives(Part, State);
  });
  State.Stack.pop_back();
  return IsCovered && Start.IsAll;
}

std::vector<Step> StepScanner::scan(const Task &Job) {
  Walk State{Job, {}, {}, {}, {}, {}};
  descend(Job.File, State);
  dropTrailingMacros(State.Found, 0);
  return std::move(State.Found);
}

} // namespace cuport
