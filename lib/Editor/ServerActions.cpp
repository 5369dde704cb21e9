// The part of Server that answers for hover and code actions.

#include "Editor/Server.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Editor/Params.h"
#include "Editor/Uri.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace cuport::lsp {

/// The word around \p Offset, with its hyphens, as in NOLINT(cuport-name).
static StringRef nameAround(StringRef Text, size_t Offset) {
  auto IsPart = [](char Next) { return isAlnum(Next) || Next == '-'; };
  while (Offset && IsPart(Text[Offset - 1]))
    --Offset;
  return Text.substr(Offset).take_while(IsPart);
}

Error Server::hover(const Value &Id, const Value &Params) {
  std::string Uri;
  Position At;
  if (Error Fault = readField(Params, "textDocument.uri", Uri, "position", At))
    return Fault;
  std::vector<std::string> Pages;
  auto Show = [&](StringRef Check) {
    if (std::optional<std::string> Page =
            expectedToOptional(Commands.page(Check));
        Page && !is_contained(Pages, *Page))
      Pages.push_back(*Page);
  };
  if (const Document *Subject = Open.find(Uri)) {
    const Analysis &Known = Analyses.at(Uri);
    if (Known.Revision == Subject->Revision)
      for (const Mark &Found : Known.Latest.Marks)
        if (!(At < Found.Span.Start) && !(Found.Span.End < At))
          Show(Found.Check);
    size_t Offset = LineIndex(Subject->Text, Open.Units).offsetOf(At);
    if (StringRef Name = nameAround(Subject->Text, Offset);
        Name.starts_with("cuport-"))
      Show(Name);
  }
  Object Contents{{"kind", Editor.Markdown ? "markdown" : "plaintext"},
                  {"value", jsonText(join(Pages, "\n"))}};
  reply(Id, Pages.empty() ? Value(nullptr)
                          : Object{{"contents", std::move(Contents)}});
  return Error::success();
}

Error Server::codeAction(const Value &Id, const Value &Params) {
  Request Asked{Id, ""};
  std::optional<std::vector<std::string>> Only;
  if (Error Fault = readField(Params, "textDocument.uri", Asked.Uri, "range",
                              Asked.Span, "context.only", Only))
    return Fault;
  Asked.Only = Only.value_or(Asked.Only);
  if (Open.find(Asked.Uri))
    Requests.push_back(std::move(Asked));
  else
    reply(Id, Array());
  return Error::success();
}

Error Server::resolveAction(const Value &Id, const Value &Params) {
  Request Asked{Id, ""};
  uint64_t Revision = 0;
  if (Error Fault =
          readField(Params, "data.uri", Asked.Uri, "data.revision", Revision))
    return Fault;
  const Document *Subject = Open.find(Asked.Uri);
  if (!Subject || Subject->Revision != Revision) {
    refuse(Id, Code::ContentModified, "the text has changed");
    return Error::success();
  }
  Asked.IsResolve = true;
  Asked.Actions.emplace().push_back(Params);
  Requests.push_back(std::move(Asked));
  return Error::success();
}

Array Server::actionsFor(const Request &Asked) const {
  auto IsNamed = [&](StringRef Kind) {
    return any_of(Asked.Only, [&](const std::string &Each) {
      return Each.empty() || Kind == Each || Kind.starts_with(Each + ".");
    });
  };
  const Analysis &Known = Analyses.at(Asked.Uri);
  // An empty key stands for every finding of the text.
  auto Data = [&](const std::string &Key, bool IsUnsafe) {
    return Object{{"uri", Asked.Uri},
                  {"revision", Known.Revision},
                  {"key", Key},
                  {"unsafe", IsUnsafe}};
  };
  Array Actions;
  bool OffersAll = false;
  for (const Mark &Found : Known.Latest.Marks) {
    if (Found.Key.empty())
      continue;
    // A cursor is seldom on the very word.
    bool IsNear = Asked.Span.Start.Line <= Found.Span.Start.Line &&
                  Found.Span.Start.Line <= Asked.Span.End.Line;
    OffersAll |= !Found.IsUnsafe &&
                 (Asked.Only.empty() ? IsNear : IsNamed("source.fixAll"));
    if (!IsNear || !(Asked.Only.empty() || IsNamed("quickfix")))
      continue;
    Actions.push_back(Object{
        {"title", (Found.IsUnsafe ? "Unsafe fix: " : "Fix: ") + Found.Message},
        {"kind", "quickfix"},
        {"isPreferred", !Found.IsUnsafe},
        {"diagnostics", ArrayRef(Known.Latest.Own[Found.Index]).vec()},
        {"data", Data(Found.Key, Found.IsUnsafe)}});
  }
  if (OffersAll)
    Actions.push_back(
        Object{{"title", "Apply cuport's safe fixes to this file"},
               {"kind", "source.fixAll"},
               {"data", Data("", false)}});
  return Actions;
}

void Server::listActions() {
  for (Request &Asked : std::exchange(Requests, {})) {
    if (!Asked.Actions && Analyses.at(Asked.Uri).IsCurrent) {
      Asked.Actions = actionsFor(Asked);
      // Trying a fix takes a parse, which can wait until the user picks it.
      if (Editor.ResolvesEdits || Asked.Actions->empty()) {
        reply(Asked.Id, std::move(*Asked.Actions));
        continue;
      }
    }
    Requests.push_back(std::move(Asked));
  }
}

void Server::refuseRequests(Code Why, StringRef Message,
                            function_ref<bool(const Request &)> Which) {
  for (Request &Asked : std::exchange(Requests, {})) {
    if (!Which(Asked)) {
      Requests.push_back(std::move(Asked));
      continue;
    }
    if (Child && Running.RequestId == Asked.Id)
      stop();
    refuse(Asked.Id, Why, Message);
  }
}

void Server::tryFixes(const Request &Asked, Background::Sender Send) {
  const Document &Subject = Open.all().at(Asked.Uri);
  std::vector<FixChoice> Choices;
  for (const Value &Action : *Asked.Actions) {
    StringRef Key = fieldOf(Action, "data.key").getAsString().value_or("");
    bool IsUnsafe = !Key.empty() && fieldOf(Action, "data.unsafe") == true;
    Choices.push_back(
        {IsUnsafe ? FixSafety::Unsafe : FixSafety::Safe,
         [&Subject, Key](const Finding &Found, const Place &Origin) {
           return Origin.File == Subject.Path &&
                  (Key.empty() || keyOfFix(Found, Origin) == Key);
         }});
  }

  // Each outcome is a list of files, or the reason why there are none.
  Array Outcomes;
  auto Take = [&](Engine::Changes Made) {
    if (!Made)
      return Outcomes.push_back(jsonText(toString(Made.takeError())));
    Array Files;
    for (const FileChange &File : *Made) {
      LineIndex Lines(File.Before, Open.Units, !Open.at(File.Path));
      Array Edits;
      for (const clang::tooling::Replacement &Each : File.Edits) {
        size_t Begin = Each.getOffset();
        if (!json::isUTF8(Each.getReplacementText()))
          return Outcomes.push_back("it moves text that is not UTF-8; run "
                                    "`cuport fix`");
        Edits.push_back(
            Object{{"range", Lines.rangeOf(Begin, Begin + Each.getLength())},
                   {"newText", Each.getReplacementText().str()}});
      }
      Files.push_back(Object{{"file", uriOfPath(File.Path)},
                             {"before", utohexstr(hashOf(File.Before))},
                             {"edits", std::move(Edits)}});
    }
    Outcomes.push_back(std::move(Files));
  };
  Commands.fix(Subject.Path, Open.unsaved(Subject), Choices, Take);
  Send(std::move(Outcomes));
}

Expected<json::Value> Server::editOf(const Value &Outcome,
                                     const Document &Subject) {
  if (std::optional<StringRef> Reason = Outcome.getAsString())
    return failure(*Reason);
  Array Versioned;
  Object Plain;
  for (const Value &File : itemsOf(Outcome, "")) {
    std::string Path = *pathOfUri(*fieldOf(File, "file").getAsString());
    const Document *Held = Open.at(Path, &Subject);
    std::string Text =
        Held ? Held->Text : expectedToOptional(readFile(Path)).value_or("");
    if ((Held && Held->IsLost) ||
        fieldOf(File, "before") != utohexstr(hashOf(Text)))
      return failure(displayPath(Path) + " has changed meanwhile");
    std::string Uri = Open.uriOf(Path, &Subject);
    Object Name{{"uri", Uri},
                {"version", Held ? Value(Held->Version) : Value(nullptr)}};
    Versioned.push_back(Object{{"textDocument", std::move(Name)},
                               {"edits", fieldOf(File, "edits")}});
    Plain[Uri] = fieldOf(File, "edits");
  }
  return Value(Editor.VersionedEdits
                   ? Object{{"documentChanges", std::move(Versioned)}}
                   : Object{{"changes", std::move(Plain)}});
}

void Server::finishRequest(const Array &Outcomes) {
  Request Asked = std::move(Requests.front());
  Requests.pop_front();
  Array Ready;
  for (auto [Action, Outcome] : zip_equal(*Asked.Actions, Outcomes)) {
    Expected<Value> Edit = editOf(Outcome, Open.all().at(Asked.Uri));
    if (Edit) {
      (*Action.getAsObject())["edit"] = std::move(*Edit);
      Ready.push_back(std::move(Action));
      continue;
    }
    std::string Reason = "not fixed: " + toString(Edit.takeError());
    if (Asked.IsResolve)
      return refuse(Asked.Id, Code::RequestFailed, Reason);
    tell("window/logMessage", Importance::Warning, Reason);
  }
  reply(Asked.Id,
        Asked.IsResolve ? std::move(Ready.front()) : Value(std::move(Ready)));
}

} // namespace cuport::lsp
