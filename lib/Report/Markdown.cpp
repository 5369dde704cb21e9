#include "Report/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

/// GitHub drops a job summary of more than 1 MiB. This leaves room for the
/// lines that tell what was left out.
static constexpr size_t MostBytes = 1'000'000;
/// For a command or a patch, which is of no use in part.
static constexpr size_t LongestBlock = MostBytes / 4;
static constexpr size_t MostCauses = 10, LongestMessage = 160;

/// \p Text for a table's cell or a line of HTML. An entity is text in both, and
/// GitHub looks for no mention or emoji within the tag.
static std::string code(StringRef Text) {
  std::string Result = "<code>";
  for (char Next : oneLine(Text, LongestMessage))
    Result += StringRef("&<>|`*_[]\\~$").contains(Next)
                  ? "&#" + itostr(Next) + ";"
                  : std::string(1, Next);
  return Result + "</code>";
}

/// A block whose fence is longer than any run of backticks in \p Text.
static std::string fenced(StringRef Text, StringRef Language) {
  size_t Longest = 2, Run = 0;
  for (char Next : Text)
    Longest = std::max(Longest, Run = Next == '`' ? Run + 1 : 0);
  std::string Fence(Longest + 1, '`');
  Text.consume_back("\n");
  return Fence + Language.str() + "\n" +
         (json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text)) + "\n" +
         Fence + "\n";
}

static std::string collapsed(const Twine &Title, const Twine &Body) {
  return ("\n<details><summary>" + Title + "</summary>\n\n" + Body +
          "\n</details>\n")
      .str();
}

static std::string wholeBlock(StringRef Text, StringRef Language) {
  std::string Block = fenced(Text, Language);
  return Block.size() > LongestBlock ? "It is too long to show here.\n" : Block;
}

static void printHeading(raw_ostream &Out, const Report &Outcome) {
  size_t Count = Outcome.Findings.size();
  Out << "## cuport: ";
  ListSeparator And(" and ");
  if (Count || Outcome.Errors.empty())
    Out << And << (Count ? utostr(Count) : "no")
        << (Outcome.BaselineCount ? " new" : "")
        << (Count == 1 ? " hazard" : " hazards")
        << (Outcome.IsAfterPatch || !Outcome.Fixed.empty() ? " left" : "");
  if (!Outcome.Errors.empty())
    Out << And << counted(Outcome.Errors.size(), "error");
  Out << '\n';
  if (const json::Object *Verified = Outcome.Extra.getObject("verification"))
    Out << '\n' << Verified->getString("conclusion").value_or("") << '\n';
}

static void printTable(raw_ostream &Out, const Report &Outcome) {
  std::vector<Readiness> Table = readinessOf(Outcome);
  if (Table.empty())
    return;
  Out << '\n' << captionOf(Outcome) << ":\n\n| target |";
  std::string Rule = "|---|";
  for (const NeedName &Column : NeedNames) {
    Out << ' ' << Column.Title << " |";
    Rule += "--:|";
  }
  Out << '\n' << Rule << '\n';
  for (const Readiness &Row : Table)
    Out << formatv("| `{0}` | {1:$[ | ]} |\n", Row.Target,
                   make_range(Row.Files.begin(), Row.Files.end()));
}

static std::string nameOf(const Cause &Common) {
  return (Common.Check.empty() ? "" : Common.Check + ": ") +
         code(Common.Message);
}

static void printCauses(raw_ostream &Out, ArrayRef<Cause> Causes) {
  if (Causes.empty())
    return;
  Out << "\nThe commonest causes:\n\n"
         "| sites | files hit | needs | cause |\n|--:|--:|---|---|\n";
  for (const Cause &Each : Causes.take_front(MostCauses))
    Out << formatv("| {0} | {1} | {2} | {3} |\n", Each.Sites.size(),
                   Each.AffectedCount ? utostr(Each.AffectedCount) : "",
                   titleOf(Each.Takes), nameOf(Each));
}

/// As many sites as fit in \p Room bytes, or nothing.
static std::string sectionOf(const Cause &Common, size_t Room,
                             DiagnosticPrinter &Printer) {
  std::string Text;
  raw_string_ostream Out(Text);
  std::vector<size_t> Ends;
  for (Site At : Common.Sites) {
    if (Text.size() > Room)
      break;
    Printer.print(Out, At);
    Ends.push_back(Text.size());
  }
  auto With = [&](const size_t &End) {
    size_t Left = Common.Sites.size() - (&End - Ends.data() + 1);
    return collapsed(
        nameOf(Common) + " (" + sitesOf(Common) + ")",
        fenced(StringRef(Text).take_front(End), "text") +
            (Left ? "\nThere is no room for " + utostr(Left) + " more.\n"
                  : ""));
  };
  if (std::string Whole = With(Ends.back()); Whole.size() <= Room)
    return Whole;
  auto TooMany = partition_point(
      Ends, [&](const size_t &End) { return With(End).size() <= Room; });
  return TooMany == Ends.begin() ? "" : With(*std::prev(TooMany));
}

static void printSections(raw_ostream &Out, ArrayRef<Cause> Causes,
                          size_t Room) {
  // The rarest first, so that what they leave of their share goes to the rest.
  DiagnosticPrinter Printer;
  std::vector<std::string> Sections(Causes.size());
  for (size_t Waiting = Causes.size(); Waiting; --Waiting) {
    std::string &Section = Sections[Waiting - 1];
    Section = sectionOf(Causes[Waiting - 1], Room / Waiting, Printer);
    Room -= Section.size();
  }
  Out << join(Sections, "");
  if (size_t Missing = count(Sections, ""))
    Out << "\nThere is no room for " << counted(Missing, "more cause")
        << ". `--format json` has every finding.\n";
}

void printMarkdown(raw_ostream &Out, const Report &Outcome,
                   const NextStep &Next) {
  std::vector<Cause> Causes = causesOf(Outcome);
  std::string Head, Summary;
  raw_string_ostream Top(Head), Counts(Summary);
  printHeading(Top, Outcome);
  printTable(Top, Outcome);
  printCauses(Top, Causes);
  if (!Next.Command.empty())
    Top << "\nNext, " << Next.Purpose << ":\n\n"
        << wholeBlock(Next.Command, "sh");
  if (Outcome.IsAfterPatch)
    Top << collapsed(
        "The patch",
        wholeBlock(Outcome.Extra.getString("diff").value_or(""), "diff"));
  printSummary(Counts, Outcome, /*Advises=*/false);
  std::string Tail = "\n" + wholeBlock(Summary, "text");

  Out << Head;
  printSections(Out, Causes,
                MostBytes - std::min(MostBytes, Head.size() + Tail.size()));
  Out << Tail;
}

} // namespace cuport
