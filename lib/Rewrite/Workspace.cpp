#include "Rewrite/Workspace.h"

using namespace llvm;
using clang::tooling::Replacement;
using clang::tooling::Replacements;

namespace cuport {

Expected<StringRef> Workspace::text(StringRef Path) const {
  if (auto Edited = Texts.find(Path); Edited != Texts.end())
    return Edited->second;
  if (auto Known = Disk->find(Path); Known != Disk->end())
    return Known->second;
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  return (*Disk)[Path] = std::move(*Text);
}

static Place placeIn(StringRef Path, StringRef Text, unsigned Offset) {
  StringRef Before = Text.take_front(Offset);
  return {Path.str(), Offset, unsigned(Before.count('\n') + 1),
          unsigned(Offset - Before.rfind('\n'))};
}

Place Workspace::placeAt(StringRef Path, unsigned Offset) const {
  return placeIn(Path, expectedToOptional(text(Path)).value_or(""), Offset);
}

/// Replacements refuses some edits that touch, so those are joined.
static Replacements joined(const std::set<Edit> &Edits) {
  std::vector<Edit> Runs;
  for (const Edit &Next : Edits) {
    if (Runs.empty() || Runs.back().end() != Next.Offset) {
      Runs.push_back(Next);
      continue;
    }
    Runs.back().Length += Next.Length;
    Runs.back().Text += Next.Text;
  }
  Replacements Result;
  for (const Edit &Run : Runs)
    cantFail(Result.add({Run.File, Run.Offset, Run.Length, Run.Text}));
  return Result;
}

void Workspace::apply(ArrayRef<const Finding *> Fixes) {
  std::map<std::string, std::set<Edit>> ByFile;
  for (const Finding *Found : Fixes)
    for (const Edit &Change : Found->Edits) {
      ByFile[Change.File].insert(Change);
      size_t Own = Ties.try_emplace(Change.File, Ties.size()).first->second;
      size_t First = Ties[Found->Edits.front().File];
      if (Own != First)
        for (auto &[Path, Tie] : Ties)
          Tie = Tie == Own ? First : Tie;
    }

  for (const auto &[Path, Edits] : ByFile) {
    std::string Text = cantFail(text(Path)).str();
    FileChange &File =
        Changes.try_emplace(Path, FileChange{Path, Text, "", {}}).first->second;
    Replacements Round = joined(Edits);
    for (const Replacement &Next : reverse(Round))
      Text.replace(Next.getOffset(), Next.getLength(),
                   Next.getReplacementText());
    File.Edits = File.Edits.merge(Round);
    Texts[Path] = File.After = Text;
  }
}

std::pair<unsigned, bool> Workspace::traceBack(const Place &Now) const {
  unsigned Offset = Now.Offset;
  if (auto File = Changes.find(Now.File); File != Changes.end())
    for (const Replacement &Done : File->second.Edits) {
      size_t Size = Done.getReplacementText().size();
      if (Offset < Done.getOffset())
        break;
      if (Offset < Done.getOffset() + Size)
        return {Done.getOffset(), true};
      Offset = Offset - Size + Done.getLength();
    }
  return {Offset, false};
}

bool Workspace::wasInserted(const Place &Now) const {
  return traceBack(Now).second;
}

Place Workspace::originOf(const Place &Now) const {
  auto File = Changes.find(Now.File);
  if (File == Changes.end() || Now.Line == 0)
    return Now;
  return placeIn(Now.File, File->second.Before, traceBack(Now).first);
}

unsigned Workspace::originOfLine(StringRef Path, unsigned Line) const {
  auto File = Changes.find(Path);
  if (File == Changes.end())
    return Line;
  StringRef Text = File->second.After, Rest = Text;
  for (unsigned Number = 1; Number < Line; ++Number)
    Rest = Rest.split('\n').second;
  return originOf({Path.str(), unsigned(Text.size() - Rest.size()), Line}).Line;
}

Place Workspace::nowOf(const Place &Was) const {
  auto File = Changes.find(Was.File);
  if (File == Changes.end() || Was.Line == 0)
    return Was;
  return placeIn(Was.File, File->second.After,
                 File->second.Edits.getShiftedCodePosition(Was.Offset));
}

std::vector<FileChange> Workspace::changes() const {
  std::vector<FileChange> Result;
  for (const auto &[Path, File] : Changes)
    if (File.Before != File.After)
      Result.push_back(File);
  return Result;
}

std::vector<std::vector<FileChange>> Workspace::tiedChanges() const {
  std::map<size_t, std::vector<FileChange>> ByTie;
  for (FileChange &File : changes())
    ByTie[Ties.at(File.Path)].push_back(std::move(File));
  auto Sets = make_second_range(ByTie);
  return {Sets.begin(), Sets.end()};
}

void moveFinding(Finding &Found, function_ref<Place(const Place &)> Move) {
  Found.Where = Move(Found.Where);
  for (Note &Detail : Found.Notes)
    Detail.Where = Move(Detail.Where);
}

} // namespace cuport
