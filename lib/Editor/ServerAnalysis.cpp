// The part of Server that decides what runs when, and publishes the results.

#include "Editor/Server.h"

#include "Basic/Json.h"
#include "Editor/Params.h"
#include "Editor/Uri.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace std::chrono_literals;
using json::Array;
using json::Object;

namespace cuport::lsp {

/// An analysis starts when typing has paused for this long.
static constexpr auto Pause = 150ms;
static constexpr auto Tick = 100ms;
/// Shorter work is not worth a progress report.
static constexpr auto Noticeable = 1s;

void Server::textChanged(const std::string &Path) {
  // What the child reads is known only when it is done.
  stop();
  refuseRequests(Code::ContentModified, "the text has changed",
                 [&](const Request &Asked) {
                   return Open.all().at(Asked.Uri).Path == Path;
                 });
  std::string File = uriOfPath(Path);
  for (auto &[Uri, Known] : Analyses) {
    // An error may come of a file that was not found, and so not read.
    if (Open.all().at(Uri).Path == Path || Known.Latest.HasErrors ||
        is_contained(Known.Latest.Inputs, File))
      Known.IsCurrent = false;
    Known.Latest.Elsewhere.erase(File);
  }
}

void Server::checkAllAgain() {
  stop();
  for (auto &[Uri, Known] : Analyses)
    Known.IsCurrent = false;
}

std::optional<Server::Errand> Server::mostWanted() const {
  if (IsShutDown)
    return std::nullopt;
  if (!Requests.empty()) {
    const Request &First = Requests.front();
    return Errand{First.Uri, First.Actions ? std::optional<Value>(First.Id)
                                           : std::nullopt};
  }
  // A header's first look is enough until every other text has had one.
  auto Urgency = [&](const Document &Each) {
    return std::pair(!Analyses.at(Each.Uri).IsCurrent, Each.Revision);
  };
  const Document *Best = nullptr;
  for (const auto &[Uri, Each] : Open.all())
    if (Analyses.at(Uri).isDue() && (!Best || Urgency(*Best) < Urgency(Each)))
      Best = &Each;
  return Best ? std::optional(Errand{Best->Uri, std::nullopt}) : std::nullopt;
}

int Server::schedule() {
  listActions();
  std::optional<Errand> Wanted = mostWanted();
  if (Child && !(Wanted == Running))
    stop();
  if (!Wanted)
    return -1;
  if (!Child) {
    auto Left = std::chrono::ceil<std::chrono::milliseconds>(
        LastChange + Pause - Clock::now());
    if (Requests.empty() && Left > 0ms)
      return Left.count();
    start(*Wanted);
  }
  if (Editor.Progress && Progress.empty() &&
      Clock::now() > Started + Noticeable) {
    Progress = "cuport-" + utostr(Questions);
    ask("window/workDoneProgress/create", Object{{"token", Progress}});
    Object Begin{{"kind", "begin"},
                 {"title", Running.RequestId ? "trying fixes" : "checking"}};
    notify("$/progress",
           Object{{"token", Progress}, {"value", std::move(Begin)}});
  }
  return Tick.count();
}

void Server::start(const Errand &Next) {
  Running = Next;
  Started = Clock::now();
  const Document &Subject = Open.all().at(Next.Uri);
  auto Work = [&](Background::Sender Send) {
    std::string Folder = Open.folderOf(Subject);
    if (std::error_code Failure = sys::fs::set_current_path(Folder))
      Send(Object{{"failure", jsonText("cannot enter " + Folder + ": " +
                                       Failure.message())}});
    else if (Subject.IsLost)
      Send(Object{{"failure", "the editor sent a change that could not be "
                              "read; close this file and open it again"}});
    else if (Next.RequestId)
      tryFixes(Requests.front(), Send);
    else
      examine(Subject, Send);
  };
  Child.emplace(Work, ArrayRef<int>{In, Out});
}

void Server::stop() {
  Child.reset();
  if (!Progress.empty())
    notify("$/progress", Object{{"token", std::exchange(Progress, "")},
                                {"value", Object{{"kind", "end"}}}});
}

void Server::examine(const Document &Subject, Background::Sender Send) {
  for (bool IsDone = false; !IsDone;) {
    Overlay Unsaved = Open.unsaved(Subject);
    Commands.check(Subject.Path, Unsaved, [&](const FileReport &Done) {
      // Another program may have written the file meanwhile.
      IsDone = Unsaved.contains(Subject.Path) || !Subject.differsFromDisk();
      if (IsDone)
        Send(diagnose(Done, Subject, Open, Editor.RelatedPlaces));
    });
  }
}

void Server::collect() {
  if (!Child)
    return;
  const Document &Subject = Open.all().at(Running.Uri);
  std::string Failure;
  for (const Value &Message : Child->receive()) {
    if (const Array *Outcomes = Message.getAsArray()) {
      stop();
      return finishRequest(*Outcomes);
    }
    Diagnostics Result;
    if (errorToBool(readField(Message, "", Result))) {
      Failure = fieldOf(Message, "failure").getAsString().value_or("");
      continue;
    }
    accept(Subject, std::move(Result));
    if (!Analyses.at(Subject.Uri).isDue())
      return stop();
  }
  if (Failure.empty() && Child->fate().empty())
    return;
  if (Failure.empty())
    Failure = "the analysis " + Child->fate();
  stop();
  if (Running.RequestId)
    refuseRequests(Code::RequestFailed, Failure, [&](const Request &Asked) {
      return Asked.Id == *Running.RequestId;
    });
  else
    accept(Subject, diagnoseFailure(Failure, Subject, Open));
}

void Server::accept(const Document &Subject, Diagnostics Result) {
  for (const std::string &Warning : Result.Warnings)
    if (Warned.insert(Warning).second)
      tell("window/showMessage", Importance::Warning, Warning);
  notify("textDocument/publishDiagnostics",
         Object{{"uri", Subject.Uri},
                {"version", Subject.Version},
                {"diagnostics", Result.Own}});
  Analyses[Subject.Uri] = {std::move(Result), Subject.Revision, true};
  publishClosedFiles();
}

/// A file that is open has an analysis of its own, through every includer.
void Server::publishClosedFiles() {
  std::map<std::string, Array> Now;
  for (const auto &[Uri, Known] : Analyses)
    for (const auto &[File, Items] : Known.Latest.Elsewhere) {
      std::string Path = pathOfUri(File).value_or("");
      if (Open.at(Path))
        continue;
      Array &All = Now[Open.uriOf(Path)];
      for (const Value &Item : Items)
        if (!is_contained(All, Item))
          All.push_back(Item);
    }
  auto Publish = [&](const std::string &Uri, Array Items) {
    notify("textDocument/publishDiagnostics",
           Object{{"uri", Uri}, {"diagnostics", std::move(Items)}});
  };
  for (const auto &[Uri, Items] : OfClosedFiles)
    if (!Now.count(Uri) && !Open.find(Uri))
      Publish(Uri, {});
  for (const auto &[Uri, Items] : Now)
    if (auto Old = OfClosedFiles.find(Uri);
        Old == OfClosedFiles.end() || Old->second != Items)
      Publish(Uri, Items);
  OfClosedFiles = std::move(Now);
}

} // namespace cuport::lsp
