#pragma once

#include "Build/BuildTree.h"

namespace cuport {

/// Bytes of a file, from Begin up to End.
struct Span {
  size_t Begin = 0, End = 0;

  size_t size() const { return End - Begin; }
  bool contains(Span Inner) const {
    return Begin <= Inner.Begin && Inner.End <= End;
  }
};

/// A build file, divided into statements. Nothing in it is evaluated.
class Script {
public:
  Script(std::string Path, const BuildFile &File);

  const std::string Path;
  const Syntax Language;
  const std::string Text;

  /// The text with blanks in place of its comments.
  llvm::StringRef code() const { return Code; }
  llvm::StringRef code(Span Part) const {
    return code().slice(Part.Begin, Part.End);
  }
  /// \p Part must point into code().
  Span spanOf(llvm::StringRef Part) const {
    return {size_t(Part.begin() - Code.data()),
            size_t(Part.end() - Code.data())};
  }

  /// Each is whole lines, with the last line's end.
  llvm::ArrayRef<Span> statements() const { return Statements; }
  /// The whole statements that \p Part touches.
  Span statementsAround(Span Part) const;
  llvm::StringRef indentOf(Span Statement) const;
  /// Whether it only tests or prints, or opens a block.
  bool isInert(Span Statement) const;

private:
  std::string Code;
  std::vector<Span> Statements;
};

} // namespace cuport
