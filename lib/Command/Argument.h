#pragma once

#include "Command/NvccOptions.h"
#include "Command/Words.h"

namespace cuport {

/// Whose options a command is written in.
enum class OptionStyle { Nvcc, Clang, Gcc };

/// Who a word is addressed to. Compiler is gcc or clang as the command's own
/// program, and Either is for flags that come without a program.
enum class Recipient { Nvcc, HostOfNvcc, Compiler, Either };

/// An option that every compiler has, in gcc's spelling: -D, -U, -I, -isystem,
/// -iquote, -idirafter, -include or -imacros. Folders are absolute.
struct PreprocessorOption {
  std::string Name, Value;

  bool namesFolder() const {
    return Name == "-I" || Name == "-isystem" || Name == "-iquote" ||
           Name == "-idirafter";
  }
  bool operator==(const PreprocessorOption &Other) const {
    return Name == Other.Name && Value == Other.Value;
  }
};

/// One input of a command, or one option with its value.
struct Argument {
  /// As it was written.
  Words Spelling;
  Purpose Role = Purpose::Other;
  Recipient For = Recipient::Compiler;
  /// Its row, if it is one of nvcc's options, and the value that it was given.
  const NvccOption *Nvcc = nullptr;
  std::string Value;
  /// Whether it is from cuport's own command line, and not from the build.
  bool IsAdded = false;
  /// Whether it is nvcc's in clang's command, or clang's in nvcc's.
  bool IsMisplaced = false;
  /// The macros, folders and headers that it names.
  std::vector<PreprocessorOption> Preprocessor;
  /// What a Container holds.
  std::vector<Argument> Parts;
};

} // namespace cuport
