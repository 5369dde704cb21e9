#include "Report/Fingerprint.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

Fingerprint Fingerprint::of(const Finding &Found, StringRef Root,
                            SourceTexts &Texts) {
  StringRef Line = Texts.lineAt(Found.Where);
  Line.consume_front(ByteOrderMark);
  SmallVector<StringRef> Words;
  SplitString(Line, Words);
  return {relativePath(Found.Where.File, Root), Found.Check, join(Words, " ")};
}

std::string Fingerprint::key() const {
  std::string Key = (*jsonText(File).getAsString() + "\n" + Check + "\n").str();
  copy_if(Code, std::back_inserter(Key),
          [](char Next) { return isPrint(Next) && Next != ' '; });
  return Key;
}

} // namespace cuport
