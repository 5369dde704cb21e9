#include "Rewrite/Patch.h"

#include "Basic/Paths.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

static constexpr size_t Context = 3;

namespace {
/// Each with its line end.
using Lines = std::vector<StringRef>;

/// The old lines [OldFrom, OldTo) became the new lines [NewFrom, NewTo).
struct Block {
  size_t OldFrom, OldTo, NewFrom, NewTo;
};
} // namespace

static Lines linesOf(StringRef Text) {
  Lines Result;
  while (!Text.empty()) {
    Result.push_back(
        Text.take_front(std::min(Text.find('\n'), Text.size()) + 1));
    Text = Text.drop_front(Result.back().size());
  }
  return Result;
}

/// The line that holds \p Position, or the count of lines after a last newline.
static size_t lineAt(const Lines &All, const char *Position) {
  return partition_point(All,
                         [&](StringRef Line) {
                           return Line.end() <= Position &&
                                  Line.ends_with("\n");
                         }) -
         All.begin();
}

/// The edits tell which lines changed, so nothing has to be searched for.
static std::vector<Block> changedBlocks(const FileChange &File,
                                        const Lines &Old, const Lines &New) {
  std::vector<Block> Blocks;
  ptrdiff_t Shift = 0;
  for (const clang::tooling::Replacement &Done : File.Edits) {
    const char *Was = File.Before.data() + Done.getOffset();
    const char *Is = File.After.data() + Done.getOffset() + Shift;
    auto Size = static_cast<ptrdiff_t>(Done.getReplacementText().size());
    Block Next{lineAt(Old, Was),
               std::min(lineAt(Old, Was + Done.getLength()) + 1, Old.size()),
               lineAt(New, Is),
               std::min(lineAt(New, Is + Size) + 1, New.size())};
    Shift += Size - Done.getLength();
    if (!Blocks.empty() && Next.OldFrom < Blocks.back().OldTo) {
      Next.OldFrom = Blocks.back().OldFrom;
      Next.NewFrom = Blocks.back().NewFrom;
      Blocks.pop_back();
    }
    Blocks.push_back(Next);
  }
  for (Block &B : Blocks) {
    auto BothRemain = [&] {
      return B.OldFrom < B.OldTo && B.NewFrom < B.NewTo;
    };
    while (BothRemain() && Old[B.OldTo - 1] == New[B.NewTo - 1])
      --B.OldTo, --B.NewTo;
    while (BothRemain() && Old[B.OldFrom] == New[B.NewFrom])
      ++B.OldFrom, ++B.NewFrom;
  }
  erase_if(Blocks, [](const Block &B) {
    return B.OldFrom == B.OldTo && B.NewFrom == B.NewTo;
  });
  return Blocks;
}

static void printLines(raw_ostream &Out, char Sign, const Lines &All,
                       size_t From, size_t To) {
  for (StringRef Line : ArrayRef(All).slice(From, To - From)) {
    Out << Sign << Line;
    if (!Line.ends_with("\n"))
      Out << "\n\\ No newline at end of file\n";
  }
}

static void printHunk(raw_ostream &Out, ArrayRef<Block> Blocks,
                      const Lines &Old, const Lines &New) {
  const Block &First = Blocks.front(), &Last = Blocks.back();
  size_t Above = std::min(Context, First.OldFrom);
  size_t Below = std::min(Context, Old.size() - Last.OldTo);
  auto Range = [&](size_t From, size_t To) {
    size_t Count = To - From + Above + Below;
    return formatv("{0},{1}", From - Above + (Count != 0), Count).str();
  };
  Out << "@@ -" << Range(First.OldFrom, Last.OldTo) << " +"
      << Range(First.NewFrom, Last.NewTo) << " @@\n";
  size_t Shown = First.OldFrom - Above;
  for (const Block &B : Blocks) {
    printLines(Out, ' ', Old, Shown, B.OldFrom);
    printLines(Out, '-', Old, B.OldFrom, B.OldTo);
    printLines(Out, '+', New, B.NewFrom, B.NewTo);
    Shown = B.OldTo;
  }
  printLines(Out, ' ', Old, Shown, Shown + Below);
}

static void printName(raw_ostream &Out, StringRef Marker, StringRef Name) {
  Out << Marker;
  if (Name.find_first_of("\"\\\t\n\r") != StringRef::npos)
    Out << '"', Out.write_escaped(Name), Out << "\"\n";
  else
    Out << Name << (Name.contains(' ') ? "\t\n" : "\n");
}

std::string patchOf(ArrayRef<FileChange> Files, StringRef Root) {
  std::string Patch;
  raw_string_ostream Out(Patch);
  for (const FileChange &File : Files) {
    std::string Name = relativePath(File.Path, Root);
    printName(Out, "--- ", "a/" + Name);
    printName(Out, "+++ ", "b/" + Name);
    Lines Old = linesOf(File.Before), New = linesOf(File.After);
    std::vector<Block> All = changedBlocks(File, Old, New);
    for (ArrayRef<Block> Rest = All; !Rest.empty();) {
      size_t Count = 1;
      while (Count < Rest.size() &&
             Rest[Count].OldFrom <= Rest[Count - 1].OldTo + 2 * Context)
        ++Count;
      printHunk(Out, Rest.take_front(Count), Old, New);
      Rest = Rest.drop_front(Count);
    }
  }
  return Patch;
}

} // namespace cuport
