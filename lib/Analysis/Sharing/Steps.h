#pragma once

#include "Analysis/Sharing/Opening.h"
#include "Analysis/Task.h"
#include "Basic/Files.h"

namespace cuport {

/// Directives that a file reaches before any code of its own, in a form that
/// can be read ahead of the file.
struct Step {
  enum class Kind {
    Include,
    /// Of a header of the user's that its next #include would read again.
    UnguardedInclude,
    /// A conditional with includes in it.
    Conditional,
    /// Directives that include nothing.
    Macros
  };

  Kind Is = Kind::Include;
  /// Equal for the steps of any files that do the same.
  std::string Text;
  /// For an include, the header, if it is the user's.
  std::string Header;
  /// Whether it includes from a library's folder, such as <cub/cub.cuh>.
  bool IsOfPackage = false;
  /// From the source file down.
  std::vector<std::string> Includers;
  /// For Kind::Macros, those that it names.
  std::vector<std::string> Names;
  /// In a prelude: the header whose own step will do this one too, if any.
  std::string LeftTo;
  /// Whether an unguarded header is known to be included again.
  bool IsRepeated = false;
};

inline auto fieldsOf(Step &S) {
  return std::tie(S.Is, S.Text, S.Header, S.Includers, S.LeftTo);
}

/// Finds the steps of tasks, and reads each file once for all.
class StepScanner {
public:
  explicit StepScanner(const Overlay &Texts) : Texts(Texts) {}

  /// In the order that they are completed, so a header follows the steps that
  /// it starts with. The last one includes something.
  std::vector<Step> scan(const Task &Job);

private:
  struct Walk;
  struct Target {
    /// With its quotes or brackets, in a form that works from any folder.
    std::string Operand;
    /// Empty for a library's.
    std::string Header;

    bool isOfPackage() const {
      return Header.empty() && llvm::StringRef(Operand).contains('/');
    }
  };

  const Opening &openingOf(const std::string &Path);
  Target resolve(const std::string &Written, const Walk &State) const;
  /// Each returns whether the steps stand for all that it was given.
  bool descend(const std::string &Path, Walk &State);
  bool addInclude(const std::string &Written, Walk &State);
  bool addDirectives(llvm::ArrayRef<Opening::Line> Lines, Walk &State);

  const Overlay &Texts;
  std::map<std::string, Opening> Openings;
};

} // namespace cuport
