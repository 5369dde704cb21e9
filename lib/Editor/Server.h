#pragma once

#include "Editor/Background.h"
#include "Editor/Diagnostics.h"

#include <chrono>
#include <deque>

namespace cuport::lsp {

/// A language server. It has one thread, which never analyses, and at most one
/// child, which does what is most wanted and is stopped when that changes.
class Server {
public:
  /// \p In and \p Out are the descriptors that lead to the editor.
  Server(Engine &Commands, llvm::StringRef Version, int In, int Out)
      : Commands(Commands), Version(Version), In(In), Out(Out) {}

  /// Serves until `exit` or the end of the input. Returns whether `shutdown`
  /// came first.
  bool run();

private:
  using Value = llvm::json::Value;
  using Clock = std::chrono::steady_clock;

  enum class Code {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    NotInitialized = -32002,
    Cancelled = -32800,
    ContentModified = -32801,
    RequestFailed = -32803
  };
  enum class Importance { Error = 1, Warning = 2 };

  /// What the editor can do.
  struct Abilities {
    bool RelatedPlaces = false, ResolvesEdits = false, VersionedEdits = false,
         Watches = false, Progress = false, Markdown = true;
  };

  /// What is known of an open text.
  struct Analysis {
    Diagnostics Latest;
    /// The revision of the text that Latest is about.
    uint64_t Revision = 0;
    /// Whether nothing that Latest depends on has changed.
    bool IsCurrent = false;

    bool isDue() const { return !IsCurrent || !Latest.IsComplete; }
  };

  /// A request for code actions that has no answer yet.
  struct Request {
    Value Id;
    std::string Uri;
    Range Span = {};
    /// The kinds that are asked for; none means all.
    std::vector<std::string> Only = {};
    bool IsResolve = false;
    /// The actions that wait for their edits; unset until they are listed.
    std::optional<llvm::json::Array> Actions = {};
  };

  /// What the child does: it checks a text, or tries the fixes of a request.
  struct Errand {
    std::string Uri;
    std::optional<Value> RequestId;

    bool operator==(const Errand &Other) const {
      return Uri == Other.Uri && RequestId == Other.RequestId;
    }
  };

  // Server.cpp: the protocol and the texts. A handler fails on bad parameters.
  void handle(const Value &Message);
  void handleRequest(const Value &Id, llvm::StringRef Method,
                     const Value &Params);
  void handleNotification(llvm::StringRef Method, const Value &Params);
  void send(llvm::json::Object Message);
  void reply(const Value &Id, Value Result);
  void refuse(const Value &Id, Code Why, llvm::StringRef Message);
  void notify(llvm::StringRef Method, Value Params);
  /// A request to the editor, whose answer does not matter.
  void ask(llvm::StringRef Method, Value Params);
  void tell(llvm::StringRef Method, Importance Level, llvm::StringRef Message);

  llvm::Error initialize(const Value &Id, const Value &Params);
  llvm::Error shutDown(const Value &Id, const Value &Params);
  llvm::Error watchFiles(const Value &Params);
  llvm::Error didOpen(const Value &Params);
  llvm::Error didChange(const Value &Params);
  llvm::Error didClose(const Value &Params);
  llvm::Error didSave(const Value &Params);
  llvm::Error didChangeFiles(const Value &Params);
  llvm::Error didChangeFolders(const Value &Params);
  llvm::Error cancel(const Value &Params);

  // ServerAnalysis.cpp: what runs when, and what is published.
  /// The file at a real path has another text now.
  void textChanged(const std::string &Path);
  void checkAllAgain();
  std::optional<Errand> mostWanted() const;
  /// Starts what is most wanted. Returns how many milliseconds may pass before
  /// the next call, or -1 for any number.
  int schedule();
  void start(const Errand &Next);
  void stop();
  void examine(const Document &Subject, Background::Sender Send);
  void collect();
  void accept(const Document &Subject, Diagnostics Result);
  void publishClosedFiles();

  // ServerActions.cpp: hover and code actions.
  llvm::Error hover(const Value &Id, const Value &Params);
  llvm::Error codeAction(const Value &Id, const Value &Params);
  llvm::Error resolveAction(const Value &Id, const Value &Params);
  llvm::json::Array actionsFor(const Request &Asked) const;
  /// Lists the actions of the requests whose findings have come.
  void listActions();
  void refuseRequests(Code Why, llvm::StringRef Message,
                      llvm::function_ref<bool(const Request &)> Which);
  void tryFixes(const Request &Asked, Background::Sender Send);
  /// Answers the first request with what tryFixes() sent.
  void finishRequest(const llvm::json::Array &Outcomes);
  llvm::Expected<Value> editOf(const Value &Outcome, const Document &Subject);

  Engine &Commands;
  std::string Version;
  int In, Out;
  bool IsInitialized = false, IsShutDown = false, HasEnded = false;
  Abilities Editor;
  uint64_t Questions = 0;

  Documents Open;
  /// By URI, for each of Open.
  std::map<std::string, Analysis> Analyses;
  std::deque<Request> Requests;
  /// What stands published for files that are not open, by URI.
  std::map<std::string, llvm::json::Array> OfClosedFiles;
  llvm::StringSet<> Warned;

  std::optional<Background> Child;
  Errand Running;
  Clock::time_point Started, LastChange;
  /// The token of the progress that the editor shows, or empty.
  std::string Progress;
};

} // namespace cuport::lsp
