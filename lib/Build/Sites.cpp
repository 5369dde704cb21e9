#include "Build/Sites.h"

#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

using Subjects = std::set<std::string>;

/// One architecture as a build file spells it, with quotes that are its own.
struct Item {
  Span Where;
  /// As in "61" or "6.1".
  StringRef Number;
  bool IsFlag;

  std::string subject() const { return "sm_" + replaceAll(Number, ".", ""); }
};

bool isQuote(char C) { return C == '"' || C == '\''; }

std::vector<Item> itemsOf(const Script &File) {
  // The first form may be two words, two strings, or two calls of append.
  static constexpr StringLiteral Pattern =
      "((-gencode|--generate-code)[= \t\r\n,;\"')\\]+"
      "([A-Za-z_.]+\\.append\\([\"'])?)?"
      "arch=compute_([0-9]+),(\\\\?\")?code=(\\\\?\"[a-z_0-9,]+\\\\?\"|"
      "\\\\?\\[[a-z_0-9,]+\\\\?\\]|[a-z_0-9]+)|"
      "(-arch[= ]|--gpu-architecture[= ]|--cuda-gpu-arch=|--offload-arch=)?"
      "(sm|compute)_([0-9]+)|"
      "([0-9][0-9.]*)(-real|-virtual|\\+PTX)?";
  StringRef Code = File.code();
  std::vector<Item> Items;
  for (const Match &Found : matchesOf(Pattern, Code)) {
    Span Where = File.spanOf(Found[0]);
    char Before = Where.Begin ? Code[Where.Begin - 1] : ' ';
    char After = Where.End < Code.size() ? Code[Where.End] : ' ';
    bool IsBare = !Found[10].empty();
    bool IsDefault = Code.take_front(Where.Begin).ends_with(":-");
    if (isAlnum(After) || After == '_' ||
        (IsBare && !IsDefault && !StringRef(" \t\n\"';,([=").contains(Before)))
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

/// \p Run without its faulty items, or with the oldest that is left for them.
std::string reworded(const Script &File, ArrayRef<Item> Run,
                     const Subjects &Faulty, bool Replaces) {
  Words Present;
  for (const Item &Each : Run)
    Present.push_back(File.code(Each.Where).str());
  std::string Text;
  for (auto [Index, Each] : enumerate(Run)) {
    std::string Spelling = Present[Index];
    if (Faulty.count(Each.subject())) {
      Spelling = replaceAll(Spelling, Each.Number,
                            Each.Number == "101"        ? "110"
                            : Each.Number.contains('.') ? "7.5"
                                                        : "75");
      // code= may name a later GPU than arch= does.
      for (const Match &Name : matchesOf("_[3-6][0-9]|_7[02]", Present[Index]))
        Spelling = replaceAll(Spelling, Name[0], "_75");
      if (!Replaces || is_contained(Present, Spelling))
        continue;
      Present.push_back(Spelling);
    }
    if (!Text.empty())
      Text += File.code({Run[Index - 1].Where.End, Each.Where.Begin});
    Text += Spelling;
  }
  return Text;
}

std::vector<Site> architectureSites(const Script &File,
                                    const Subjects &Faulty) {
  std::vector<Item> Items = itemsOf(File);
  std::vector<Site> Sites;
  Span Previous;
  bool WasFlag = false;
  for (ArrayRef<Item> Rest = Items; !Rest.empty();) {
    Span Statement = File.statementsAround(Rest.front().Where);
    size_t Count = 1;
    while (Count < Rest.size() && Statement.contains(Rest[Count].Where) &&
           File.code({Rest[Count - 1].Where.End, Rest[Count].Where.Begin})
               .ltrim(" \t\r\n\\,;")
               .empty())
      ++Count;
    ArrayRef<Item> Run = Rest.take_front(Count);
    Rest = Rest.drop_front(Count);
    const Item *First = find_if(
        Run, [&](const Item &Each) { return Faulty.count(Each.subject()); });
    StringRef Text = File.code(Statement);
    bool IsLikely =
        mentions(Text, "arch|sm|gpu|compute|capab|code|cuda|nvcc|cc");
    if (First == Run.end() || File.isInert(Statement) ||
        (!IsLikely && File.Language == Syntax::Python))
      continue;

    // Flags that are added a line at a time are one choice.
    if (Sites.empty() ||
        !(Previous.contains(Statement) ||
          (WasFlag && First->IsFlag && Previous.End == Statement.Begin &&
           File.indentOf(Previous) == File.indentOf(Statement))))
      Sites.push_back({&File,
                       File.spanOf(First->Number).Begin,
                       {},
                       {{}, {}},
                       IsLikely + mentions(Text, "arch|sm_|gencode")});
    Previous = Statement;
    WasFlag = First->IsFlag;
    Site &Last = Sites.back();
    for (const Item &Each : Run)
      if (Faulty.count(Each.subject()))
        Last.Subjects.insert(Each.subject());
    Span Whole{Run.front().Where.Begin, Run.back().Where.End};
    for (bool Replaces : {false, true}) {
      std::string New = reworded(File, Run, Faulty, Replaces);
      if (any_of(Last.Cures[Replaces], [&](const Rewording &Earlier) {
            return First->IsFlag && Earlier.New == New;
          }))
        New.clear();
      Last.Cures[Replaces].push_back({Whole, New});
    }
  }
  return Sites;
}

std::vector<Site> standardSites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  for (const Match &Found :
       matchesOf("(\\+\\+|_std_|(STANDARD|STD|standard|std)[ \t\"':?=]+)"
                 "(98|03|0x|11|1y|14)[[:>:]]",
                 File.code())) {
    Span Digits = File.spanOf(Found[3]);
    Span Statement = File.statementsAround(Digits);
    StringRef Text = File.code(Statement);
    Site Next{&File,
              Digits.Begin,
              {},
              {{{Digits, "17"}}},
              1 + mentions(Text, "cuda|nvcc")};
    for (StringRef Subject : Faulty)
      if (Subject.ends_with(Found[3]))
        Next.Subjects.insert(Subject.str());
    if (!Next.Subjects.empty() && !File.isInert(Statement) &&
        !mentions(Text, "_C_STANDARD"))
      Sites.push_back(std::move(Next));
  }
  return Sites;
}

std::vector<Site> ccclSites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  auto Add = [&](Span Where, size_t End, const std::string &Text) {
    Sites.push_back(
        {&File, Where.Begin, Faulty, {{{{End, End}, Text, true}}}, 1});
  };
  // A folder that is not there does no harm, so the old toolkit may have it.
  for (const Match &Found :
       matchesOf("(-I ?|-isystem ?)(\"?)([^ \t\r\n\"']*[Cc][Uu][Dd][Aa]"
                 "[^ \t\r\n\"']*)(\"?)([^ \t\r\n\"']*)",
                 File.code())) {
    Span Where = File.spanOf(Found[0]);
    bool IsQuoted = !Found[2].empty();
    if (!IsQuoted)
      Where.End = File.spanOf(Found[3]).End;
    StringRef Flag = File.code(Where);
    StringRef Quote = IsQuoted && Flag.ends_with("\"") ? "\"" : "";
    if (File.Language == Syntax::Make || File.Language == Syntax::Shell)
      Add(Where, Where.End,
          (" " + Flag.drop_back(Quote.size()).rtrim('/') + "/cccl" + Quote)
              .str());
  }
  if (File.Language == Syntax::CMake)
    for (const Match &Found :
         matchesOf("find_package *\\( *(CUDA|CUDAToolkit)[ )]", File.code())) {
      Span Where = File.spanOf(Found[0]);
      Span Statement = File.statementsAround(Where);
      Add(Where, Statement.End,
          (File.indentOf(Statement) + "include_directories(SYSTEM ${" +
           Found[1] + "_INCLUDE_DIRS}/cccl)\n")
              .str());
    }
  return Sites;
}

std::vector<Site> librarySites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  for (const Match &Found :
       matchesOf("CUDA::nvToolsExt|\\$\\{CUDA_nvToolsExt_LIBRARY\\}|"
                 "(-l)?nvToolsExt[.A-Za-z]?",
                 File.code())) {
    Span Where = File.spanOf(Found[0]);
    if (File.isInert(File.statementsAround(Where)) ||
        !(Found[0].ends_with("Ext") || Found[0].ends_with("}")))
      continue;
    // NVTX 3 is headers that call dlopen.
    std::string New = !Found[1].empty()                ? "-ldl"
                      : File.Language == Syntax::CMake ? "${CMAKE_DL_LIBS}"
                                                       : "dl";
    Sites.push_back({&File, Where.Begin, Faulty, {{{Where, New, true}}}, 1});
  }
  return Sites;
}

std::vector<Site> sitesOf(const Script &File, Rule Kind,
                          const Subjects &Faulty) {
  if (Kind == Rule::Architecture)
    return architectureSites(File, Faulty);
  if (Kind == Rule::CcclPath)
    return ccclSites(File, Faulty);
  if (Kind == Rule::RemovedLibrary)
    return librarySites(File, Faulty);
  std::vector<Site> Sites;
  if (Kind == Rule::LanguageStandard)
    Sites = standardSites(File, Faulty);
  for (const std::string &Subject : Faulty)
    if (size_t Offset = File.code().find(Subject);
        Offset != StringRef::npos && Sites.empty() &&
        (Kind == Rule::UnknownOption || Kind == Rule::LanguageStandard))
      Sites.push_back({&File, Offset, {Subject}, {}, 1});
  return Sites;
}

} // namespace

std::vector<Site> findSites(const Script &File, Rule Kind,
                            const Subjects &Faulty) {
  std::vector<Site> Sites = sitesOf(File, Kind, Faulty);
  // Bazel's files cannot ask nvcc for its version.
  if (File.Language == Syntax::Bazel)
    for (Site &Each : Sites)
      Each.Cures.clear();
  return Sites;
}

} // namespace cuport
