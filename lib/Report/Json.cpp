#include "Report/Report.h"

#include "Basic/Json.h"
#include "Report/Envelope.h"
#include "Report/Plan.h"
#include "Toolchain/Targets.h"

using namespace llvm;

namespace cuport {

static json::Object describe(const Place &Where, StringRef Message) {
  return json::Object{{"file", jsonText(Where.File)},
                      {"line", Where.Line},
                      {"column", Where.Column},
                      {"message", jsonText(Message)}};
}

static json::Array describe(ArrayRef<Finding> Findings, const Report &Outcome) {
  json::Array List;
  for (const Finding &Found : Findings) {
    json::Array Notes;
    for (const Note &Detail : Found.Notes)
      Notes.push_back(describe(Detail.Where, Detail.Message));
    json::Object Item =
        describe(Found.Where, withTargets(Found.Message, Found.Affects));
    Item["check"] = Found.Check;
    Item["affects"] = Found.Affects;
    Item["fix"] = safetyName(Found.Fix);
    Item["notes"] = std::move(Notes);
    if (auto Why = Outcome.Foreign.find(Found.Where.File);
        Why != Outcome.Foreign.end())
      Item["foreign"] = Why->second;
    List.push_back(std::move(Item));
  }
  return List;
}

static json::Array describe(ArrayRef<Readiness> Table) {
  json::Array Rows;
  for (const Readiness &Row : Table) {
    json::Object Item{{"target", Row.Target}};
    for (auto [Column, Count] : zip(NeedNames, Row.Files))
      Item[Column.Key] = Count;
    Rows.push_back(std::move(Item));
  }
  return Rows;
}

void printJson(raw_ostream &Out, const Report &Outcome, bool IsOfRepair) {
  json::Array Errors;
  for (const Problem &Error : Outcome.Errors)
    Errors.push_back(jsonProblem(Error));
  json::Object Fields = Outcome.Extra;
  if (IsOfRepair)
    Fields["fixed"] = describe(Outcome.Fixed, Outcome);
  if (Outcome.Covered)
    Fields["coverage"] = jsonOf(*Outcome.Covered, Outcome.FileCount);
  if (!Outcome.Compiled.empty())
    Fields["readiness"] = describe(readinessOf(Outcome));
  if (Outcome.BaselineCount)
    Fields["baselined"] = Outcome.BaselineCount;
  printEnvelope(Out, describe(Outcome.Findings, Outcome), std::move(Errors),
                std::move(Fields));
}

} // namespace cuport
