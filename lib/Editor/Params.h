#pragma once

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace cuport::lsp {

/// The field of \p Outer that a path such as "textDocument.uri" names. It is
/// JSON's null if there is none.
inline const llvm::json::Value &fieldOf(const llvm::json::Value &Outer,
                                        llvm::StringRef Path) {
  static const llvm::json::Value Null = nullptr;
  const llvm::json::Value *Inner = &Outer;
  for (; Inner && !Path.empty(); Path = Path.split('.').second) {
    const llvm::json::Object *Fields = Inner->getAsObject();
    Inner = Fields ? Fields->get(Path.split('.').first) : nullptr;
  }
  return Inner ? *Inner : Null;
}

/// The items of that field, if it is an array.
inline llvm::ArrayRef<llvm::json::Value> itemsOf(const llvm::json::Value &Outer,
                                                 llvm::StringRef Path) {
  const llvm::json::Array *Items = fieldOf(Outer, Path).getAsArray();
  return Items ? llvm::ArrayRef(Items->data(), Items->size())
               : llvm::ArrayRef<llvm::json::Value>();
}

/// Reads that field, or says what is wrong with it.
template <typename T>
llvm::Error readField(const llvm::json::Value &Outer, llvm::StringRef Path,
                      T &Result) {
  llvm::json::Path::Root Where(Path);
  if (fromJSON(fieldOf(Outer, Path), Result, Where))
    return llvm::Error::success();
  return Where.getError();
}

/// The same for several: a path, where to put it, the next path, and so on.
template <typename T, typename... More>
llvm::Error readField(const llvm::json::Value &Outer, llvm::StringRef Path,
                      T &Result, llvm::StringRef NextPath, More &&...Rest) {
  if (llvm::Error Fault = readField(Outer, Path, Result))
    return Fault;
  return readField(Outer, NextPath, std::forward<More>(Rest)...);
}

} // namespace cuport::lsp
