#include "Exec/Notes.h"

#include "Basic/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuport {

static std::string fileFor(StringRef Folder, StringRef Kind, StringRef Key) {
  return (Folder + "/" + Kind + "-" + utohexstr(hashOf(Key))).str();
}

/// The texts of the notes of one kind, sorted.
static Words textsOf(StringRef Folder, StringRef Kind) {
  Words Texts;
  std::error_code Code;
  for (sys::fs::directory_iterator File(Folder, Code), End;
       !Code && File != End; File.increment(Code))
    if (sys::path::filename(File->path()).starts_with(Kind))
      if (auto Text = expectedToOptional(readFile(File->path())))
        Texts.push_back(std::move(*Text));
  sort(Texts);
  return Texts;
}

void BuildNotes::warn(const Twine &Message) const {
  std::string Text = Message.str();
  if (Folder.empty())
    errs() << "cuport-nvcc: warning: " + Text + "\n";
  else
    consumeError(writeFile(fileFor(Folder, "warning", Text), Text));
}

Words BuildNotes::warnings() const { return textsOf(Folder, "warning"); }

bool BuildNotes::remember(StringRef Question, function_ref<bool()> Ask) const {
  if (Folder.empty())
    return Ask();
  std::string File = fileFor(Folder, "answer", Question);
  if (std::optional<std::string> Known = expectedToOptional(readFile(File)))
    return *Known == "yes";
  bool Answer = Ask();
  consumeError(writeFile(File, Answer ? "yes" : "no"));
  return Answer;
}

void BuildNotes::noteCall() const {
  if (!Folder.empty() && !wasCalled())
    consumeError(writeFile(Folder + "/called", ""));
}

bool BuildNotes::wasCalled() const {
  return sys::fs::exists(Folder + "/called");
}

void BuildNotes::addUsage(const Words &Sources, StringRef Log) const {
  std::string Text = join(Sources, " ") + "\n" + Log.str();
  consumeError(writeFile(fileFor(Folder, "usage", Text), Text));
}

std::vector<std::pair<std::string, std::string>> BuildNotes::usage() const {
  std::vector<std::pair<std::string, std::string>> All;
  for (StringRef Text : textsOf(Folder, "usage"))
    All.emplace_back(Text.split('\n'));
  return All;
}

} // namespace cuport
