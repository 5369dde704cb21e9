#include "Report/Report.h"

#include "Basic/Json.h"

using namespace llvm;

namespace cuport {

static json::Object describe(const Place &Where, StringRef Message) {
  return json::Object{{"file", jsonText(Where.File)},
                      {"line", Where.Line},
                      {"column", Where.Column},
                      {"message", jsonText(Message)}};
}

static json::Array describe(ArrayRef<Finding> Findings) {
  json::Array List;
  for (const Finding &Found : Findings) {
    json::Array Notes;
    for (const Note &Detail : Found.Notes)
      Notes.push_back(describe(Detail.Where, Detail.Message));
    json::Object Item = describe(Found.Where, Found.Message);
    Item["check"] = Found.Check;
    Item["affects"] = Found.Affects;
    Item["fix"] = safetyName(Found.Fix);
    Item["notes"] = std::move(Notes);
    List.push_back(std::move(Item));
  }
  return List;
}

void printJson(raw_ostream &Out, const Report &Outcome) {
  json::Array Errors;
  for (const Problem &Error : Outcome.Errors)
    Errors.push_back(json::Object{{"file", jsonText(Error.File)},
                                  {"line", Error.Line},
                                  {"message", jsonText(Error.Message)}});
  json::Object Envelope = Outcome.Extra;
  Envelope["version"] = 1;
  Envelope["findings"] = describe(Outcome.Findings);
  Envelope["errors"] = std::move(Errors);
  if (!Outcome.Fixed.empty())
    Envelope["fixed"] = describe(Outcome.Fixed);
  if (Outcome.BaselineCount)
    Envelope["baselined"] = Outcome.BaselineCount;
  json::OStream(Out, 2).value(std::move(Envelope));
  Out << '\n';
}

} // namespace cuport
