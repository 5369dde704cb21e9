#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace cuport::lsp {

/// The file: URI of an absolute path.
std::string uriOfPath(llvm::StringRef Path);

/// The absolute path that \p Uri names; none unless it is a local file's.
std::optional<std::string> pathOfUri(llvm::StringRef Uri);

} // namespace cuport::lsp
