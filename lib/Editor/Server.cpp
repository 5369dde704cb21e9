#include "Editor/Server.h"

#include "Basic/Json.h"
#include "Basic/Paths.h"
#include "Editor/Params.h"
#include "Editor/Uri.h"

#include "llvm/ADT/StringSwitch.h"

#include <poll.h>

using namespace llvm;
using json::Array;
using json::Object;

namespace cuport::lsp {

bool Server::run() {
  MessageReader Reader;
  while (!HasEnded) {
    int Patience = schedule();
    pollfd Channels[] = {{In, POLLIN, 0},
                         {Child ? Child->channel() : -1, POLLIN, 0}};
    if (poll(Channels, std::size(Channels), Patience) < 0)
      continue;
    // The editor comes first: its message may void what the child has sent.
    if (!Channels[0].revents) {
      collect();
      continue;
    }
    HasEnded |= Reader.feedFrom(In) == 0U;
    while (!HasEnded) {
      std::optional<Expected<Value>> Next = Reader.next();
      if (!Next)
        break;
      if (*Next)
        handle(**Next);
      else
        refuse(nullptr, Code::ParseError, toString(Next->takeError()));
    }
  }
  Child.reset();
  return IsShutDown;
}

void Server::send(Object Message) {
  Message["jsonrpc"] = "2.0";
  HasEnded |= !sendMessage(Out, std::move(Message));
}

void Server::reply(const Value &Id, Value Result) {
  send(Object{{"id", Id}, {"result", std::move(Result)}});
}

void Server::refuse(const Value &Id, Code Why, StringRef Message) {
  send(Object{
      {"id", Id},
      {"error", Object{{"code", int(Why)}, {"message", jsonText(Message)}}}});
}

void Server::notify(StringRef Method, Value Params) {
  send(Object{{"method", Method}, {"params", std::move(Params)}});
}

void Server::ask(StringRef Method, Value Params) {
  send(Object{
      {"id", ++Questions}, {"method", Method}, {"params", std::move(Params)}});
}

void Server::tell(StringRef Method, Importance Level, StringRef Message) {
  notify(Method, Object{{"type", int(Level)}, {"message", jsonText(Message)}});
}

void Server::handle(const Value &Message) {
  const Object *Fields = Message.getAsObject();
  if (!Fields)
    return refuse(nullptr, Code::InvalidRequest, "a message must be an object");
  if (!Fields->get("method") && (Fields->get("result") || Fields->get("error")))
    return;
  const Value *Id = Fields->get("id");
  if (Id && !Id->getAsInteger() && !Id->getAsString())
    return refuse(nullptr, Code::InvalidRequest,
                  "\"id\" must be an integer or a string");
  std::optional<StringRef> Method = Fields->getString("method");
  if (!Method || Fields->getString("jsonrpc") != "2.0")
    return refuse(fieldOf(Message, "id"), Code::InvalidRequest,
                  Method ? "\"jsonrpc\" must be \"2.0\""
                         : "\"method\" must be a string");
  if (Id)
    handleRequest(*Id, *Method, fieldOf(Message, "params"));
  else
    handleNotification(*Method, fieldOf(Message, "params"));
}

void Server::handleRequest(const Value &Id, StringRef Method,
                           const Value &Params) {
  bool IsInitialize = Method == "initialize";
  if (!IsInitialized && !IsInitialize)
    return refuse(Id, Code::NotInitialized, "'initialize' must come first");
  if (IsShutDown || (IsInitialized && IsInitialize))
    return refuse(Id, Code::InvalidRequest,
                  IsShutDown ? "only 'exit' may follow 'shutdown'"
                             : "'initialize' may come only once");
  auto Handler =
      StringSwitch<Error (Server::*)(const Value &, const Value &)>(Method)
          .Case("initialize", &Server::initialize)
          .Case("shutdown", &Server::shutDown)
          .Case("textDocument/hover", &Server::hover)
          .Case("textDocument/codeAction", &Server::codeAction)
          .Case("codeAction/resolve", &Server::resolveAction)
          .Default(nullptr);
  if (!Handler)
    refuse(Id, Code::MethodNotFound,
           "there is no method '" + Method.str() + "'");
  else if (Error Fault = (this->*Handler)(Id, Params))
    refuse(Id, Code::InvalidParams, toString(std::move(Fault)));
}

void Server::handleNotification(StringRef Method, const Value &Params) {
  HasEnded |= Method == "exit";
  auto Handler =
      StringSwitch<Error (Server::*)(const Value &)>(Method)
          .Case("initialized", &Server::watchFiles)
          .Case("textDocument/didOpen", &Server::didOpen)
          .Case("textDocument/didChange", &Server::didChange)
          .Case("textDocument/didClose", &Server::didClose)
          .Case("textDocument/didSave", &Server::didSave)
          .Case("workspace/didChangeWatchedFiles", &Server::didChangeFiles)
          .Case("workspace/didChangeWorkspaceFolders",
                &Server::didChangeFolders)
          .Case("$/cancelRequest", &Server::cancel)
          .Default(nullptr);
  if (!Handler || !IsInitialized || IsShutDown)
    return;
  // A notification cannot be answered.
  if (Error Fault = (this->*Handler)(Params))
    tell("window/logMessage", Importance::Error,
         Method.str() + ": " + toString(std::move(Fault)));
}

/// The first of the editor's encodings that is known.
static std::pair<StringRef, Encoding>
chooseEncoding(ArrayRef<json::Value> Offered) {
  static constexpr std::pair<StringLiteral, Encoding> Known[] = {
      {"utf-16", Encoding::Utf16},
      {"utf-8", Encoding::Utf8},
      {"utf-32", Encoding::Utf32}};
  for (const json::Value &Name : Offered)
    for (const auto &Each : Known)
      if (Name.getAsString() == Each.first)
        return Each;
  return Known[0];
}

Error Server::initialize(const Value &Id, const Value &Params) {
  if (!Params.getAsObject())
    return failure("\"params\" must be an object");
  const Value &Can = fieldOf(Params, "capabilities");
  auto Has = [&](StringRef Path) { return fieldOf(Can, Path) == true; };
  Editor.RelatedPlaces =
      Has("textDocument.publishDiagnostics.relatedInformation");
  Editor.ResolvesEdits =
      Has("textDocument.codeAction.dataSupport") &&
      is_contained(
          itemsOf(Can, "textDocument.codeAction.resolveSupport.properties"),
          "edit");
  Editor.VersionedEdits = Has("workspace.workspaceEdit.documentChanges");
  Editor.Watches = Has("workspace.didChangeWatchedFiles.dynamicRegistration");
  Editor.Progress = Has("window.workDoneProgress");
  ArrayRef<Value> Formats = itemsOf(Can, "textDocument.hover.contentFormat");
  Editor.Markdown = Formats.empty() || is_contained(Formats, "markdown");
  auto [Name, Units] =
      chooseEncoding(itemsOf(Can, "general.positionEncodings"));
  Open.Units = Units;

  Open.addFolder(fieldOf(Params, "rootUri").getAsString().value_or(""));
  for (const Value &Folder : itemsOf(Params, "workspaceFolders"))
    Open.addFolder(fieldOf(Folder, "uri").getAsString().value_or(""));

  constexpr int Incremental = 2;
  Object Offered{
      {"positionEncoding", Name},
      {"textDocumentSync",
       Object{{"openClose", true}, {"change", Incremental}, {"save", true}}},
      {"hoverProvider", true},
      {"codeActionProvider",
       Object{{"codeActionKinds", Array{"quickfix", "source.fixAll"}},
              {"resolveProvider", true}}},
      {"workspace",
       Object{{"workspaceFolders",
               Object{{"supported", true}, {"changeNotifications", true}}}}}};
  IsInitialized = true;
  reply(Id, Object{{"capabilities", std::move(Offered)},
                   {"serverInfo",
                    Object{{"name", "cuport"}, {"version", Version}}}});
  return Error::success();
}

Error Server::shutDown(const Value &Id, const Value &) {
  IsShutDown = true;
  stop();
  refuseRequests(Code::Cancelled, "the server is shutting down",
                 [](const Request &) { return true; });
  reply(Id, nullptr);
  return Error::success();
}

Error Server::watchFiles(const Value &) {
  if (!std::exchange(Editor.Watches, false))
    return Error::success();
  Array Watchers;
  for (const char *Pattern : {"**/compile_commands.json", "**/.clang-tidy",
                              "**/*.{cu,cuh,h,hh,hpp,hxx,inl,inc}"})
    Watchers.push_back(Object{{"globPattern", Pattern}});
  Object Registration{
      {"id", "files"},
      {"method", "workspace/didChangeWatchedFiles"},
      {"registerOptions", Object{{"watchers", std::move(Watchers)}}}};
  ask("client/registerCapability",
      Object{{"registrations", Array{std::move(Registration)}}});
  return Error::success();
}

Error Server::didOpen(const Value &Params) {
  std::string Uri, Text;
  int64_t Number = 0;
  if (Error Fault =
          readField(Params, "textDocument.uri", Uri, "textDocument.version",
                    Number, "textDocument.text", Text))
    return Fault;
  bool WasOpen = Open.find(Uri);
  const Document &Opened = Open.open(Uri, Number, std::move(Text));
  Analyses[Uri] = {};
  if (WasOpen || Opened.differsFromDisk())
    textChanged(Opened.Path);
  publishClosedFiles();
  return Error::success();
}

static Expected<Document &> documentOf(const json::Value &Params,
                                       Documents &Open) {
  std::string Uri;
  if (Error Fault = readField(Params, "textDocument.uri", Uri))
    return Fault;
  if (Document *Known = Open.find(Uri))
    return *Known;
  return failure(Uri + " is not open");
}

Error Server::didChange(const Value &Params) {
  Expected<Document &> Changed = documentOf(Params, Open);
  if (!Changed)
    return Changed.takeError();
  int64_t Number = Changed->Version;
  std::vector<TextChange> Changes;
  Error Fault = readField(Params, "textDocument.version", Number,
                          "contentChanges", Changes);
  if (Fault) {
    Changed->IsLost = true;
    Changes.clear();
  }
  Open.change(*Changed, Number, Changes);
  LastChange = Clock::now();
  textChanged(Changed->Path);
  return Fault;
}

Error Server::didClose(const Value &Params) {
  Expected<Document &> Known = documentOf(Params, Open);
  if (!Known)
    return Known.takeError();
  Document Closed = *Known;
  if (Child && Running.Uri == Closed.Uri)
    stop();
  refuseRequests(Code::ContentModified, "the file was closed",
                 [&](const Request &Asked) { return Asked.Uri == Closed.Uri; });
  Open.close(Closed.Uri);
  Analyses.erase(Closed.Uri);
  if (Closed.differsFromDisk())
    textChanged(Closed.Path);
  notify("textDocument/publishDiagnostics",
         Object{{"uri", Closed.Uri}, {"diagnostics", Array()}});
  publishClosedFiles();
  return Error::success();
}

/// Not every editor watches files, so a save takes in all that the disk has.
Error Server::didSave(const Value &Params) {
  if (Error Fault = documentOf(Params, Open).takeError())
    return Fault;
  checkAllAgain();
  return Error::success();
}

Error Server::didChangeFiles(const Value &Params) {
  for (const Value &Change : itemsOf(Params, "changes")) {
    std::optional<std::string> Path =
        pathOfUri(fieldOf(Change, "uri").getAsString().value_or(""));
    if (!Path || Open.at(realPath(*Path)))
      continue;
    LastChange = Clock::now();
    if (StringRef(*Path).ends_with(".json") ||
        StringRef(*Path).ends_with("/.clang-tidy"))
      checkAllAgain();
    else
      textChanged(realPath(*Path));
  }
  return Error::success();
}

Error Server::didChangeFolders(const Value &Params) {
  for (const Value &Folder : itemsOf(Params, "event.removed"))
    Open.removeFolder(fieldOf(Folder, "uri").getAsString().value_or(""));
  for (const Value &Folder : itemsOf(Params, "event.added"))
    Open.addFolder(fieldOf(Folder, "uri").getAsString().value_or(""));
  checkAllAgain();
  return Error::success();
}

Error Server::cancel(const Value &Params) {
  refuseRequests(Code::Cancelled, "cancelled", [&](const Request &Asked) {
    return Asked.Id == fieldOf(Params, "id");
  });
  return Error::success();
}

} // namespace cuport::lsp
