#pragma once

#include "Verify/Build.h"
#include "Verify/CompilerInputs.h"

namespace cuport {

/// What came of real compiles in earlier runs, for one state of the files. Safe
/// to use from several threads.
class CompileMemory {
public:
  /// With an empty \p Folder it remembers nothing.
  explicit CompileMemory(llvm::StringRef Folder);
  ~CompileMemory();

  /// What \p Compile gives, or gave when nothing that it depends on was
  /// different. It must carry out \p Run, with the variables that it is handed
  /// as well. \p Purpose stands for all else that it does.
  Build recall(const CompilerRun &Run, llvm::StringRef Purpose,
               llvm::function_ref<Build(const Words &Variables)> Compile);

private:
  struct Shelf;
  std::unique_ptr<Shelf> Kept;
};

} // namespace cuport
