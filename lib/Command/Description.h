#pragma once

#include "Command/Words.h"
#include "Toolchain/Architecture.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>

namespace cuport {

/// Whose options a command is written in.
enum class Dialect { Nvcc, Clang, Gcc };

enum class Language { Other, C, Cxx, Cuda };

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

/// How device code computes. What the command leaves to its compiler's default
/// is unset.
struct DeviceMath {
  /// sinf becomes __sinf, and so on.
  bool FastIntrinsics = false;
  std::optional<bool> FlushToZero, PreciseDivision, PreciseSqrt, FuseMultiply;
};

/// What a compile command means, in no one compiler's terms. It holds nothing
/// that differs between files that are built alike, but for the inputs.
struct Description {
  Dialect Written = Dialect::Gcc;
  /// The compiler as the command names it, after any launcher.
  std::string Program;
  Words Inputs;
  Language Source = Language::Other;

  std::vector<PreprocessorOption> Preprocessor;
  /// Such as "c++17"; empty for the default.
  std::string Standard;
  /// What follows -O; empty for the default. With nvcc, for host code only.
  std::string Optimization;
  bool DeviceDebug = false;
  std::vector<Architecture> Architectures;
  /// Also true for `native` and `all`, which name none in particular.
  bool ChoosesArchitecture = false;
  DeviceMath Math;
  bool HostFastMath = false;
  bool Relocatable = false;
  bool PerThreadStream = false;

  /// nvcc's -ccbin.
  std::string HostProgram;
  /// clang's --cuda-path; absolute.
  std::string CudaPath;
  /// Flags that change a program's meaning, by who understands them.
  Words HostFlags, ClangFlags, GccFlags;
  /// nvcc's own options of that kind, by long name, with their values.
  std::map<std::string, std::string> NvccSettings;

  /// Options that no compiler is known to have.
  Words Unknown;
  /// nvcc's options in clang's command, or clang's in nvcc's, each with its
  /// value. Their meaning is kept all the same.
  std::vector<Words> Misplaced;
  /// The host compiler's options that nvcc was given and will not pass on.
  Words Unforwarded;
  /// Flags that decide whether the command itself is accepted, such as -Werror.
  Words DriverFlags;
};

/// Limits on the options files of one command.
constexpr unsigned MaxOptionsFileDepth = 16, MaxOptionsFiles = 1024,
                   MaxOptionsMebibytes = 16;

/// Reads the command that compiles \p File in \p Directory. It reads options
/// files, and runs nothing. \p Extra holds flags from the user, in either
/// dialect.
llvm::Expected<Description> describe(llvm::ArrayRef<std::string> Command,
                                     llvm::StringRef File,
                                     llvm::StringRef Directory,
                                     llvm::ArrayRef<std::string> Extra = {});

/// The compiler for flags that come without one: clang++ when they hold one of
/// its own CUDA options, else nvcc.
std::string compilerForFlags(llvm::ArrayRef<std::string> Flags);

/// The language that a file's name implies.
Language languageOfName(llvm::StringRef File);

} // namespace cuport
