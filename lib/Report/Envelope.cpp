#include "Report/Envelope.h"

#include "Basic/Json.h"

using namespace llvm;

namespace cuport {

json::Object jsonProblem(const Problem &Fault) {
  return json::Object{{"file", jsonText(Fault.File)},
                      {"line", Fault.Line},
                      {"message", jsonText(Fault.Message)}};
}

void printEnvelope(raw_ostream &Out, json::Array Findings, json::Array Errors,
                   json::Object Fields) {
  Fields["version"] = 1;
  Fields["findings"] = std::move(Findings);
  Fields["errors"] = std::move(Errors);
  json::OStream(Out, 2).value(std::move(Fields));
  Out << '\n';
}

} // namespace cuport
