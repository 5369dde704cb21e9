#include "Doctor/ClangAnswers.h"

#include "Basic/Paths.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static std::string keyOf(ArrayRef<std::string> Command) {
  return digestOf(ownClangIdentity() + '\0' + realPath(".") + '\0' +
                  join(Command, StringRef("\0", 1)));
}

ClangAnswers::ClangAnswers(StringRef Folder) {
  if (!Folder.empty())
    Kept.emplace(Folder);
}

// An entry is 'Y' or 'N', and then the record of the probes.
std::optional<bool> ClangAnswers::known(ArrayRef<std::string> Command) {
  std::string Key = keyOf(Command);
  if (auto Found = Answers.find(Key); Found != Answers.end())
    return Found->second;
  std::string Entry = Kept ? Kept->read(Key).value_or("") : "";
  if (Entry.empty() || !Validator.holds(StringRef(Entry).drop_front()))
    return std::nullopt;
  return Answers[Key] = Entry.front() == 'Y';
}

bool ClangAnswers::ask(ArrayRef<std::string> Command,
                       function_ref<bool(const OwnClangRun &)> Judge) {
  if (std::optional<bool> Answer = known(Command))
    return *Answer;
  OwnClangRun Run = runOwnClang(Command);
  std::string Key = keyOf(Command);
  bool Answer = Answers[Key] = Judge(Run);
  if (Kept && !Run.Probes.empty())
    Kept->write(Key, (Answer ? 'Y' : 'N') + Run.Probes);
  return Answer;
}

} // namespace cuport
