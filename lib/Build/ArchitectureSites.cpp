#include "Build/Sites.h"
#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {
namespace {

using Subjects = std::set<std::string>;

/// One architecture as a build file spells it, with quotes that are its own.
struct Item {
  Span Where;
  /// As in "61", "6.1" or "Pascal".
  StringRef Number;
  bool IsFlag;

  bool isGeneration() const { return isAlpha(Number.front()); }

  /// Those of \p Faulty that it stands for.
  Subjects among(const Subjects &Faulty) const {
    Subjects Named;
    for (const std::string &Subject : Faulty)
      if (isGeneration() ? generationOf(Subject) == Number
                         : Subject == "sm_" + replaceAll(Number, ".", ""))
        Named.insert(Subject);
    return Named;
  }

  StringRef successor() const {
    return isGeneration()         ? "Turing"
           : Number == "101"      ? "110"
           : Number.contains('.') ? "7.5"
                                  : "75";
  }
};

/// Items with only separators between them.
using Run = ArrayRef<Item>;

bool isQuote(char C) { return C == '"' || C == '\''; }

/// What follows CACHE in CMake is the variable's description.
bool isDescription(const Script &File, Span Where) {
  return File.Language == Syntax::CMake &&
         File.code({File.statementsAround(Where).Begin, Where.Begin})
             .contains(" CACHE ");
}

std::vector<Item> itemsOf(const Script &File) {
  // The first form may be two words, two strings, or two calls of append.
  static constexpr StringLiteral Pattern =
      "((-gencode|--generate-code)[= \t\r\n,;\"')\\]+"
      "([A-Za-z_.]+\\.append\\([\"'])?)?"
      "arch=compute_([0-9]+),(\\\\?\")?code=(\\\\?\"[a-z_0-9,]+\\\\?\"|"
      "\\\\?\\[[a-z_0-9,]+\\\\?\\]|[a-z_0-9]+)|"
      "(-arch[= ]|--gpu-architecture[= ]|--cuda-gpu-arch=|--offload-arch=)?"
      "(sm|compute)_([0-9]+)|"
      "([0-9][0-9.]*|Maxwell|Pascal|Volta|Turing|Ampere|Ada|Hopper)"
      "(-real|-virtual|\\+PTX|\\+Tegra)?";
  StringRef Code = File.code();
  std::vector<Item> Items;
  for (const Match &Found : matchesOf(Pattern, Code)) {
    Span Where = File.spanOf(Found[0]);
    char Before = Where.Begin ? Code[Where.Begin - 1] : ' ';
    char After = Where.End < Code.size() ? Code[Where.End] : ' ';
    bool IsBare = !Found[10].empty();
    bool IsDefault = Code.take_front(Where.Begin).ends_with(":-");
    if (isAlnum(After) || After == '_' ||
        (IsBare && !IsDefault &&
         !StringRef(" \t\n\"';,([=").contains(Before)) ||
        isDescription(File, Where))
      continue;
    if (isQuote(Before) && After == Before)
      Where = {Where.Begin - 1, Where.End + 1};
    // As in -gencode "arch=...".
    else if (isQuote(After) && Found[0].count(After) % 2)
      ++Where.End;
    Items.push_back({Where,
                     IsBare             ? Found[10]
                     : Found[4].empty() ? Found[9]
                                        : Found[4],
                     !Found[4].empty()});
  }
  return Items;
}

/// The runs that together are one choice of architectures.
struct Choice {
  const Script &File;
  const Subjects &Faulty;
  std::vector<Run> Runs;
  int Rank;

  bool isFaulty(const Item &Each) const { return !Each.among(Faulty).empty(); }
  bool isOutdone(const Item &Flag) const;
  std::string reworded(Run Items, bool Replaces) const;
  Site site() const;
};

/// Whether another flag, once replaced, gives all the code that \p Flag would.
bool Choice::isOutdone(const Item &Flag) const {
  auto KindsOf = [&](const Item &Each) {
    StringRef Code = File.code(Each.Where).rsplit("code=").second;
    return unsigned(Code.contains("sm_")) | Code.contains("compute_") << 1;
  };
  unsigned Own = KindsOf(Flag);
  return Flag.IsFlag && any_of(Runs, [&](Run Items) {
           return any_of(Items, [&](const Item &Other) {
             unsigned Theirs = KindsOf(Other);
             return Other.IsFlag && isFaulty(Other) &&
                    Other.successor() == Flag.successor() &&
                    (Own == Theirs ? &Other < &Flag : (Own & ~Theirs) == 0);
           });
         });
}

/// \p Items without the faulty ones, or with the oldest that is left for them.
std::string Choice::reworded(Run Items, bool Replaces) const {
  Words Present;
  for (const Item &Each : Items)
    Present.push_back(File.code(Each.Where).str());
  std::string Text;
  for (auto [Index, Each] : enumerate(Items)) {
    std::string Spelling = Present[Index];
    if (isFaulty(Each)) {
      Spelling = replaceAll(replaceAll(Spelling, Each.Number, Each.successor()),
                            "+Tegra", "");
      // code= may name a later GPU than arch= does.
      for (const Match &Name : matchesOf("_[3-6][0-9]|_7[02]", Present[Index]))
        Spelling = replaceAll(Spelling, Name[0], "_75");
      if (!Replaces || is_contained(Present, Spelling) || isOutdone(Each))
        continue;
      Present.push_back(Spelling);
    }
    if (!Text.empty())
      Text += File.code({Items[Index - 1].Where.End, Each.Where.Begin});
    Text += Spelling;
  }
  return Text;
}

Site Choice::site() const {
  const Item *First =
      find_if(Runs.front(), [&](const Item &Each) { return isFaulty(Each); });
  Site Result{&File, File.spanOf(First->Number).Begin, {}, {{}, {}}, Rank};
  for (Run Items : Runs) {
    for (const Item &Each : Items)
      Result.Subjects.merge(Each.among(Faulty));
    for (bool Replaces : {false, true})
      Result.Cures[Replaces].push_back(
          {{Items.front().Where.Begin, Items.back().Where.End},
           reworded(Items, Replaces)});
  }
  return Result;
}

} // namespace

StringRef generationOf(StringRef Subject) {
  return Subject.size() != 5 || Subject == "sm_75" ? ""
         : Subject.starts_with("sm_3")             ? "Kepler"
         : Subject.starts_with("sm_5")             ? "Maxwell"
         : Subject.starts_with("sm_6")             ? "Pascal"
         : Subject.starts_with("sm_7")             ? "Volta"
                                                   : "";
}

std::vector<Site> architectureSites(const Script &File,
                                    const Subjects &Faulty) {
  std::vector<Item> Items = itemsOf(File);
  std::vector<Choice> Choices;
  Span Previous;
  bool WasFlag = false;
  for (Run Rest = Items; !Rest.empty();) {
    Span Statement = File.statementsAround(Rest.front().Where);
    size_t Count = 1;
    while (Count < Rest.size() && Statement.contains(Rest[Count].Where) &&
           File.code({Rest[Count - 1].Where.End, Rest[Count].Where.Begin})
               .ltrim(" \t\r\n\\,;")
               .empty())
      ++Count;
    Run Next = Rest.take_front(Count);
    Rest = Rest.drop_front(Count);
    const Item *First = find_if(
        Next, [&](const Item &Each) { return !Each.among(Faulty).empty(); });
    StringRef Text = File.code(Statement);
    bool IsLikely =
        mentions(Text, "arch|sm|gpu|compute|capab|code|cuda|nvcc|cc");
    if (First == Next.end() || File.isInert(Statement) ||
        (!IsLikely && File.Language == Syntax::Python))
      continue;

    // Flags that are added a line at a time are one choice.
    if (Choices.empty() ||
        !(Previous.contains(Statement) ||
          (WasFlag && First->IsFlag && Previous.End == Statement.Begin &&
           File.indentOf(Previous) == File.indentOf(Statement))))
      Choices.push_back(
          {File, Faulty, {}, IsLikely + mentions(Text, "arch|sm_|gencode")});
    Choices.back().Runs.push_back(Next);
    Previous = Statement;
    WasFlag = First->IsFlag;
  }

  std::vector<Site> Sites;
  Sites.reserve(Choices.size());
  for (const Choice &Each : Choices)
    Sites.push_back(Each.site());
  // With "Auto" or "Common", the list is the build tool's own.
  if (size_t Offset = File.code().find("nvcc_arch_flags(");
      Sites.empty() && Offset != StringRef::npos)
    Sites.push_back({&File, Offset, Faulty, {}, 1});
  return Sites;
}

} // namespace cuport
