#include "Editor/Diagnostics.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Editor/Uri.h"
#include "Toolchain/Targets.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using json::Object;

namespace cuport::lsp {

json::Value toJSON(const Mark &Found) {
  return Object{{"range", Found.Span},
                {"check", Found.Check},
                {"message", jsonText(Found.Message)},
                {"unsafe", Found.IsUnsafe},
                {"key", Found.Key},
                {"index", Found.Index}};
}

bool fromJSON(const json::Value &Value, Mark &Found, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("range", Found.Span) &&
         Fields.map("check", Found.Check) &&
         Fields.map("message", Found.Message) &&
         Fields.map("unsafe", Found.IsUnsafe) && Fields.map("key", Found.Key) &&
         Fields.map("index", Found.Index);
}

json::Value toJSON(const Diagnostics &All) {
  Object Elsewhere;
  for (const auto &[Uri, Items] : All.Elsewhere)
    Elsewhere[Uri] = Items;
  return Object{{"own", All.Own},
                {"marks", All.Marks},
                {"elsewhere", std::move(Elsewhere)},
                {"inputs", All.Inputs},
                {"warnings", json::Array(map_range(All.Warnings, jsonText))},
                {"errors", All.HasErrors},
                {"complete", All.IsComplete}};
}

bool fromJSON(const json::Value &Value, Diagnostics &All, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  if (!Fields || !Fields.map("marks", All.Marks) ||
      !Fields.map("inputs", All.Inputs) ||
      !Fields.map("warnings", All.Warnings) ||
      !Fields.map("errors", All.HasErrors) ||
      !Fields.map("complete", All.IsComplete))
    return false;
  append_range(All.Own, *Value.getAsObject()->getArray("own"));
  for (const auto &[Uri, List] : *Value.getAsObject()->getObject("elsewhere"))
    append_range(All.Elsewhere[Uri.str()], *List.getAsArray());
  return true;
}

std::string keyOfFix(const Finding &Found, const Place &Origin) {
  return utohexstr(hashOf(join_items('\n', Origin.File, utostr(Origin.Offset),
                                     Found.Check, Found.Message)));
}

namespace {

enum class Severity { Error = 1, Warning = 2, Information = 3 };

Object diagnostic(Range Span, Severity Level, StringRef Message) {
  return Object{{"range", Span},
                {"severity", int(Level)},
                {"source", "cuport"},
                {"message", jsonText(Message)}};
}

class Translator {
public:
  Translator(const Workspace &Files, const Document &Subject,
             const Documents &Open, bool HasRelatedPlaces)
      : Files(Files), Subject(Subject), Open(Open),
        HasRelatedPlaces(HasRelatedPlaces) {}

  void add(const Finding &Found);
  void add(const Problem &Fault, Severity Level);

  Diagnostics Result;

private:
  const LineIndex &linesOf(const std::string &Path);
  Range rangeOf(const Place &Where) {
    return linesOf(Where.File).wordAt(Where.Offset);
  }
  Object related(const std::string &Path, Range Span, StringRef Message) const {
    return Object{{"location", Object{{"uri", Open.uriOf(Path, &Subject)},
                                      {"range", Span}}},
                  {"message", jsonText(Message)}};
  }

  const Workspace &Files;
  const Document &Subject;
  const Documents &Open;
  bool HasRelatedPlaces;
  std::map<std::string, LineIndex> Indexes;
};

} // namespace

const LineIndex &Translator::linesOf(const std::string &Path) {
  if (auto Known = Indexes.find(Path); Known != Indexes.end())
    return Known->second;
  const Document *Held = Open.at(Path, &Subject);
  StringRef Text = Held ? StringRef(Held->Text)
                        : expectedToOptional(Files.text(Path)).value_or("");
  return Indexes.try_emplace(Path, Text, Open.Units, !Held).first->second;
}

static std::string nameOf(StringRef Path, unsigned Line) {
  return displayPath(Path) + (Line ? ":" + utostr(Line) : "");
}

void Translator::add(const Finding &Found) {
  std::string Message = withTargets(Found.Message, Found.Affects);
  json::Array Related;
  for (const Note &Detail : Found.Notes) {
    const Place &At = Detail.Where;
    if (At.File.empty() ||
        (At.File == Found.Where.File && At.Offset == Found.Where.Offset))
      Message += "\nnote: " + Detail.Message;
    else if (HasRelatedPlaces)
      Related.push_back(related(At.File, rangeOf(At), Detail.Message));
    else
      Message += "\n" + nameOf(At.File, At.Line) + ": note: " + Detail.Message;
  }
  Range Span = rangeOf(Found.Where);
  Object Item = diagnostic(Span, Severity::Warning, Message);
  Item["code"] = Found.Check;
  Item["data"] = Object{{"fix", safetyName(Found.Fix)}};
  if (!Related.empty())
    Item["relatedInformation"] = std::move(Related);

  if (Found.Where.File != Subject.Path) {
    Result.Elsewhere[uriOfPath(Found.Where.File)].push_back(std::move(Item));
    return;
  }
  Result.Marks.push_back(
      {Span, Found.Check, Found.Message, Found.Fix != FixSafety::Safe,
       Found.Edits.empty() ? "" : keyOfFix(Found, Found.Where),
       Result.Own.size()});
  Result.Own.push_back(std::move(Item));
}

void Translator::add(const Problem &Fault, Severity Level) {
  std::string Path = Fault.File.empty() ? Subject.Path : realPath(Fault.File);
  Range Span = linesOf(Path).codeOfLine(Fault.Line ? Fault.Line - 1 : 0);
  if (Path == Subject.Path) {
    Result.Own.push_back(diagnostic(Span, Level, Fault.Message));
    return;
  }
  Object Item = diagnostic(linesOf(Subject.Path).codeOfLine(0), Level,
                           nameOf(Path, Fault.Line) + ": " + Fault.Message);
  if (HasRelatedPlaces)
    Item["relatedInformation"] = json::Array{related(Path, Span, "here")};
  Result.Own.push_back(std::move(Item));
}

Diagnostics diagnose(const FileReport &Done, const Document &Subject,
                     const Documents &Open, bool HasRelatedPlaces) {
  Translator To(Done.Files, Subject, Open, HasRelatedPlaces);
  for (const Finding &Found : Done.Found.Findings)
    To.add(Found);
  for (const Problem &Fault : Done.Found.Errors)
    To.add(Fault, Severity::Error);
  if (Done.Found.Covered)
    for (const Problem &Gap : Done.Found.Covered->Unparsed)
      if (Gap.File == Subject.Path)
        To.add({Gap.File, Gap.Line, "not parsed: " + Gap.Message},
               Severity::Information);
  if (Done.ReadersLeft)
    To.add({"", 0,
            formatv("checked through one includer so far; {0} more to come",
                    Done.ReadersLeft)},
           Severity::Information);

  for (StringRef Path : Done.Inputs.keys())
    To.Result.Inputs.push_back(uriOfPath(Path));
  To.Result.Warnings = Done.Warnings;
  To.Result.HasErrors = !Done.Found.Errors.empty();
  To.Result.IsComplete = !Done.ReadersLeft;
  return std::move(To.Result);
}

Diagnostics diagnoseFailure(StringRef Message, const Document &Subject,
                            const Documents &Open) {
  FileReport Failed;
  Failed.Found.Errors.insert({"", 0, Message.str()});
  return diagnose(Failed, Subject, Open, /*HasRelatedPlaces=*/false);
}

} // namespace cuport::lsp
