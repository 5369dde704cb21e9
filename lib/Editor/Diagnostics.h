#pragma once

#include "Editor/Documents.h"
#include "Editor/Engine.h"

namespace cuport::lsp {

/// A finding in an open text, as far as hover and code actions need it.
struct Mark {
  Range Span;
  std::string Check, Message;
  bool IsUnsafe = false;
  /// Its keyOfFix(), or empty if it has no fix that applies to this text.
  std::string Key;
  /// Its place among the diagnostics.
  uint64_t Index = 0;
};

/// A report in the editor's terms. It goes from the process that made it
/// to the server as JSON, in which files are the URIs of their real paths.
struct Diagnostics {
  /// For the text that was examined. Every error stands here, wherever it is,
  /// so that the text does not pass for clean.
  std::vector<llvm::json::Value> Own;
  std::vector<Mark> Marks;
  /// The findings in its headers and build files.
  std::map<std::string, std::vector<llvm::json::Value>> Elsewhere;
  std::vector<std::string> Inputs, Warnings;
  bool HasErrors = false, IsComplete = true;
};

llvm::json::Value toJSON(const Mark &Found);
llvm::json::Value toJSON(const Diagnostics &All);
bool fromJSON(const llvm::json::Value &Value, Mark &Found,
              llvm::json::Path Path);
bool fromJSON(const llvm::json::Value &Value, Diagnostics &All,
              llvm::json::Path Path);

/// \p Done is of \p Subject. An editor that cannot show related places gets the
/// notes in the message.
Diagnostics diagnose(const FileReport &Done, const Document &Subject,
                     const Documents &Open, bool HasRelatedPlaces);

/// For an analysis of \p Subject that gave no result.
Diagnostics diagnoseFailure(llvm::StringRef Message, const Document &Subject,
                            const Documents &Open);

/// Finds a finding again in another analysis of the same text.
std::string keyOfFix(const Finding &Found, const Place &Origin);

} // namespace cuport::lsp
