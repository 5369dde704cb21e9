#include "Editor/Uri.h"

#include "Report/PercentEncoding.h"

using namespace llvm;

namespace cuport::lsp {

std::string uriOfPath(StringRef Path) {
  return "file://" + percentEncoded(Path, [](char Next) {
           return isAlnum(Next) || StringRef("/-._~").contains(Next);
         });
}

std::optional<std::string> pathOfUri(StringRef Uri) {
  if (!Uri.consume_front_insensitive("file:"))
    return std::nullopt;
  if (Uri.consume_front("//"))
    Uri.consume_front_insensitive("localhost");
  if (!Uri.starts_with("/"))
    return std::nullopt;
  std::string Path;
  for (size_t I = 0; I < Uri.size(); ++I) {
    uint8_t Byte = 0;
    bool IsEscape = Uri[I] == '%' && I + 2 < Uri.size() &&
                    tryGetHexFromNibbles(Uri[I + 1], Uri[I + 2], Byte);
    Path += IsEscape ? char(Byte) : Uri[I];
    I += IsEscape ? 2 : 0;
  }
  return StringRef(Path).contains('\0') ? std::nullopt : std::optional(Path);
}

} // namespace cuport::lsp
