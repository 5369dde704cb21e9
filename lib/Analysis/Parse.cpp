#include "Analysis/Parse.h"

#include "Analysis/Collect.h"
#include "Analysis/Sharing/EarlyTemplates.h"
#include "Analysis/Sharing/PreludeAudit.h"
#include "Analysis/Sharing/Server.h"
#include "Basic/LlvmVersions.h"
#include "Basic/Paths.h"
#include "Basic/Probes.h"
#include "Source/Check.h"
#include "Source/Reach/Disguise.h"

#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Lex/Pragma.h"
#include "clang/Sema/Sema.h"
#include "clang/Tooling/Tooling.h"

#include <unistd.h>

using namespace clang;

namespace cuport {
namespace {

/// One parse, from the command to its answer. A stage's begins with a stub, at
/// whose end it forks for each request.
class Session {
public:
  Session(Task Job, Overlay Texts, StringRef Root, Channel Link)
      : Job(std::move(Job)), Texts(std::move(Texts)), Root(Root),
        Link(std::move(Link)) {}

  [[noreturn]] void run();
  void attach(Preprocessor &PP);
  [[noreturn]] void deliver();

  std::unique_ptr<tidy::ClangTidyContext> Context;
  Task Job;
  /// None for a file that is parsed alone.
  std::optional<StageFacts> Facts;

private:
  [[noreturn]] void answer(Answer::Kind Is, std::string Bytes = "");
  [[noreturn]] void fail(const Twine &Message);
  void failIfCommandWasRefused();
  StageRequest waitAsStage();
  void goOn(StageRequest Asked, SourceLocation From);
  void enterOwnFile(SourceLocation From);

  Overlay Texts;
  std::string Root;
  Channel Link;
  llvm::IntrusiveRefCntPtr<ProbedFileSystem> Disk;
  std::shared_ptr<Unit> Shared;
  TextDiagnosticBuffer Messages;

  std::optional<Prelude> Read;
  StageRecords Records;
  const PreludeAudit *Audit = nullptr;
  llvm::IntrusiveRefCntPtr<EarlyTemplates> Early;
  std::vector<Step> OwnSteps;
};

struct Pragma : PragmaHandler {
  Pragma(StringRef Name, std::function<void(SourceLocation)> Action)
      : PragmaHandler(Name), Action(std::move(Action)) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    PP.DiscardUntilEndOfDirective();
    Action(Introducer.Loc);
  }

  std::function<void(SourceLocation)> Action;
};

struct CheckAction : ASTFrontendAction {
  explicit CheckAction(Session &Owner) : Owner(Owner) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    // Checks use the unit's own walk; the matchers' would be wasted.
    Compiler.getASTContext().setTraversalScope({});
    Owner.attach(Compiler.getPreprocessor());
    return tidy::ClangTidyASTConsumerFactory(*Owner.Context)
        .createASTConsumer(Compiler, File);
  }

  void ExecuteAction() override {
    if (Owner.Job.ListsInputsOnly) {
      Preprocessor &PP = getCompilerInstance().getPreprocessor();
      PP.EnterMainSourceFile();
      PP.LexTokensUntilEOF();
    } else {
      ASTFrontendAction::ExecuteAction();
    }
    Owner.deliver();
  }

  Session &Owner;
};

} // namespace

void Session::answer(Answer::Kind Is, std::string Bytes) {
  Answer Given{Is, std::move(Bytes)};
  Link.dieWithPeer(false);
  Link.send(wire::encode(Given));
  // Freeing the AST would take a good part of the time spent on it.
  _exit(0);
}

void Session::fail(const Twine &Message) {
  if (Facts)
    answer(Answer::Kind::Unsuited);
  TaskResult Result;
  Result.Errors.push_back({{realPath(Job.File)}, Message.str()});
  answer(Answer::Kind::Result, encode(Result));
}

void Session::failIfCommandWasRefused() {
  if (Messages.err_begin() != Messages.err_end())
    fail(Messages.err_begin()->second +
         "; `cuport doctor` examines the command");
}

void Session::attach(Preprocessor &PP) {
  failIfCommandWasRefused();
  Shared = Unit::of(PP);
  Shared->Root = Root;
  Shared->ReportsDiagnostics = false;
  Shared->Plan = Job.Plan;
  Shared->View = Job.View;
  if (!Job.Plan.Toolkits.empty())
    disguisePreprocessor(*Shared);
  if (!Facts)
    return;
  Read.emplace(*Shared);
  PP.AddPragmaHandler(new Pragma(
      Prelude::ForkPragma, [this](auto Loc) { goOn(waitAsStage(), Loc); }));
  PP.AddPragmaHandler(new Pragma(Prelude::HeaderPragma, [this](auto Loc) {
    if (!Read->retractForHeader(Loc))
      answer(Answer::Kind::Unsuited);
  }));
  auto Watcher = std::make_unique<PreludeAudit>(*Shared);
  Audit = Watcher.get();
  PP.addPPCallbacks(std::move(Watcher));
}

StageRequest Session::waitAsStage() {
  if (Shared->preprocessor().getDiagnostics().hasFatalErrorOccurred() ||
      (Early && !Early->instantiate()))
    answer(Answer::Kind::Unsuited);
  // Lexed here, the prelude's files serve every child.
  Shared->userFiles();
  Facts->Steps = Read->steps();
  Facts->HasReadRelativePath = Disk->wasAskedForRelativePath();
  Facts->IsSettled = bool(Early);
  Facts->FilesRead = Shared->log().Files.size();
  Facts->PendingTemplates =
      Job.ListsInputsOnly ? 0 : Shared->sema().PendingInstantiations.size();
  Records.Probes += Disk->takeRecord();
  Records.Identities += Disk->takeIdentities();
  return serve(
      *Facts, Records, [&](StringRef Name) { return Read->about(Name); }, Link,
      Texts);
}

void Session::goOn(StageRequest Asked, SourceLocation From) {
  if (Disk->setCurrentWorkingDirectory(Asked.Given.Directory))
    answer(Answer::Kind::Unsuited);
  FileID Redefinitions = Read->redefinitions(Facts->Given, Asked.Given, From);
  Facts->Given = std::move(Asked.Given);
  Shared->View = Facts->Given.View;
  if (Asked.Wants == StageRequest::Kind::Run) {
    Job.File = Asked.File;
    OwnSteps = std::move(Asked.Steps);
    enterOwnFile(From);
  } else if (Asked.Wants == StageRequest::Kind::Extend) {
    Read->extend(Asked.Steps, "", From);
  } else {
    Early = new EarlyTemplates(*Shared);
    Read->extend({}, EarlyTemplates::Separator, From);
  }
  // Coming back from this, the user's files also get the new view's disguise.
  Shared->preprocessor().EnterSourceFile(Redefinitions, nullptr, From);
}

static bool isBinary(StringRef Text) {
  // UTF-16 has zero bytes too, but clang names that itself.
  return Text.contains('\0') && !Text.starts_with("\xFF\xFE") &&
         !Text.starts_with("\xFE\xFF");
}

void Session::enterOwnFile(SourceLocation From) {
  Preprocessor &PP = Shared->preprocessor();
  SourceManager &SM = PP.getSourceManager();
  OptionalFileEntryRef File =
      SM.getFileManager().getOptionalFileRef(Job.File, /*OpenFile=*/true);
  if (!File || !Read->retractAll(From))
    answer(Answer::Kind::Unsuited);
  // An #include "..." reads its includer's entry, and takes it for granted.
  PP.getHeaderSearchInfo().getFileInfo(*File);
  FileID Own = SM.createFileID(*File, From, SrcMgr::C_User);
  SM.setMainFileID(Own);
  if (isBinary(SM.getBufferData(Own)) || PP.EnterSourceFile(Own, nullptr, From))
    answer(Answer::Kind::Unsuited);
}

void Session::deliver() {
  TaskResult Result = collectResult(*Shared);
  if (Facts) {
    if (!Audit->passes(*Read, OwnSteps, Result))
      answer(Answer::Kind::Unsuited);
    if (Early && !Early->holds())
      answer(Answer::Kind::SettledTooEarly);
    llvm::erase_if(Result.Inputs,
                   [](const Input &File) { return isStub(File.Path); });
  }
  Result.OwnProbes = Disk->takeRecord();
  answer(Answer::Kind::Result, encode(Result));
}

void Session::run() {
  Disk = new ProbedFileSystem(Texts);
  if (std::error_code Failure = Disk->setCurrentWorkingDirectory(Job.Directory))
    fail("cannot enter the command's folder " + Job.Directory + ": " +
         Failure.message());
  auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(Disk);
  if (Facts) {
    auto Memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    Memory->addFile(
        FirstStub, 0,
        llvm::MemoryBuffer::getMemBufferCopy(
            "#pragma " + Prelude::ForkPragma.str() + "\n", FirstStub));
    Files->pushOverlay(Memory);
  } else if (auto Text = Disk->getBufferForFile(Job.File)) {
    if (isBinary((*Text)->getBuffer()))
      fail("this is a binary file, or UTF-16; save it as UTF-8 text");
  }

  tidy::ClangTidyOptions Options = tidy::ClangTidyOptions::getDefaults();
  Options.Checks = Job.ListsInputsOnly ? "-*" : "-*,cuport-*";

  Context = std::make_unique<tidy::ClangTidyContext>(
      std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), Options));
  auto Engine = attachEngine(*Context, Messages);

  std::vector<std::string> Command = Job.Arguments;
  llvm::append_range(Command, ArrayRef<const char *>{"-fsyntax-only",
                                                     "-fno-caret-diagnostics"});
  Command.push_back(Facts ? FirstStub.str() : Job.File);
  auto Manager =
      llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Files);
  tooling::ToolInvocation Invocation(
      Command, std::make_unique<CheckAction>(*this), Manager.get());
  Invocation.setDiagnosticConsumer(&Messages);
  Invocation.run();
  failIfCommandWasRefused();
  fail("clang could not start on this file");
}

void parseAlone(const Task &Job, const Overlay &Texts, StringRef Root,
                Channel Link) {
  Session(Job, Texts, Root, std::move(Link)).run();
}

void startStage(const Task &Model, StageFacts Facts, const Overlay &Texts,
                StringRef Root, Channel Link) {
  Session First(Model, Texts, Root, std::move(Link));
  First.Facts = std::move(Facts);
  First.run();
}

} // namespace cuport
