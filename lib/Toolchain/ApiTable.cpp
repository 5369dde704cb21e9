#include "Toolchain/ApiTable.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace cuport {

static constexpr char NamesText[] =
#include "Toolchain/ApiNames.inc"
    ;
static constexpr char HeadersText[] =
#include "Toolchain/ApiHeaders.inc"
    ;

static ArrayRef<VersionTuple> knownReleases() {
  static const std::vector<VersionTuple> Known = [] {
    std::vector<VersionTuple> All;
    for (StringRef Name : split(StringRef(HeadersText).split('\n').first, ' '))
      All.emplace_back().tryParse(Name);
    return All;
  }();
  return Known;
}

static size_t placeOf(VersionTuple Cuda) {
  size_t After = upper_bound(knownReleases(), Cuda) - knownReleases().begin();
  return After ? After - 1 : 0;
}

Releases Releases::all() {
  return {(uint64_t(1) << knownReleases().size()) - 1};
}

Releases Releases::from(VersionTuple First) {
  return all() - Releases((uint64_t(1) << placeOf(First)) - 1);
}

Releases Releases::parse(StringRef Ranges) {
  auto Read = [](StringRef Name, VersionTuple Open) {
    VersionTuple Release;
    return Name.empty() || Release.tryParse(Name) ? Open : Release;
  };
  Releases Result;
  for (StringRef Range : split(Ranges, ',')) {
    auto [First, Last] = Range.split('-');
    size_t End = placeOf(
        Read(Range.contains('-') ? Last : First, knownReleases().back()));
    Result |= from(Read(First, knownReleases().front())) &
              Releases((uint64_t(2) << End) - 1);
  }
  return Result;
}

bool Releases::contains(VersionTuple Cuda) const {
  return Bits >> placeOf(Cuda) & 1;
}

bool Releases::hasNewest() const { return contains(knownReleases().back()); }

VersionTuple Releases::first() const {
  return knownReleases()[countr_zero(Bits)];
}

VersionTuple Releases::last() const {
  return knownReleases()[bit_width(Bits) - 1];
}

Releases Releases::later() const {
  return all() - Releases((uint64_t(1) << bit_width(Bits)) - 1);
}

std::string releaseName(VersionTuple Cuda) {
  return Cuda.getMinor().value_or(0) ? Cuda.getAsString()
                                     : utostr(Cuda.getMajor());
}

namespace {
struct Table {
  explicit Table(StringRef Text) {
    for (StringRef Line : drop_begin(split(Text.rtrim(), '\n')))
      Rows.push_back({Line.split(' ').first, Line.split(' ').second});
    ByName.reserve(Rows.size());
    for (const ApiRow &Row : Rows)
      ByName[Row.Name] = &Row;
  }

  std::vector<ApiRow> Rows;
  DenseMap<StringRef, const ApiRow *> ByName;
};
} // namespace

static const Table &headers() {
  static const Table Headers({HeadersText, sizeof(HeadersText) - 1});
  return Headers;
}

const ApiRow *apiName(StringRef Name) {
  static const Table Names({NamesText, sizeof(NamesText) - 1});
  return Names.ByName.lookup(Name);
}

const ApiRow *apiHeader(StringRef Path) {
  return headers().ByName.lookup(Path);
}

SmallVector<ApiRow::Fact, 2> ApiRow::facts(StringRef Tag) const {
  SmallVector<Fact, 2> Found;
  for (StringRef Word : split(Facts, ' ')) {
    auto [Head, Ranges] = Word.split('@');
    if (Head.consume_front(Tag) && (Head.empty() || Head.consume_front("=")))
      Found.push_back(
          {Head, Ranges.empty() ? Releases::all() : Releases::parse(Ranges)});
  }
  return Found;
}

Releases ApiRow::where(StringRef Tag) const {
  Releases Sum;
  for (const Fact &Each : facts(Tag))
    Sum |= Each.Where;
  return Sum;
}

Releases ApiRow::present() const {
  Releases Sum;
  for (StringRef Kind : {"file", "macro", "namespace", "type", "alias", "using",
                         "function", "enumerator", "variable", "member"})
    Sum |= where(Kind);
  return Sum;
}

/// Facts name headers by their places in the table.
static SmallVector<size_t> headersIn(const ApiRow::Fact &List) {
  SmallVector<size_t> Places;
  for (StringRef Number : split(List.Value, ','))
    to_integer(Number, Places.emplace_back());
  return Places;
}

StringRef ApiRow::header() const {
  SmallVector<Fact, 2> Named = facts("header");
  return Named.empty() ? "" : headers().Rows[headersIn(Named[0])[0]].Name;
}

IncludedHeaders::IncludedHeaders(ArrayRef<const ApiRow *> Roots)
    : Reached(headers().Rows.size()) {
  SmallVector<std::pair<size_t, Releases>> Pending;
  for (const ApiRow *Root : Roots) {
    Unknown |= Root->removed() | Root->where("unread");
    Pending.emplace_back(Root - headers().Rows.data(), Root->present());
  }
  std::vector<std::optional<SmallVector<std::pair<size_t, Releases>, 0>>> Edges(
      Reached.size());
  while (!Pending.empty()) {
    auto [Place, Where] = Pending.pop_back_val();
    Releases Fresh = Where - Reached[Place];
    if (!Fresh.any())
      continue;
    Reached[Place] |= Fresh;
    if (!Edges[Place]) {
      Edges[Place].emplace();
      for (const ApiRow::Fact &List : headers().Rows[Place].facts("includes"))
        for (size_t Next : headersIn(List))
          Edges[Place]->emplace_back(Next, List.Where);
    }
    for (auto [Next, Has] : *Edges[Place])
      Pending.emplace_back(Next, Fresh & Has);
  }
}

Releases IncludedHeaders::including(const ApiRow &Header) const {
  return Reached[&Header - headers().Rows.data()] | Unknown;
}

Releases IncludedHeaders::withholding(const ApiRow &Name) const {
  Releases Declared, Given = Unknown;
  for (const ApiRow::Fact &List : Name.facts("in")) {
    Declared |= List.Where;
    for (size_t Place : headersIn(List))
      Given |= Reached[Place] & List.Where;
  }
  return Declared - Given;
}

} // namespace cuport
