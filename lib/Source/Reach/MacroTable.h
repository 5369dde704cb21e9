#pragma once

#include "Source/Reach/Conditions.h"
#include "Toolchain/PredefinedMacros.h"

#include "clang/Basic/FileEntry.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace cuport {

class Unit;

/// A bit for each of a unit's variants.
using VariantMask = llvm::BitVector;

inline VariantMask operator&(VariantMask Left, const VariantMask &Right) {
  Left &= Right;
  return Left;
}

inline VariantMask without(VariantMask Left, const VariantMask &Right) {
  Left.reset(Right);
  return Left;
}

/// What a test gives for some variants.
struct TestReading {
  struct Name : Word {
    /// By `defined`, and not for its value.
    bool IsAskedAbout = false;
  };

  /// The variants for which every macro that is read has the same definition.
  VariantMask Alike;
  ConditionValue Value;
  /// It hangs on a macro that the build would set anew for their toolkit.
  bool IsUpToBuild = false;
  /// Each identifier that is read, in the test or in a macro that it uses.
  std::vector<Name> Names;
};

/// The macros of all of a unit's variants at once. Variants that agree share a
/// definition, so that a test is evaluated once for each answer it can have.
class MacroTable {
public:
  MacroTable(const Unit &U, llvm::ArrayRef<Variant> Variants);

  /// Follows a #define or #undef that \p Who reach, \p Doubtful of them only
  /// perhaps.
  void follow(const Directive &Line, const VariantMask &Who,
              const VariantMask &Doubtful);
  void push(llvm::StringRef Name);
  void pop(llvm::StringRef Name, const VariantMask &Who);

  struct Question {
    llvm::ArrayRef<Word> Test;
    clang::SourceLocation At;
    size_t VariantIndex = 0;
    /// If set, the value of __CUDA_ARCH__, where 0 leaves it undefined.
    std::optional<unsigned> Arch = {};
    /// In C++ code, a name that is no macro is not 0.
    bool IsCode = false;
  };
  TestReading read(const Question &Asked) const;

  /// The header that the operands of an #include at \p At name.
  clang::OptionalFileEntryRef findHeader(llvm::ArrayRef<Word> Operands,
                                         clang::SourceLocation At) const;

  VariantMask maskOf(llvm::function_ref<bool(const Variant &)> Test) const;

private:
  class Reader;
  enum class State { Undefined, Defined, Unknown, UpToBuild };
  struct Binding {
    VariantMask Who;
    State Is = State::Undefined;
    Macro Definition = {};
  };
  using Bindings = std::vector<Binding>;

  void bind(llvm::StringRef Name, Binding New);
  const Bindings &bindingsOf(const PredefinedMacro &Row) const;

  const Unit &U;
  llvm::ArrayRef<Variant> Variants;
  /// From the user's directives. Other variants have the system's definition.
  llvm::StringMap<Bindings> Users;
  llvm::StringMap<std::vector<Bindings>> Pushed;
  llvm::StringSet<> DefinedByUser;
  mutable llvm::StringMap<Bindings> Predefined;
  VariantMask HaveClang, HaveOwnMajor;
};

} // namespace cuport
