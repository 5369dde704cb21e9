#include "Analysis/Parse.h"

#include "Analysis/Collect.h"
#include "Analysis/PreludeAudit.h"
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

using namespace clang;

namespace cuport {

// With a prelude, clang is started on a stub that includes it and then has a
// pragma. There the process forks, and each child goes on into its own file
// with everything that clang and the checks have learned so far.
static constexpr llvm::StringLiteral StubPath = "/cuport-prelude/prelude";
static constexpr llvm::StringLiteral ForkPragma = "cuport_fork";

namespace {

/// One parse, from the command to the delivery of its result.
class Session {
public:
  Session(const Overlay &Texts, StringRef Root, const ParseHooks &Hooks)
      : Texts(Texts), Root(Root), Hooks(Hooks) {}

  void run(const Task &Model, const Group &Served);
  void attach(Preprocessor &PP);
  void enterOwnFile(Preprocessor &PP, SourceLocation From);
  void deliver();

  std::unique_ptr<tidy::ClangTidyContext> Context;
  const Task *Job = nullptr;

private:
  void fail(const Twine &Message);
  void failIfCommandWasRefused();

  const Overlay &Texts;
  StringRef Root;
  const ParseHooks &Hooks;
  llvm::IntrusiveRefCntPtr<ProbedFileSystem> Disk;
  std::shared_ptr<Unit> Shared;
  std::optional<size_t> PreludeSize;

  std::string SharedProbes;
  const PreludeAudit *Audit = nullptr;
  TextDiagnosticBuffer Messages;
};

struct ForkHandler : PragmaHandler {
  explicit ForkHandler(Session &Owner)
      : PragmaHandler(ForkPragma), Owner(Owner) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    PP.DiscardUntilEndOfDirective();
    Owner.enterOwnFile(PP, Introducer.Loc);
  }

  Session &Owner;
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
    if (Owner.Job->ListsInputsOnly) {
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

void Session::fail(const Twine &Message) {
  if (PreludeSize)
    return Hooks.Deliver(std::nullopt);
  TaskResult Result;
  Result.Errors.push_back({{realPath(Job->File)}, Message.str()});
  Hooks.Deliver(std::move(Result));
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
  Shared->Plan = Job->Plan;
  Shared->View = Job->View;
  if (!Job->Plan.Toolkits.empty())
    disguisePreprocessor(*Shared);
  if (!PreludeSize)
    return;
  PP.AddPragmaHandler(new ForkHandler(*this));
  auto Watcher = std::make_unique<PreludeAudit>(*Shared);
  Audit = Watcher.get();
  PP.addPPCallbacks(std::move(Watcher));
}

static bool isBinary(StringRef Text) {
  // UTF-16 has zero bytes too, but clang names that itself.
  return Text.contains('\0') && !Text.starts_with("\xFF\xFE") &&
         !Text.starts_with("\xFE\xFF");
}

void Session::enterOwnFile(Preprocessor &PP, SourceLocation From) {
  SharedProbes = Disk->takeRecord();
  // Lexed here, the prelude's files serve every child.
  Shared->userFiles();
  Job = &Hooks.NextTask();
  SourceManager &SM = PP.getSourceManager();
  OptionalFileEntryRef File =
      SM.getFileManager().getOptionalFileRef(Job->File, /*OpenFile=*/true);
  if (!File)
    return Hooks.Deliver(std::nullopt);
  // An #include "..." reads its includer's entry, and takes it for granted.
  PP.getHeaderSearchInfo().getFileInfo(*File);
  FileID Own = SM.createFileID(*File, From, SrcMgr::C_User);
  SM.setMainFileID(Own);
  if (isBinary(SM.getBufferData(Own)) || PP.EnterSourceFile(Own, nullptr, From))
    Hooks.Deliver(std::nullopt);
}

/// Whether the stub stands where a line of the user's should.
static bool mentionsStub(const TaskResult &Result) {
  auto AtStub = [](const auto &N) { return N.Where.File == StubPath; };
  return llvm::any_of(Result.Errors, AtStub) ||
         llvm::any_of(Result.Findings, [&](const Finding &F) {
           return F.Where.File == StubPath || llvm::any_of(F.Notes, AtStub) ||
                  llvm::any_of(F.Edits, [](const Edit &E) {
                    return E.File == StubPath;
                  });
         });
}

void Session::deliver() {
  TaskResult Result = collectResult(*Shared);
  if (PreludeSize) {
    std::vector<LeadingInclude> Lifted = leadingIncludes(*Job, Texts);
    Lifted.resize(std::min(Lifted.size(), *PreludeSize));
    if (mentionsStub(Result) || !Audit->passes(Lifted, StubPath))
      return Hooks.Deliver(std::nullopt);
    llvm::erase_if(Result.Inputs,
                   [](const Input &File) { return File.Path == StubPath; });
  }
  Result.SharedProbes = SharedProbes;
  Result.OwnProbes = Disk->takeRecord();
  Hooks.Deliver(std::move(Result));
}

void Session::run(const Task &Model, const Group &Served) {
  const std::optional<std::vector<std::string>> &Prelude = Served.Prelude;

  Job = Prelude ? &Model : &Hooks.NextTask();
  if (Prelude)
    PreludeSize = Prelude->size();
  if (std::error_code Failure = llvm::sys::fs::set_current_path(Job->Directory))
    return fail("cannot enter the command's folder " + Job->Directory + ": " +
                Failure.message());
  Disk = new ProbedFileSystem(Texts);
  auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(Disk);
  if (Prelude) {
    std::string Stub;
    for (const std::string &Directive : *Prelude)
      Stub += Directive + "\n";
    Stub += "#pragma " + ForkPragma.str() + "\n";
    auto Memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    Memory->addFile(StubPath, 0, llvm::MemoryBuffer::getMemBufferCopy(Stub));
    Files->pushOverlay(Memory);
  } else if (auto Text = Disk->getBufferForFile(Job->File)) {
    if (isBinary((*Text)->getBuffer()))
      return fail("this is a binary file, or UTF-16; save it as UTF-8 text");
  }

  tidy::ClangTidyOptions Options = tidy::ClangTidyOptions::getDefaults();
  Options.Checks = Job->ListsInputsOnly ? "-*" : "-*,cuport-*";

  Context = std::make_unique<tidy::ClangTidyContext>(
      std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), Options));
  auto Engine = attachEngine(*Context, Messages);

  std::vector<std::string> Command = Job->Arguments;
  llvm::append_range(Command, ArrayRef<const char *>{"-fsyntax-only",
                                                     "-fno-caret-diagnostics"});
  Command.push_back(Prelude ? StubPath.str() : Job->File);
  auto Manager =
      llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(), Files);
  tooling::ToolInvocation Invocation(
      Command, std::make_unique<CheckAction>(*this), Manager.get());
  Invocation.setDiagnosticConsumer(&Messages);
  Invocation.run();
  failIfCommandWasRefused();
  fail("clang could not start on this file");
}

void parse(const Task &Model, const Group &Served, const Overlay &Texts,
           StringRef Root, const ParseHooks &Hooks) {
  Session(Texts, Root, Hooks).run(Model, Served);
}

} // namespace cuport
