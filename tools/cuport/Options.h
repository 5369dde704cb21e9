#pragma once

#include "llvm/Support/CommandLine.h"

#include <optional>
#include <string>
#include <vector>

/// The command line. Options.cpp describes each entry.
namespace cuport::options {

enum class OutputFormat { Text, Json, Sarif, GitHub, Markdown };

extern llvm::cl::SubCommand Check, Fix, Verify, Doctor, Compdb, Apply, Explain,
    Exec, Toolchains, Lsp;
extern llvm::cl::OptionCategory Category;

extern llvm::cl::list<std::string> Operands, Exclude, TargetNames, Toolkits;
extern llvm::cl::opt<std::string> BuildDir, Checks, Root, Baseline,
    WriteBaseline, Shard, ExportFixes, Detach, Run, OutputDir;
extern llvm::cl::opt<OutputFormat> Format;
extern llvm::cl::opt<unsigned> Jobs, Timeout, MemoryLimit, KeepHeaders;
extern llvm::cl::opt<bool> NoCache, NoSharedParse, Diff, Unsafe, VerifyFixes;
extern llvm::cl::opt<std::string> BuildCommand;
extern llvm::cl::opt<bool> NoBuild, WholeProject, AllSites, Libraries;
extern llvm::cl::opt<double> Tolerance;
extern llvm::cl::opt<std::string> With;
/// Words of `exec` that wrongly stand before `--`.
extern llvm::cl::list<std::string> ExecCommand;

/// What follows `--`, if it was given.
extern std::optional<std::vector<std::string>> Trailing;

/// -j, or as many as the cores and the memory allow.
unsigned jobs();

/// Where results are kept between runs; empty with --no-cache.
std::string cacheFolder();

} // namespace cuport::options
