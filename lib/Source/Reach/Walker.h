#pragma once

#include "Source/Reach/Reach.h"

#include "llvm/ADT/DenseSet.h"

namespace cuport {

struct Inclusion;

/// Fills in a Reach: one pass over the directives, for all variants at once.
class Reach::Walker {
public:
  explicit Walker(Reach &Result);
  void run();

private:
  /// Variants on their way through the directives.
  struct Party {
    VariantMask Members;
    /// Those that passed a test which could not be evaluated.
    VariantMask Doubtful;
  };
  struct Conditional {
    Party Outside, Waiting;
    bool HasSwitch = false;
  };

  void walk(const LexedFile &File, Party Inside);
  Party enter(const Directive &Test, const LexedFile &File, Conditional &Open);
  void follow(const Directive &Line, const Party &Inside);
  void include(const Directive &Line, Party Inside);

  Reach &Result;
  const Unit &U;
  /// What the parse made of each #include, by its #.
  llvm::DenseMap<clang::SourceLocation, const Inclusion *> Inclusions;
  llvm::DenseMap<const Directive *, clang::FileID> EnteredBy;
  llvm::DenseMap<const clang::FileEntry *, clang::FileID> FirstEntry;
  /// Who has read each header.
  llvm::DenseMap<const clang::FileEntry *, VariantMask> Readers;
  llvm::DenseSet<clang::FileID> Unparsed;
};

} // namespace cuport
