#include "Basic/Paths.h"
#include "Rewrite/Export.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Patch.h"
#include "Rewrite/Write.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "gtest/gtest.h"

#include <random>

using namespace cuport;
using namespace llvm;

namespace {

constexpr unsigned Seeds = 300;

/// Makes texts and fixes from a seed.
class Dice {
public:
  explicit Dice(unsigned Seed) : Engine(Seed) {}

  unsigned below(size_t Limit) { return Engine() % Limit; }

  std::string text(unsigned MostPieces) {
    static const char *const Pieces[] = {"a",  "b",  "cd",   " ",  "\t",  "\n",
                                         "\n", "\\", "\r\n", "\"", "\xE9"};
    std::string Text;
    for (unsigned Count = below(MostPieces + 1); Count; --Count)
      Text += Pieces[below(std::size(Pieces))];
    return Text;
  }

  /// Each has a message of its own; some share an edit.
  std::vector<Finding> fixes(const std::string &File, size_t Size) {
    std::vector<Finding> All;
    for (unsigned Index = below(8) + 1; Index; --Index) {
      Finding Found{"cuport-test",
                    {File},
                    std::to_string(Index),
                    {},
                    FixSafety::Safe,
                    {},
                    {}};
      for (unsigned Count = below(2) + 1; Count; --Count) {
        unsigned Offset = below(Size + 1);
        Found.Edits.push_back({File, Offset,
                               below(std::min<size_t>(Size - Offset, 4) + 1),
                               text(3)});
      }
      if (!All.empty() && !below(4))
        Found.Edits.push_back(All.back().Edits.front());
      All.push_back(std::move(Found));
    }
    return All;
  }

  std::mt19937 Engine;
};

std::vector<const Finding *> choose(const std::vector<Finding> &All) {
  std::vector<const Finding *> Candidates;
  for (const Finding &Found : All)
    if (!Found.Edits.empty())
      Candidates.push_back(&Found);
  return chooseCompatible(Candidates);
}

std::set<Edit> editsOf(ArrayRef<const Finding *> Fixes) {
  std::set<Edit> Edits;
  for (const Finding *Found : Fixes)
    Edits.insert(Found->Edits.begin(), Found->Edits.end());
  return Edits;
}

/// The plain way to apply edits, which also demands that none overlap.
std::string edited(StringRef Text, const std::set<Edit> &Edits) {
  std::string Result;
  unsigned Copied = 0;
  for (const Edit &Next : Edits) {
    EXPECT_LE(Copied, Next.Offset);
    Result += Text.slice(Copied, Next.Offset).str() + Next.Text;
    Copied = Next.end();
  }
  return Result + Text.substr(Copied).str();
}

/// Applies three rounds of random fixes to \p File, and returns its due text.
std::string applyRounds(Dice &Roll, Workspace &Files, const std::string &File) {
  std::string Text = cantFail(Files.text(File)).str();
  for (int Round = 0; Round < 3; ++Round) {
    std::vector<Finding> All = Roll.fixes(File, Text.size());
    Files.apply(choose(All));
    Text = edited(Text, editsOf(choose(All)));
  }
  return Text;
}

class Rewrite : public testing::Test {
protected:
  void SetUp() override {
    SmallString<128> Made;
    ASSERT_FALSE(sys::fs::createUniqueDirectory("cuport-test", Made));
    Root = realPath(Made);
  }
  void TearDown() override { std::ignore = sys::fs::remove_directories(Root); }

  std::string save(const Twine &Name, StringRef Text) {
    std::string Path = (Root + "/" + Name).str();
    cantFail(writeFile(Path, Text));
    return Path;
  }

  std::string Root;
};

TEST_F(Rewrite, TheOrderOfReportsDoesNotMatter) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Dice Roll(Seed);
    std::vector<std::pair<Finding, size_t>> Reports;
    for (size_t Command = 0; Command < 3; ++Command)
      for (const Finding &Found : Roll.fixes("f", 200))
        Reports.emplace_back(Found, Command);
    auto Merged = [&] {
      FindingMerger Merger;
      for (const auto &[Found, Command] : Reports)
        Merger.add(Found, Command);
      return editsOf(choose(Merger.take()));
    };
    std::set<Edit> First = Merged();
    std::shuffle(Reports.begin(), Reports.end(), Roll.Engine);
    EXPECT_TRUE(First == Merged()) << "seed " << Seed;
  }
}

TEST_F(Rewrite, CommandsThatDisagreeGetNoEdit) {
  auto Fixed = [](const char *SecondMessage, size_t SecondCommand) {
    FindingMerger Merger;
    Merger.add({"c", {"f"}, "m", {}, FixSafety::Safe, {{"f", 2, 3, "x"}}, {}},
               0);
    Merger.add(
        {"c", {"f"}, SecondMessage, {}, FixSafety::Safe, {{"f", 4, 2, ""}}, {}},
        SecondCommand);
    return choose(Merger.take()).size();
  };
  EXPECT_EQ(Fixed("m", 1), 0U);
  EXPECT_EQ(Fixed("n", 1), 0U);
  // Within one command, the other waits for the next round.
  EXPECT_EQ(Fixed("n", 0), 1U);
}

TEST_F(Rewrite, RoundsComposeAndKeptBytesTraceBack) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    SCOPED_TRACE(Seed);
    Dice Roll(Seed);
    std::string Before = Roll.text(60);
    Workspace Files(Overlay{{"f", Before}});
    std::string After = applyRounds(Roll, Files, "f");
    ASSERT_EQ(cantFail(Files.text("f")).str(), After);
    for (unsigned Offset = 0; Offset < After.size(); ++Offset) {
      Place Now = Files.placeAt("f", Offset);
      if (Files.wasInserted(Now))
        continue;
      ASSERT_EQ(Before.at(Files.originOf(Now).Offset), After[Offset]);
      ASSERT_EQ(Files.nowOf(Files.originOf(Now)).Offset, Offset);
    }
  }
}

TEST_F(Rewrite, GitAppliesThePatch) {
  Workspace Files;
  std::map<std::string, std::string> Due;
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Dice Roll(Seed);
    std::string Path =
        save(Twine(Seed) + (Seed % 2 ? " a\xE9" : "\"\t"), Roll.text(Seed));
    Due[Path] = applyRounds(Roll, Files, Path);
  }
  std::string Patch = save("patch", patchOf(Files.changes(), Root));
  ErrorOr<std::string> Git = sys::findProgramByName("git");
  ASSERT_TRUE(Git);
  ASSERT_EQ(sys::ExecuteAndWait(*Git, {"git", "-C", Root, "init", "-q"}), 0);
  ASSERT_EQ(sys::ExecuteAndWait(*Git, {"git", "-C", Root, "apply",
                                       "--whitespace=nowarn", Patch}),
            0);
  for (const auto &[Path, Text] : Due)
    EXPECT_EQ(cantFail(readFile(Path)), Text) << Path;
}

TEST_F(Rewrite, AnExportKeepsEveryEdit) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    SCOPED_TRACE(Seed);
    Dice Roll(Seed);
    std::string Text = Roll.text(40), Path = save("caf\xE9 \"1\".cu", Text);
    Workspace Files;
    Export Run{Roll.fixes(Path, Text.size()), 1, 0, {}};
    Expected<std::vector<Export>> Read =
        readExports(save("fixes", exportText(Run, Files, Root)), Files, Root);
    ASSERT_TRUE(bool(Read)) << toString(Read.takeError());
    ASSERT_EQ(Read->at(0).Findings.size(), Run.Findings.size());
    for (auto [Sent, Received] : zip(Run.Findings, Read->at(0).Findings))
      EXPECT_TRUE(editsOf(&Sent) == editsOf(&Received));
  }
}

TEST_F(Rewrite, TiedFilesAreWrittenTogetherOrNotAtAll) {
  std::string First = save("first", "old"), Second = save("second", "changed");
  std::vector<FileChange> Tied = {{First, "old", "new", {}},
                                  {Second, "old", "new", {}}};
  EXPECT_TRUE(errorToBool(writeTogether(Tied, Root)));
  EXPECT_EQ(cantFail(readFile(First)), "old");
  EXPECT_EQ(cantFail(readFile(Second)), "changed");
  save("second", "old");
  EXPECT_FALSE(errorToBool(writeTogether(Tied, Root)));
  EXPECT_EQ(cantFail(readFile(First)) + cantFail(readFile(Second)), "newnew");
}

} // namespace
