#include "Report/Sarif.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Report/Fingerprint.h"
#include "Report/PercentEncoding.h"
#include "Toolchain/Targets.h"

#include "llvm/Support/Base64.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace cuport {

static constexpr StringLiteral RootName = "SRCROOT";

/// A list of one. Braces would make a copy of the object in its place.
static Array only(Object Item) {
  Array List;
  List.push_back(std::move(Item));
  return List;
}

static std::string uriOf(StringRef Path) {
  return (Path.starts_with("/") ? "file://" : "") +
         percentEncoded(Path, [](char Next) {
           return isAlnum(Next) || StringRef("/-._~").contains(Next);
         });
}

/// SARIF keeps single braces for placeholders.
static json::Value messageText(StringRef Text) {
  std::string Doubled;
  for (char Next : Text)
    Doubled.append(Next == '{' || Next == '}' ? 2 : 1, Next);
  return jsonText(Doubled);
}

static Object message(StringRef Text) {
  return Object{{"text", messageText(Text)}};
}

static Object describe(const SarifRule &Rule) {
  Object Result{{"id", Rule.Name},
                {"shortDescription", message(Rule.Summary)},
                {"defaultConfiguration", Object{{"level", "warning"}}}};
  if (!Rule.Help.empty())
    Result["help"] = Object{{"text", messageText(Rule.Help)},
                            {"markdown", messageText(Rule.Help)}};
  return Result;
}

namespace {
class Writer {
public:
  explicit Writer(const SarifSettings &Settings) : Settings(Settings) {}

  Object result(const Finding &Found) {
    Object Result{
        {"ruleId", Found.Check},
        {"level", "warning"},
        {"message", message(withTargets(Found.Message, Found.Affects))},
        {"locations", only(location(Found.Where))},
        {"partialFingerprints", Object{{"cuport/v1", fingerprint(Found)}}},
        {"properties",
         Object{{"affects", Found.Affects}, {"fix", safetyName(Found.Fix)}}}};
    Array Related;
    for (const Note &Detail : Found.Notes) {
      Object Where = location(Detail.Where);
      Where["id"] = Related.size();
      Where["message"] = message(Detail.Message);
      Related.push_back(std::move(Where));
    }
    if (!Related.empty())
      Result["relatedLocations"] = std::move(Related);
    if (Found.Fix <= Settings.Riskiest && !Found.Edits.empty())
      Result["fixes"] = only(fix(Found));
    return Result;
  }

  Object notification(const Problem &Error) {
    Object Result{{"level", "error"}, {"message", message(Error.Message)}};
    if (Error.File.empty())
      return Result;
    Object Where{{"artifactLocation", artifact(Error.File)}};
    if (Error.Line)
      Where["region"] = Object{{"startLine", Error.Line}};
    Result["locations"] = only(Object{{"physicalLocation", std::move(Where)}});
    return Result;
  }

private:
  Object artifact(StringRef File) const {
    Object Result{{"uri", uriOf(relativePath(File, Settings.Root))}};
    if (isUnder(File, Settings.Root))
      Result["uriBaseId"] = RootName;
    return Result;
  }

  Object location(const Place &Where) {
    TextPosition At = Texts.positionOf(Where.File, Where.Offset);
    Object Region{{"startLine", At.Line}, {"startColumn", At.Column}};
    return Object{
        {"physicalLocation", Object{{"artifactLocation", artifact(Where.File)},
                                    {"region", std::move(Region)}}}};
  }

  Object replacement(const Edit &Change) {
    TextPosition From = Texts.positionOf(Change.File, Change.Offset);
    TextPosition To = Texts.positionOf(Change.File, Change.end());
    return Object{{"deletedRegion", Object{{"startLine", From.Line},
                                           {"startColumn", From.Column},
                                           {"endLine", To.Line},
                                           {"endColumn", To.Column},
                                           {"byteOffset", Change.Offset},
                                           {"byteLength", Change.Length}}},
                  {"insertedContent",
                   json::isUTF8(Change.Text)
                       ? Object{{"text", Change.Text}}
                       : Object{{"binary", encodeBase64(Change.Text)}}}};
  }

  Object fix(const Finding &Found) {
    // Last first, so that the places hold whether or not a reader shifts them.
    std::map<std::string, Array> ByFile;
    std::set<Edit> Sorted(Found.Edits.begin(), Found.Edits.end());
    for (const Edit &Change : reverse(Sorted))
      ByFile[Change.File].push_back(replacement(Change));
    Array Changes;
    for (auto &[File, Replacements] : ByFile)
      Changes.push_back(Object{{"artifactLocation", artifact(File)},
                               {"replacements", std::move(Replacements)}});
    return Object{
        {"description",
         message("Apply cuport's " + safetyName(Found.Fix).str() + " fix")},
        {"artifactChanges", std::move(Changes)}};
  }

  std::string fingerprint(const Finding &Found) {
    uint64_t Hash = hashOf(Fingerprint::of(Found, Settings.Root, Texts).key());
    return utohexstr(Hash, /*LowerCase=*/true) + ":" + utostr(++Repeats[Hash]);
  }

  const SarifSettings &Settings;
  SourceTexts Texts;
  std::map<uint64_t, unsigned> Repeats;
};
} // namespace

void printSarif(raw_ostream &Out, const Report &Outcome,
                const SarifSettings &Settings) {
  Writer Write(Settings);
  Array Rules, Results, Errors;
  for (const SarifRule &Rule : Settings.Rules)
    Rules.push_back(describe(Rule));
  for (const Finding &Found : Outcome.Findings)
    Results.push_back(Write.result(Found));
  for (const Problem &Error : Outcome.Errors)
    Errors.push_back(Write.notification(Error));

  Object Driver{{"name", "cuport"},
                {"version", Settings.ToolVersion},
                {"rules", std::move(Rules)}};
  Object Invocation{{"executionSuccessful", Outcome.Errors.empty()},
                    {"toolExecutionNotifications", std::move(Errors)}};
  std::string RootUri = uriOf(StringRef(Settings.Root).rtrim('/').str() + "/");
  Object Run{
      {"tool", Object{{"driver", std::move(Driver)}}},
      {"invocations", only(std::move(Invocation))},
      {"originalUriBaseIds", Object{{RootName, Object{{"uri", RootUri}}}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", std::move(Results)}};
  if (!Outcome.Extra.empty())
    Run["properties"] = Object(Outcome.Extra);
  json::OStream(Out, 2).value(
      Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                         "errata01/os/schemas/sarif-schema-2.1.0.json"},
             {"version", "2.1.0"},
             {"runs", only(std::move(Run))}});
  Out << '\n';
}

} // namespace cuport
