#pragma once

// A stage is a process that has parsed a prelude, and waits. For each request
// it forks, and the child goes on from there with all that clang has learned.

#include "Analysis/Sharing/Steps.h"
#include "Analysis/VariantFields.h"

namespace cuport {

/// What may differ between the tasks that share a stage, if its headers have
/// not read it.
struct Circumstances {
  std::string Directory;
  Variant View;
  /// The directives that the command's -D and -U amount to, by macro.
  std::map<std::string, std::string> Macros;
};

inline auto fieldsOf(Circumstances &C) {
  return std::tie(C.Directory, C.View, C.Macros);
}

struct StageRequest {
  enum class Kind {
    // These fork, and the child answers on the channel that is enclosed.
    /// Read Steps, and become a stage.
    Extend,
    /// Instantiate the libraries' templates, and become a stage.
    Settle,
    /// Analyse File. Steps are its own for those of the prelude.
    Run,

    /// Use Texts for the later requests on this channel.
    UseTexts,
    /// Read the source tree under the root File again.
    RereadTree,
    /// Answer with the Knowledge of the name File.
    Ask,
    /// Answer with the StageRecords.
    TellRecords,
    /// Stay for Seconds after the last use, while the folder File does.
    Reside,
    /// Give up the slot, and end with the last channel.
    Leave
  };

  Kind Wants = Kind::Run;
  std::string File = {};
  Circumstances Given = {};
  std::vector<Step> Steps = {};
  std::vector<std::pair<std::string, std::string>> Texts = {};
  /// Limits, with 0 for none.
  unsigned Seconds = 0, Megabytes = 0;
};

inline auto fieldsOf(StageRequest &R) {
  return std::tie(R.Wants, R.File, R.Given, R.Steps, R.Texts, R.Seconds,
                  R.Megabytes);
}

/// What a prelude had to do with a name.
struct Knowledge {
  /// Nothing, the command included, has spelled it.
  bool IsNew = false;
  /// The command defines it, and nothing has expanded or tested it.
  bool IsIdleMacro = false;
  /// A file of the user's spells it, or uses a macro that does.
  bool IsSeenByUser = true;
};

inline auto fieldsOf(Knowledge &K) {
  return std::tie(K.IsNew, K.IsIdleMacro, K.IsSeenByUser);
}

/// How a stage introduces itself, when it is ready and to each new channel.
struct StageFacts {
  /// Equal for tasks that differ only in their file and Circumstances.
  std::string Base;
  /// Those of the last task that it was extended for.
  Circumstances Given;
  std::vector<Step> Steps;
  bool HasReadRelativePath = false;
  bool IsSettled = false;
  size_t FilesRead = 0, PendingTemplates = 0;

  /// Tells stages apart.
  uint64_t Number = 0;
  int Process = 0;
  /// Its share of the memory that it has in common with others.
  uint64_t Bytes = 0;
  uint64_t IdleMilliseconds = 0;
};

inline auto fieldsOf(StageFacts &F) {
  return std::tie(F.Base, F.Given, F.Steps, F.HasReadRelativePath, F.IsSettled,
                  F.FilesRead, F.PendingTemplates, F.Number, F.Process, F.Bytes,
                  F.IdleMilliseconds);
}

/// Both are for a ProbeValidator.
struct StageRecords {
  std::string Probes, Identities;
};

inline auto fieldsOf(StageRecords &R) {
  return std::tie(R.Probes, R.Identities);
}

/// The first message on the channel of a child.
struct Answer {
  enum class Kind {
    /// Bytes is a TaskResult.
    Result,
    /// Bytes is the StageFacts.
    Ready,
    /// The file alone might have given something else.
    Unsuited,
    /// The same, for the templates that were instantiated early.
    SettledTooEarly,
    /// From the parent: the child has ended, with WaitStatus.
    Ended
  };

  Kind Is = Kind::Ended;
  std::string Bytes = {};
  int WaitStatus = 0;
};

inline auto fieldsOf(Answer &A) {
  return std::tie(A.Is, A.Bytes, A.WaitStatus);
}

} // namespace cuport
