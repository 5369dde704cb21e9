#pragma once

#include "Basic/Store.h"
#include "Command/Invocation.h"

#include <map>
#include <mutex>

namespace cuport {

/// One run of a real compiler on one file.
struct CompilerRun {
  Invocation Call;
  bool ByNvcc = false;
  /// As it stands in the command.
  std::string Source;
  std::string Directory;
  /// A folder of this run's own, for all that it writes.
  std::string Scratch;
  /// 0 for no limit.
  unsigned Seconds = 0;

  /// The command, its variables and its folder, with nothing that changes from
  /// one scratch folder to the next.
  std::string describe() const;
};

/// What a compiler makes of a command, whatever the source file says.
struct CompilerSetup {
  /// Of the steps that it would run, their programs and libraries, the files
  /// that their options name, and the environment.
  std::string Digest;
  /// Where it looks for headers.
  Words Folders;
  /// The options of its steps, in which a header may be named.
  Words Options;
};

/// Asks compilers for their setups, which takes them some hundredths of a
/// second. Safe to use from several threads.
class CompilerSetups {
public:
  /// \p Digests keeps the digests of large programs between runs.
  explicit CompilerSetups(Store &Digests) : Digests(Digests) {}

  /// Null if the compiler does not tell, or if the outcome would depend on
  /// more, such as the GPU or a precompiled header.
  const CompilerSetup *of(const CompilerRun &Run);

private:
  std::optional<CompilerSetup> ask(const CompilerRun &Run);
  std::string digestOfProgram(const std::string &Path);
  std::string digestOfFile(const std::string &Path);

  template <typename T> struct Once {
    std::once_flag Flag;
    T Value;
  };
  /// Threads that want the same value wait for the first.
  template <typename T, typename Function>
  const T &once(std::map<std::string, Once<T>> &Known, const std::string &Key,
                Function Compute) {
    std::unique_lock Lock(Guard);
    Once<T> &Slot = Known[Key];
    Lock.unlock();
    std::call_once(Slot.Flag, [&] { Slot.Value = Compute(); });
    return Slot.Value;
  }

  Store &Digests;
  std::mutex Guard;
  std::map<std::string, Once<std::optional<CompilerSetup>>> Setups;
  std::map<std::string, Once<std::string>> Programs;
};

} // namespace cuport
