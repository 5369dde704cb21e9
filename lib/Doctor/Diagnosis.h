#pragma once

#include "Command/Words.h"

#include "llvm/ADT/ArrayRef.h"

#include <set>

namespace cuport {

enum class Severity {
  /// It breaks the build that was given.
  Error,
  Note
};

inline Severity errorIf(bool Breaks) {
  return Breaks ? Severity::Error : Severity::Note;
}

enum class DoctorRule {
#define RULE(Id, ...) Id,
#include "Doctor/Rules.def"
#undef RULE
};

struct RuleDescription {
  llvm::StringLiteral Name, Summary, Remedy;
};

/// In the order of DoctorRule.
llvm::ArrayRef<RuleDescription> doctorRules();

/// One cause of failure, and its cure.
struct Diagnosis {
  Diagnosis(Severity Level, DoctorRule Kind, std::string Cause,
            std::string Remedy = "", Words Flags = {})
      : Level(Level), Check(doctorRules()[static_cast<size_t>(Kind)].Name),
        Cause(std::move(Cause)), Remedy(std::move(Remedy)),
        Flags(std::move(Flags)) {}

  Severity Level;
  std::string Check;
  std::string Cause;
  std::string Remedy;
  /// The flags that the remedy adds.
  Words Flags;
  /// The files whose commands have it, and their toolchains.
  std::set<std::string> Files, Affects;
};

/// Merges the diagnoses that have one cause, and puts the errors first.
std::vector<Diagnosis> groupByCause(llvm::ArrayRef<Diagnosis> All);

/// \p Flags as a person would type them in a shell.
std::string shellText(llvm::ArrayRef<std::string> Flags);

} // namespace cuport
