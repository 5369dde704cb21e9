#include "Editor/Positions.h"

#include "Report/SourceTexts.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace cuport::lsp {

json::Value toJSON(const Position &Where) {
  return json::Object{{"line", Where.Line}, {"character", Where.Character}};
}

json::Value toJSON(const Range &Span) {
  return json::Object{{"start", Span.Start}, {"end", Span.End}};
}

bool fromJSON(const json::Value &Value, Position &Where, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("line", Where.Line) &&
         Fields.map("character", Where.Character);
}

bool fromJSON(const json::Value &Value, Range &Span, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  if (!Fields || !Fields.map("start", Span.Start) ||
      !Fields.map("end", Span.End))
    return false;
  if (Span.End < Span.Start)
    Path.report("the range ends before it starts");
  return !(Span.End < Span.Start);
}

/// The bytes of the first character of \p Text, which is not empty.
static size_t firstCharacter(StringRef Text) {
  return isLegalUTF8Sequence(Text.bytes_begin(), Text.bytes_end())
             ? getNumBytesForUTF8(Text.front())
             : 1;
}

static size_t unitsOf(size_t Bytes, Encoding Units) {
  if (Units == Encoding::Utf8)
    return Bytes;
  return Units == Encoding::Utf16 && Bytes == 4 ? 2 : 1;
}

LineIndex::LineIndex(StringRef Text, Encoding Units, bool HidesMark)
    : Text(Text), Units(Units) {
  Starts.push_back(
      HidesMark && Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
  for (size_t I = 0; I < Text.size(); ++I)
    if (Text[I] == '\n' ||
        (Text[I] == '\r' && !Text.substr(I + 1).starts_with("\n")))
      Starts.push_back(I + 1);
}

StringRef LineIndex::lineText(uint64_t Line) const {
  return Text
      .slice(Starts[Line],
             Line + 1 < Starts.size() ? Starts[Line + 1] : Text.size())
      .rtrim("\r\n");
}

Position LineIndex::positionOf(size_t Offset) const {
  Offset = std::max(Offset, Starts.front());
  Position Where{uint64_t(upper_bound(Starts, Offset) - Starts.begin() - 1), 0};
  StringRef Rest = lineText(Where.Line).take_front(Offset - Starts[Where.Line]);
  while (!Rest.empty()) {
    size_t Bytes = firstCharacter(Rest);
    Where.Character += unitsOf(Bytes, Units);
    Rest = Rest.drop_front(Bytes);
  }
  return Where;
}

size_t LineIndex::offsetOf(Position Where) const {
  if (Where.Line >= Starts.size())
    return Text.size();
  StringRef Line = lineText(Where.Line);
  size_t Column = 0;
  for (uint64_t Counted = 0; Column < Line.size();) {
    size_t Bytes = firstCharacter(Line.substr(Column));
    Counted += unitsOf(Bytes, Units);
    if (Counted > Where.Character)
      break;
    Column += Bytes;
  }
  return Starts[Where.Line] + Column;
}

Range LineIndex::wordAt(size_t Offset) const {
  StringRef Rest = Text.substr(Offset);
  size_t Size =
      Rest.take_while([](char Next) { return isAlnum(Next) || Next == '_'; })
          .size();
  if (!Size && !Rest.empty() && !StringRef("\r\n").contains(Rest.front()))
    Size = firstCharacter(Rest);
  return rangeOf(Offset, Offset + Size);
}

Range LineIndex::codeOfLine(uint64_t Line) const {
  Line = std::min<uint64_t>(Line, Starts.size() - 1);
  StringRef All = lineText(Line);
  size_t End = Starts[Line] + All.size();
  return rangeOf(End - All.ltrim().size(), End);
}

} // namespace cuport::lsp
