#include "Options.h"

#include "Basic/Limits.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

using namespace llvm::cl;

namespace cuport::options {

SubCommand Check("check", "Report hazards");
SubCommand Fix("fix", "Repair hazards");
SubCommand Verify("verify", "Compile with every target toolchain");
SubCommand Doctor("doctor", "Diagnose the toolchains and the build's commands");
SubCommand Compdb("compdb", "Write the compile database as clang commands");
SubCommand Apply("apply", "Apply fixes that `check --export-fixes` wrote");
SubCommand Explain("explain", "List the checks, or show one's page");
SubCommand Exec("exec", "Run a build with another toolchain as its nvcc");
SubCommand Toolchains("toolchain", "List, install or remove compilers");
SubCommand Lsp("lsp", "Serve an editor, over standard input and output");
OptionCategory Category("Options");

namespace {
/// Puts an option under the subcommands that take it.
struct For {
  std::initializer_list<SubCommand *> Commands;

  void apply(Option &Flag) const {
    Flag.addCategory(Category);
    for (SubCommand *Command : Commands)
      Flag.addSubCommand(*Command);
  }
};

/// For reports whose items have no place in a source file.
struct TextOrJson : parser<OutputFormat> {
  using parser::parser;

  bool parse(Option &Flag, llvm::StringRef Name, llvm::StringRef Value,
             OutputFormat &Result) {
    if (Value != "text" && Value != "json")
      return Flag.error("this command reports as text or json");
    return parser::parse(Flag, Name, Value, Result);
  }
};
} // namespace

list<std::string> Operands(Positional,
                           desc("[OPERAND...] [-- COMPILER-FLAG...]"),
                           For{{&Check, &Fix, &Verify, &Doctor, &Compdb, &Apply,
                                &Explain, &Toolchains}});
std::optional<std::vector<std::string>> Trailing;

opt<std::string> BuildDir("p", value_desc("DIR"),
                          desc("The folder of compile_commands.json"),
                          For{{&Check, &Fix, &Verify, &Doctor, &Compdb, &Lsp}});
opt<std::string> BuildCommand(
    "build", value_desc("CMD"),
    desc("The shell command that builds the project, if not the usual one"),
    For{{&Check, &Fix, &Verify, &Compdb}});
opt<bool> NoBuild("no-build", desc("Never run the project's build files"),
                  For{{&Check, &Fix, &Verify, &Compdb}});
opt<bool>
    WholeProject("project",
                 desc("Verify with the project's own build, in scratch copies"),
                 For{{&Fix, &Verify}});
list<std::string>
    TargetNames("target", value_desc("LIST"),
                desc("The toolchains to suit, such as nvcc13,clang22+cuda12.4"),
                For{{&Check, &Fix, &Verify, &Lsp}});
list<std::string> Toolkits("toolkit", value_desc("DIR"),
                           desc("A CUDA toolkit besides those that are found"),
                           For{{&Check, &Fix, &Verify, &Doctor, &Compdb, &Exec,
                                &Toolchains, &Lsp}});
opt<std::string>
    Checks("checks", value_desc("GLOBS"),
           desc("Turn checks on and off, such as -*,cuport-noinline-macro"),
           For{{&Check, &Fix, &Lsp}});
opt<OutputFormat> Format(
    "format", desc("The form of the report"), init(OutputFormat::Text),
    values(clEnumValN(OutputFormat::Text, "text", "For people"),
           clEnumValN(OutputFormat::Json, "json", "For programs"),
           clEnumValN(OutputFormat::Sarif, "sarif", "SARIF 2.1.0"),
           clEnumValN(OutputFormat::GitHub, "github", "GitHub annotations"),
           clEnumValN(OutputFormat::Markdown, "markdown",
                      "For a job summary or a comment")),
    For{{&Check, &Fix}});
static opt<OutputFormat, false, TextOrJson>
    PlainFormat("format", desc("The form of the report"),
                values(clEnumValN(OutputFormat::Text, "text", "For people"),
                       clEnumValN(OutputFormat::Json, "json", "For programs")),
                callback([](const OutputFormat &Value) { Format = Value; }),
                For{{&Verify, &Doctor, &Toolchains}});
opt<unsigned>
    Jobs("j", Prefix, value_desc("N"),
         desc("How many files to work on at once (default: as many as cores "
              "and memory allow)"),
         For{{&Check, &Fix, &Verify, &Doctor}});
opt<unsigned> Timeout("timeout", value_desc("SECONDS"), init(600),
                      desc("Give up on a file after this long (default: 600)"),
                      For{{&Check, &Fix, &Verify}});
opt<unsigned> MemoryLimit(
    "memory-limit", value_desc("MB"), init(8192),
    desc("Give up on a file that needs more memory (default: 8192)"),
    For{{&Check, &Fix}});
opt<std::string>
    Root("root", value_desc("DIR"),
         desc("Write only below this folder (default: the git work tree)"),
         For{{&Check, &Fix, &Apply}});
/// verify writes nothing, but scripts give every command the same options.
static opt<std::string>
    RootOfVerify("root", ReallyHidden,
                 callback([](const std::string &Value) { Root = Value; }),
                 For{{&Verify}});
list<std::string>
    Exclude("exclude", value_desc("PATH"),
            desc("Neither report on nor write this file, folder or pattern"),
            For{{&Check, &Fix, &Apply}});
opt<bool> NoCache("no-cache", desc("Neither read nor store cached results"),
                  For{{&Check, &Fix, &Verify, &Doctor, &Lsp}});
opt<bool> NoSharedParse("no-shared-parse",
                        desc("Parse the headers anew for every file"),
                        For{{&Check, &Fix}});
opt<unsigned> KeepHeaders(
    "keep-headers", value_desc("SECONDS"), init(900),
    desc("Keep large parsed headers in memory for this long after their "
         "last use (default: 900)"),
    For{{&Check, &Fix, &Lsp}});
opt<bool> AllSites("all-sites",
                   desc("Show every site of a cause that has many"),
                   For{{&Check, &Fix, &Apply}});
opt<bool> Libraries(
    "libraries",
    desc("Install a toolkit with cuBLAS, cuFFT and the other libraries"),
    For{{&Toolchains}});
opt<std::string> Baseline("baseline", value_desc("FILE"),
                          desc("Leave out the findings that this file lists"),
                          For{{&Check, &Fix, &Lsp}});
opt<std::string> WriteBaseline("write-baseline", value_desc("FILE"),
                               desc("Record today's findings in this file"),
                               For{{&Check}});
opt<std::string> Shard("shard", value_desc("I/N"),
                       desc("Take the I-th of N equal parts of the files"),
                       For{{&Check, &Fix, &Verify}});
opt<std::string> ExportFixes(
    "export-fixes", value_desc("FILE"),
    desc("Write the fixes for `cuport apply` or clang-apply-replacements"),
    For{{&Check}});
opt<std::string> Detach(
    "detach", value_desc("FILE"),
    desc("Apply nothing, and rewrite a sandbox's export for the whole tree"),
    For{{&Apply}});
opt<bool> Diff("diff", desc("Print a patch, and write nothing"),
               For{{&Fix, &Apply}});
opt<bool>
    Unsafe("unsafe",
           desc("Include fixes that could change a result or an interface"),
           For{{&Check, &Fix}});
opt<bool> VerifyFixes("verify",
                      desc("Compile before and after, and undo a regression"),
                      For{{&Fix}});
opt<std::string> Run("run", value_desc("CMD"),
                     desc("A shell command that runs the project's own tests"),
                     For{{&Fix, &Verify}});
opt<double>
    Tolerance("tolerance", value_desc("RATIO"), init(1e-4),
              desc("How far the numbers that --run prints may differ between "
                   "toolchains, with --project (default: 1e-4)"),
              For{{&Fix, &Verify}});
opt<std::string>
    With("with", value_desc("TOOLCHAIN"),
         desc("What the build's nvcc is, such as clang22+cuda13.0"),
         For{{&Exec}});
list<std::string> ExecCommand(Positional, desc("-- CMD..."), For{{&Exec}});
opt<std::string> OutputDir("o", value_desc("DIR"),
                           desc("The folder to write compile_commands.json in"),
                           For{{&Compdb}});

unsigned jobs() {
  return Jobs ? Jobs.getValue()
              : affordableJobs(
                    llvm::hardware_concurrency().compute_thread_count());
}

std::string cacheFolder() {
  llvm::SmallString<256> Folder;
  if (!NoCache && llvm::sys::path::cache_directory(Folder))
    llvm::sys::path::append(Folder, "cuport");
  return std::string(Folder);
}

} // namespace cuport::options
