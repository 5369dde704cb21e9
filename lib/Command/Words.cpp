#include "Command/Words.h"

#include "Basic/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cuport {

// LLVM's tokenizer drops backslashes between quotes, which a shell keeps.
Words splitShellWords(StringRef Text) {
  Words Result;
  bool InWord = false;
  char Quote = 0;
  for (size_t I = 0; I < Text.size(); ++I) {
    char C = Text[I];
    bool Escapes = C == '\\' && I + 1 < Text.size() && Quote != '\'' &&
                   (!Quote || StringRef("\"\\$`\n").contains(Text[I + 1]));
    if (Escapes && (Text[I + 1] == '\n' || Text[I + 1] == '\r')) {
      I += Text.substr(I + 1).starts_with("\r\n") ? 2 : 1;
      continue;
    }
    if (!Quote && isSpace(C)) {
      InWord = false;
      continue;
    }
    if (!std::exchange(InWord, true))
      Result.emplace_back();
    if (Escapes)
      Result.back() += Text[++I];
    else if (Quote && C == Quote)
      Quote = 0;
    else if (!Quote && (C == '"' || C == '\''))
      Quote = C;
    else
      Result.back() += C;
  }
  return Result;
}

std::string quoteShellWords(const Words &Command) {
  std::string Text;
  for (const std::string &Word : Command) {
    Text += Text.empty() ? "" : " ";
    bool IsPlain = !Word.empty() && all_of(Word, [](char C) {
      return isAlnum(C) || StringRef("-_=/.,:+").contains(C);
    });
    SmallVector<StringRef> Parts;
    StringRef(Word).split(Parts, '\'');
    Text += IsPlain ? Word : "'" + join(Parts, "'\\''") + "'";
  }
  return Text;
}

Words splitNvccList(StringRef List, bool Escapes) {
  Words Items(1);
  bool Quoted = false;
  for (size_t I = 0; I < List.size(); ++I) {
    if (List[I] == '"')
      Quoted = !Quoted;
    if (Escapes && List[I] == '\\' && I + 1 < List.size())
      Items.back() += List[++I];
    else if (List[I] == ',' && !Quoted)
      Items.emplace_back();
    else
      Items.back() += List[I];
  }
  erase(Items, "");
  return Items;
}

Expected<std::string> readTextFile(StringRef Path, unsigned MaxMebibytes) {
  sys::fs::file_status Status;
  if (std::error_code Code = sys::fs::status(Path, Status))
    return failure("cannot read " + Path + ": " + Code.message());
  if (!sys::fs::is_regular_file(Status))
    return failure(Path + " is not a regular file");
  if (Status.getSize() > uint64_t(MaxMebibytes) << 20)
    return failure(Path + " is larger than the limit of " +
                   Twine(MaxMebibytes) + " MiB");
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return failure("cannot read " + Path + ": " + Buffer.getError().message());
  StringRef Text = (*Buffer)->getBuffer();
  if (Text.contains('\0'))
    return failure(Path + " is UTF-16 or binary; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

} // namespace cuport
