#include "Report/Baseline.h"

#include "Basic/Error.h"
#include "Basic/Files.h"
#include "Basic/Json.h"
#include "Report/Fingerprint.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuport {

static constexpr int FormatVersion = 1;

namespace {
struct Listed {
  Fingerprint Name;
  uint64_t Count = 0;
};

bool fromJSON(const json::Value &Value, Listed &Entry, json::Path Where) {
  json::ObjectMapper Fields(Value, Where);
  return Fields && Fields.map("file", Entry.Name.File) &&
         Fields.map("check", Entry.Name.Check) &&
         Fields.map("code", Entry.Name.Code) &&
         Fields.map("count", Entry.Count);
}
} // namespace

static Expected<std::vector<Listed>> parseEntries(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  Expected<json::Value> Document = json::parse(Text);
  if (!Document)
    return Document.takeError();
  json::Path::Root Where("baseline");
  json::ObjectMapper Fields(*Document, Where);
  int Version = 0;
  if (!Fields || !Fields.map("version", Version))
    return Where.getError();
  if (Version != FormatVersion)
    return failure("it has format version " + Twine(Version) +
                   ", and this cuport reads version " + Twine(FormatVersion));
  std::vector<Listed> Entries;
  if (!Fields.map("findings", Entries))
    return Where.getError();
  return Entries;
}

Expected<Baseline> Baseline::read(StringRef Path) {
  const char *Remedy = "; `cuport check --write-baseline FILE` writes one";
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return failure("cannot read the baseline " + toString(Text.takeError()) +
                   Remedy);
  Expected<std::vector<Listed>> Entries = parseEntries(*Text);
  if (!Entries)
    return failure("cannot read the baseline '" + Path +
                   "': " + toString(Entries.takeError()) + Remedy);
  Baseline Result;
  for (const Listed &Entry : *Entries)
    Result.Counts[Entry.Name.key()] += Entry.Count;
  return Result;
}

std::string Baseline::textFor(ArrayRef<Finding> Findings, StringRef Root) {
  SourceTexts Texts;
  std::map<std::string, Listed> Entries;
  for (const Finding &Found : Findings) {
    Fingerprint Name = Fingerprint::of(Found, Root, Texts);
    ++Entries.try_emplace(Name.key(), Listed{Name}).first->second.Count;
  }
  std::string Text;
  raw_string_ostream Out(Text);
  Out << "{\n  \"version\": " << FormatVersion << ",\n  \"findings\": [";
  ListSeparator Comma(",");
  for (const Listed &Entry : make_second_range(Entries))
    Out << Comma << "\n    {\"file\": " << jsonText(Entry.Name.File)
        << ", \"check\": " << jsonText(Entry.Name.Check)
        << ", \"code\": " << jsonText(Entry.Name.Code)
        << ", \"count\": " << Entry.Count << '}';
  Out << "\n  ]\n}\n";
  return Text;
}

void Baseline::locate(ArrayRef<Finding> Findings, StringRef Root,
                      const Overlay &Unsaved) {
  SourceTexts Texts(Unsaved);
  for (const Finding &Found : Findings)
    if (uint64_t &Left = Counts[Fingerprint::of(Found, Root, Texts).key()]) {
      --Left;
      Located.emplace(Found.key());
    }
}

} // namespace cuport
