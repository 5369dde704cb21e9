#include "Report/SourceTexts.h"

#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace cuport {

SourceTexts::SourceTexts(const Overlay &Unsaved) {
  for (const auto &File : Unsaved)
    Texts[File.first().str()] = File.second;
}

StringRef SourceTexts::textOf(const std::string &File) {
  auto [Known, IsNew] = Texts.try_emplace(File);
  if (IsNew)
    Known->second = expectedToOptional(readFile(File)).value_or("");
  return Known->second;
}

StringRef SourceTexts::lineAt(const Place &Where) {
  StringRef Text = textOf(Where.File);
  return Text.substr(Text.rfind('\n', Where.Offset) + 1)
      .take_until([](char Next) { return Next == '\n' || Next == '\r'; });
}

/// A byte that is not UTF-8 counts as one character, as it is in Latin-1.
static unsigned countCharacters(StringRef Text) {
  unsigned Count = 0;
  for (const UTF8 *Next = Text.bytes_begin(); Next < Text.bytes_end(); ++Count)
    Next += isLegalUTF8Sequence(Next, Text.bytes_end())
                ? getNumBytesForUTF8(*Next)
                : 1;
  return Count;
}

TextPosition SourceTexts::positionOf(const std::string &File, unsigned Offset) {
  StringRef Before = textOf(File).take_front(Offset);
  Before.consume_front(ByteOrderMark);
  return {unsigned(Before.count('\n') + 1),
          countCharacters(Before.substr(Before.rfind('\n') + 1)) + 1};
}

} // namespace cuport
