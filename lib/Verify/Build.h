#pragma once

#include "Basic/Error.h"
#include "Verify/PtxDigests.h"

namespace cuport {

/// What came of one compile command.
struct Build {
  /// From best to worst. LostCode is a failure that nvcc only warns about.
  enum class State { Built, LostCode, Failed, Unfinished };

  State Result = State::Unfinished;
  /// The first error, or why the compiler gave no answer.
  Problem Fault;
  /// Of a failed build, every error in order, with real paths. One that has no
  /// place stands at line 0 of the source file.
  std::vector<Problem> Errors;
  /// Of all architectures. Only on request, for a command that makes PTX.
  std::optional<PtxDigests> Code;
  /// Only on request, for a command that makes an object file.
  std::optional<PtxDigests> HostCode = {};
  /// Whether the command and its files alone led to this, and not the state of
  /// the machine.
  bool IsRepeatable = false;

  bool built() const { return Result == State::Built; }
  bool compiled() const { return Result <= State::LostCode; }
  bool unfinished() const { return Result == State::Unfinished; }
};

} // namespace cuport
