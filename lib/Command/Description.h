#pragma once

#include "Command/Argument.h"
#include "Toolchain/Architecture.h"

#include "llvm/ADT/ArrayRef.h"

#include <map>
#include <set>

namespace cuport {

enum class Language { Other, C, Cxx, Cuda };

/// What a command produces. Of two that it names, the later here wins.
enum class Product { Program, Object, Cubin, Ptx, Preprocessed, Other };

/// How device code computes. What the command leaves to its compiler's default
/// is unset.
struct DeviceMath {
  /// sinf becomes __sinf, and so on.
  bool FastIntrinsics = false;
  std::optional<bool> FlushToZero, PreciseDivision, PreciseSqrt, FuseMultiply;
};

/// A compile command: first as it was written, and then what it means in no one
/// compiler's terms.
struct Description {
  OptionStyle Written = OptionStyle::Gcc;
  /// The compiler as the command names it, after any launcher.
  std::string Program;
  /// Where it runs, after any `cd`.
  std::string Directory;
  /// The NAME=VALUE words before the program.
  Words Variables;
  /// Every word after the program.
  std::vector<Argument> Arguments;

  Words Inputs;
  Product Makes = Product::Program;
  Language Source = Language::Other;

  std::vector<PreprocessorOption> Preprocessor;
  /// Such as "c++17"; empty for the default.
  std::string Standard;
  /// What follows -O; empty for the default. With nvcc, for host code only.
  std::string Optimization;
  bool DeviceDebug = false;
  /// The virtual ones that it names, for each of which the source is compiled.
  std::vector<Architecture> Architectures;
  /// "all", "all-major" or "native", which name none in particular; or empty.
  std::string ArchitectureGroup;
  /// Whether it has an option that names either.
  bool ChoosesArchitecture = false;
  DeviceMath Math;
  bool HostFastMath = false;
  bool Relocatable = false;
  bool PerThreadStream = false;

  /// nvcc's -ccbin.
  std::string HostProgram;
  /// clang's --cuda-path; absolute.
  std::string CudaPath;
  /// Flags that change a program's meaning: those that gcc and clang share, and
  /// clang's own.
  Words HostFlags, ClangFlags;
  /// nvcc's own options of that kind, by long name, with their values.
  std::map<std::string, std::string> NvccSettings;

  /// Options that no compiler is known to have.
  Words Unknown;
  /// nvcc's options in clang's command, or clang's in nvcc's. Their meaning is
  /// kept all the same.
  std::vector<Argument> Misplaced;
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
/// style.
llvm::Expected<Description> describe(llvm::ArrayRef<std::string> Command,
                                     llvm::StringRef File,
                                     llvm::StringRef Directory,
                                     llvm::ArrayRef<std::string> Extra = {});

/// The code that \p Command names: machine code as sm_80, and PTX as
/// compute_80.
std::set<std::string> deviceCodeOf(const Description &Command);

/// The architectures that \p Chain would compile \p Command for, whether or not
/// it can: those named, those of a group, or else the default of the command's
/// own compiler.
std::vector<Architecture> architecturesFor(const Description &Command,
                                           const Toolchain &Chain);

/// The compiler for flags that come without one: clang++ when they hold one of
/// its own CUDA options, else nvcc.
std::string compilerForFlags(llvm::ArrayRef<std::string> Flags);

/// The language that a file's name implies.
Language languageOfName(llvm::StringRef File);

} // namespace cuport
