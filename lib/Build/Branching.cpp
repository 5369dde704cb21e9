#include "Build/Branching.h"

#include "Build/Text.h"
#include "Build/VersionTest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {
namespace {

/// Statements that are rewritten as one.
struct Block {
  const Script *File;
  Span Whole;
  std::vector<Rewording> Changes;
  /// Indices of cures.
  std::vector<size_t> Owners;
};

/// The text of \p Part after \p Changes. What is left out takes a separator
/// with it.
std::string reworded(const Script &File, Span Part,
                     ArrayRef<Rewording> Changes) {
  std::string Text;
  size_t Done = Part.Begin;
  for (const Rewording &Change : Changes) {
    Text += StringRef(File.Text).slice(Done, Change.Old.Begin);
    Text += Change.New;
    Done = Change.Old.End;
    if (!Change.New.empty())
      continue;
    StringRef Rest = File.code({Done, Part.End});
    size_t Gap = Rest.size() - Rest.ltrim(" ,;").size();
    Done += Gap;
    if (!Gap)
      Text = StringRef(Text).rtrim(" ,;").str();
  }
  return Text + StringRef(File.Text).slice(Done, Part.End).str();
}

std::string withoutEmptyAdditions(StringRef Text) {
  std::string Kept;
  for (StringRef Line : split(Text.rtrim("\r\n"), '\n'))
    if (!mentions(Line.trim(), "^([a-z0-9_.]+\\.append\\(\\)|[a-z0-9_]+ *\\+= *"
                               "(\\[\\])?|list\\(APPEND [a-z0-9_]+\\))$"))
      Kept += Line.rtrim('\r').str() + "\n";
  return Kept;
}

/// One step of the file's own indentation.
std::string indentStep(const Script &File) {
  for (Span Statement : File.statements())
    if (StringRef Indent = File.indentOf(Statement); !Indent.empty())
      return File.Language == Syntax::Make && Indent.contains('\t')
                 ? "  "
                 : Indent.str();
  return File.Language == Syntax::Python ? "    " : "  ";
}

/// A line that continues a string stays as it is.
std::string indented(StringRef Text, StringRef Step) {
  std::string Result;
  for (StringRef Line : split(Text.rtrim("\r\n"), '\n')) {
    if (StringRef(Result).count('"') % 2 == 0)
      Result += Step;
    Result += Line.rtrim('\r').str() + "\n";
  }
  return Result;
}

Edit replacing(const Script &File, Span Part, std::string Text) {
  return {File.Path, unsigned(Part.Begin), unsigned(Part.size()),
          std::move(Text)};
}

/// `if` the new statement `else` the old one.
std::string branches(const Script &File, Span Statement, StringRef Test,
                     StringRef New, StringRef Old) {
  struct Form {
    const char *If, *Unless, *Else, *End;
  };
  static const std::map<Syntax, Form> Forms = {
      {Syntax::CMake, {"if({0})", "if(NOT ({0}))", "else()", "endif()"}},
      {Syntax::Make, {"ifneq ({0},)", "ifeq ({0},)", "else", "endif"}},
      {Syntax::Meson, {"if {0}", "if not {0}", "else", "endif"}},
      {Syntax::Python, {"if {0}:", "if {0}:", "else:", ""}},
      {Syntax::Shell, {"if {0}; then", "if ! {0}; then", "else", "fi"}}};
  const Form &Words = Forms.at(File.Language);
  std::string Indent = File.indentOf(Statement).str(), Step = indentStep(File);
  // In a recipe, the tab belongs to the command.
  if (File.Language == Syntax::Make && StringRef(Indent).starts_with("\t"))
    Indent = Step = "";
  std::string Condition = Test.str();
  if (New.empty() && File.Language == Syntax::Python)
    Condition = replaceAll(Test, ">=", "<");
  std::string Text =
      Indent + formatv(New.empty() ? Words.Unless : Words.If, Condition).str() +
      "\n";
  if (!New.empty())
    Text += indented(New, Step) + Indent + Words.Else + "\n";
  Text += indented(Old, Step);
  return *Words.End ? Text + Indent + Words.End + "\n" : Text;
}

bool isInString(const Script &File, Span Statement, size_t Offset, char Quote) {
  return File.code({Statement.Begin, Offset}).count(Quote) % 2;
}

/// For a long command or a loop, the choice goes into a variable before it.
std::vector<Edit> hoist(const Block &Part, StringRef Test) {
  const Script &File = *Part.File;
  std::string Indent = File.indentOf(Part.Whole).str(), New, Old;
  std::vector<Edit> Edits;
  for (const Rewording &Change : Part.Changes) {
    std::string Name = Change.New == "17" ? "cuda_dialect" : "cuda_gpus";
    Name += Edits.empty() ? "" : utostr(Edits.size() + 1);
    StringRef Was = File.code(Change.Old);
    bool IsWithin = isInString(File, Part.Whole, Change.Old.Begin, '"');
    bool IsString = Was.starts_with("\"") && Was.count('"') == 2;
    auto Set = [&](StringRef Value) {
      return formatv(File.Language == Syntax::Shell ? "{0}{1}=\"{2}\"\n"
                     : IsWithin                     ? "{0}set({1} \"{2}\")\n"
                                                    : "{0}set({1} {2})\n",
                     Indent, Name, Value)
          .str();
    };
    New += Set(Change.New);
    Old += Set(Was);
    Edits.push_back(
        replacing(File, Change.Old,
                  IsString ? "\"${" + Name + "}\"" : "${" + Name + "}"));
  }
  Edits.push_back(replacing(File, {Part.Whole.Begin, Part.Whole.Begin},
                            branches(File, Part.Whole, Test, New, Old)));
  return Edits;
}

Edit chooseInPython(const Block &Part, const Rewording &Change,
                    StringRef Test) {
  const Script &File = *Part.File;
  Span Old = Change.Old;
  StringRef Code = File.code();
  size_t Line = Code.rfind('\n', Old.Begin) + 1;
  for (char Quote : {'"', '\''})
    if (isInString(File, {Line, Old.End}, Old.Begin, Quote))
      Old = {Code.rfind(Quote, Old.Begin), Code.find(Quote, Old.End) + 1};
  std::string New = reworded(File, Old, Change);
  StringRef Was = File.code(Old);
  bool IsList = New.empty() || Was.count('"') + Was.count('\'') > 2 ||
                (Was.contains(',') && isDigit(Was.front()));
  return replacing(
      File, Old,
      formatv(IsList ? "*([{0}] if {1} else [{2}])" : "({0} if {1} else {2})",
              New, Test, Was));
}

/// An options file cannot test anything, so the default changes where it is
/// read.
std::vector<Edit> overrideMesonDefault(const Block &Part, StringRef Test,
                                       ArrayRef<const Script *> All) {
  const Script &File = *Part.File;
  StringRef Option = File.code(Part.Whole);
  std::vector<Match> Names = matchesOf("'([^']+)'", Option);
  std::vector<Match> Values =
      matchesOf("value *: *(\\[([^]]|\n)*\\]|'[^']*')", Option);
  if (Values.empty() || Names.empty())
    return {};
  Span Value = File.spanOf(Values.front()[1]);
  if (!Value.contains(
          {Part.Changes.front().Old.Begin, Part.Changes.back().Old.End}))
    return {};
  std::string Call = "get_option(" + Names.front()[0].str() + ")";
  std::string Name = replaceAll(Names.front()[1], "-", "_") + "_to_build";
  std::vector<Edit> Edits;
  for (const Script *Reader : All)
    for (Span Statement : Reader->statements()) {
      size_t Offset = Reader->code(Statement).find(Call);
      if (Offset == StringRef::npos ||
          Reader->code(Statement).trim().starts_with("el"))
        continue;
      Offset += Statement.Begin;
      Edits.push_back(replacing(*Reader, {Offset, Offset + Call.size()}, Name));
      Edits.push_back(
          replacing(*Reader, {Statement.Begin, Statement.Begin},
                    formatv("{0}{1} = {2}\n{0}if {1} == {3} and {4}\n{0}{5}{1} "
                            "= {6}\n{0}endif\n",
                            Reader->indentOf(Statement), Name, Call,
                            File.code(Value), Test, indentStep(*Reader),
                            reworded(File, Value, Part.Changes))));
    }
  return Edits;
}

/// The whole word of make's that holds \p Part, as in c++14.
Span wordAround(const Script &File, Span Part) {
  if (File.code().take_front(Part.Begin).ends_with("++"))
    Part.Begin = File.code().find_last_not_of("cgnu+", Part.Begin) + 1;
  return Part;
}

std::vector<Edit> editsOf(const Block &Part, unsigned Major,
                          ArrayRef<const Script *> All) {
  constexpr size_t MostLinesRepeated = 3;
  const Script &File = *Part.File;
  VersionTest Test = versionTestFor(File, Part.Whole.Begin, Major, All);
  StringRef Old = StringRef(File.Text).slice(Part.Whole.Begin, Part.Whole.End);
  bool IsLong =
      Old.count('\n') > MostLinesRepeated &&
      File.statementsAround(Part.Changes.front().Old).size() == Old.size();
  bool IsLoop = mentions(Old.trim(), "^for(each)?[ (]");
  std::vector<Edit> Edits;
  if (sys::path::filename(File.Path).contains("options") &&
      File.Language == Syntax::Meson)
    return overrideMesonDefault(Part, Test.Condition, All);
  if ((File.Language == Syntax::CMake && (IsLong || IsLoop)) ||
      (File.Language == Syntax::Shell && IsLoop)) {
    Edits = hoist(Part, Test.Condition);
  } else if (File.Language == Syntax::Python && (IsLong || IsLoop)) {
    for (const Rewording &Change : Part.Changes)
      Edits.push_back(chooseInPython(Part, Change, Test.Condition));
  } else if (File.Language == Syntax::Make &&
             none_of(Part.Changes, [&](const Rewording &Change) {
               return File.code(Change.Old).contains(',');
             })) {
    for (const Rewording &Change : Part.Changes) {
      Span Word = wordAround(File, Change.Old);
      Edits.push_back(
          replacing(File, Word,
                    formatv("$(if {0},{1},{2})", Test.Condition,
                            reworded(File, Word, Change), File.code(Word))));
    }
  } else {
    Edits = {replacing(File, Part.Whole,
                       branches(File, Part.Whole, Test.Condition,
                                withoutEmptyAdditions(
                                    reworded(File, Part.Whole, Part.Changes)),
                                Old))};
  }
  if (Test.Definition)
    Edits.push_back(*Test.Definition);
  return Edits;
}

} // namespace

std::vector<std::vector<Edit>> editsFor(ArrayRef<Cure> Cures, unsigned Major,
                                        ArrayRef<const Script *> All) {
  std::vector<std::vector<Edit>> Result(Cures.size());
  std::vector<Block> Blocks;
  for (auto [Index, Each] : enumerate(Cures)) {
    const Script &File = *Each.Where->File;
    const std::vector<Rewording> &Changes = *Each.Changes;
    if (Changes.front().IsUnconditional) {
      Result[Index] = {
          replacing(File, Changes.front().Old, Changes.front().New)};
      continue;
    }
    Span Whole = File.statementsAround(
        {Changes.front().Old.Begin, Changes.back().Old.End});
    auto Same = find_if(Blocks, [&](const Block &Other) {
      return Other.File == &File && Other.Whole.Begin < Whole.End &&
             Whole.Begin < Other.Whole.End;
    });
    Block &Part = Same != Blocks.end()
                      ? *Same
                      : Blocks.emplace_back(Block{&File, Whole, {}, {}});
    Part.Whole = {std::min(Part.Whole.Begin, Whole.Begin),
                  std::max(Part.Whole.End, Whole.End)};
    append_range(Part.Changes, Changes);
    Part.Owners.push_back(Index);
  }
  for (Block &Part : Blocks) {
    sort(Part.Changes, [](const Rewording &Left, const Rewording &Right) {
      return Left.Old.Begin < Right.Old.Begin;
    });
    std::vector<Edit> Edits = editsOf(Part, Major, All);
    for (size_t Owner : Part.Owners)
      Result[Owner] = Edits;
  }
  for (std::vector<Edit> &Edits : Result)
    for (Edit &Change : Edits)
      for (const Script *File : All)
        if (File->Path == Change.File && StringRef(File->Text).contains("\r\n"))
          Change.Text =
              replaceAll(replaceAll(Change.Text, "\r\n", "\n"), "\n", "\r\n");
  return Result;
}

} // namespace cuport
