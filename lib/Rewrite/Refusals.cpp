#include "Rewrite/Refusals.h"

#include "Analysis/ParseErrors.h"
#include "Rewrite/Merge.h"
#include "Rewrite/Repair.h"
#include "Verify/Matrix.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuport {

static Targets targetsOf(const Refusal &Said) {
  return cantFail(Targets::parse(join(Said.Error.Affects, ",")));
}

static std::string reasonOf(const Problem &Error) {
  StringRef Text = Error.Message;
  Text.consume_front("error: ");
  return Text.str();
}

/// Another toolkit's error is held against nvcc by name, so nvcc is heard even
/// when clang is a target.
static bool needsNvcc(const Refusal &Said) {
  std::vector<Toolchain> Chains = targetsOf(Said).members();
  auto IsNvcc = [](const Toolchain &Chain) {
    return Chain.Compiler == Driver::Nvcc;
  };
  return Said.Toolkit ? any_of(Chains, IsNvcc) : all_of(Chains, IsNvcc);
}

/// One installed nvcc for each toolkit that \p Said concerns; failing that, any
/// one. Its host is of the kind that the command has, unless a target names
/// one.
static std::vector<InstalledToolchain>
judgesOf(const Refusal &Said, ArrayRef<InstalledToolchain> Supported) {
  const std::optional<Toolchain> &Own = Said.Source->Own;
  bool HasClangHost = Own && Own->Compiler == Driver::Nvcc && Own->Clang;
  Targets Concerned = targetsOf(Said);
  MapVector<std::pair<VersionTuple, unsigned>, InstalledToolchain> Judges;
  for (const Target &Each : Concerned.list())
    for (const InstalledToolchain &Chain : Supported)
      if (Each.matches(Chain.Id) &&
          Said.Toolkit.value_or(Chain.Id.Cuda) == Chain.Id.Cuda &&
          (Each.HostCompiler != Target::Host::Any ||
           Chain.Host.IsClang == HasClangHost))
        Judges.try_emplace({Chain.Id.Cuda, Chain.Host.IsClang}, Chain);
  if (Judges.empty() && !Said.Toolkit)
    return Supported.take_front();
  auto Chosen = make_second_range(Judges);
  return {Chosen.begin(), Chosen.end()};
}

namespace {
/// What the installed nvcc make of the files that have refusals.
class Hearing {
public:
  Hearing(const Survey &Found, const Workspace &Files,
          const CompilerAccess &Access);

  /// Whether nvcc refuses it too; none if there is no nvcc to ask. If nvcc has
  /// an error that nothing else accounts for, that joins \p Problems.
  std::optional<bool> upholds(const Refusal &Said, std::set<Problem> &Problems);

  /// The error that nvcc gives on the line of \p Said, or null.
  const Problem *errorAt(const Refusal &Said) const;

private:
  /// With the name of each toolchain that came to an answer.
  std::vector<std::pair<std::string, const Build *>>
  buildsFor(const Refusal &Said) const;

  using Line = std::pair<std::string, unsigned>;
  Line onDisk(const Place &Where) const {
    return {Where.File, Files.originOf(Where).Line};
  }

  const Workspace &Files;
  std::vector<InstalledToolchain> Supported;
  std::map<std::pair<const Entry *, std::string>, Build> Builds;
  /// The lines with a finding, a fix or a refusal.
  std::set<Line> Known;
};
} // namespace

Hearing::Hearing(const Survey &Found, const Workspace &Files,
                 const CompilerAccess &Access)
    : Files(Files) {
  SetVector<const Entry *> Sources;
  for (const Refusal &Said : make_filter_range(Found.Refusals, needsNvcc))
    Sources.insert(Said.Source);
  if (Sources.empty() || Access.HasUnsavedText)
    return;
  std::vector<Entry> Entries;
  append_range(Entries, make_pointee_range(Sources));
  if (auto Installed =
          expectedToOptional(toolchainsAtHand(Entries, Access.Toolkits)))
    if (auto Usable = expectedToOptional(
            selectNamed(cantFail(Targets::parse("nvcc")), *Installed)))
      append_range(Supported, Usable->Toolchains);

  Selection Asked;
  StringSet<> Names;
  for (const Refusal &Said : make_filter_range(Found.Refusals, needsNvcc))
    for (const InstalledToolchain &Chain : judgesOf(Said, Supported))
      if (Names.insert(Chain.Id.name()).second)
        Asked.Toolchains.push_back({Chain});
  std::optional<std::unique_ptr<Matrix>> Plan = expectedToOptional(
      Matrix::plan(Entries, Asked,
                   {Access.Jobs, Access.TimeoutSeconds, Access.CacheFolder}));
  if (!Plan)
    return;
  std::vector<Build> Results =
      (*Plan)->compile("asking nvcc about", [](size_t) { return false; });
  for (const Cell &Each : (*Plan)->cells())
    Builds[{Sources[Each.File - Entries.data()], Each.Chain->Id.name()}] =
        Results[Each.Job];

  for (const Finding &Each : Found.Findings)
    Known.insert(onDisk(Each.Where));
  for (const Refusal &Said : Found.Refusals)
    Known.insert(onDisk(Said.Error.Where));
  for (const FileChange &File : Files.changes())
    for (const clang::tooling::Replacement &Done : File.Edits)
      Known.emplace(
          File.Path,
          StringRef(File.Before).take_front(Done.getOffset()).count('\n') + 1);
}

std::vector<std::pair<std::string, const Build *>>
Hearing::buildsFor(const Refusal &Said) const {
  std::vector<std::pair<std::string, const Build *>> Answers;
  for (const InstalledToolchain &Chain : judgesOf(Said, Supported))
    if (auto Answer = Builds.find({Said.Source, Chain.Id.name()});
        Answer != Builds.end() && !Answer->second.unfinished())
      Answers.emplace_back(Chain.Id.name(), &Answer->second);
  return Answers;
}

const Problem *Hearing::errorAt(const Refusal &Said) const {
  for (const auto &[Judge, Result] : buildsFor(Said))
    for (const Problem &Error : Result->Errors)
      if (Line(Error.File, Error.Line) == onDisk(Said.Error.Where))
        return &Error;
  return nullptr;
}

std::optional<bool> Hearing::upholds(const Refusal &Said,
                                     std::set<Problem> &Problems) {
  if (errorAt(Said))
    return true;
  std::optional<bool> Verdict;
  for (const auto &[Judge, Result] : buildsFor(Said)) {
    if (!Result->built() &&
        !Known.count({Result->Fault.File, Result->Fault.Line})) {
      if (!Said.Toolkit)
        Problems.insert(
            {Said.Source->File, 0,
             Judge + " refuses this file: " + reasonOf(Result->Fault)});
      return true;
    }
    Verdict = false;
  }
  return Verdict;
}

void settleRefusals(Survey &Found, const Workspace &Files,
                    const CompilerAccess &Access,
                    function_ref<bool(const Entry &, const Finding &)> Shows) {
  Hearing Nvcc(Found, Files, Access);
  FindingMerger Merger;
  for (const Refusal &Said : Found.Refusals) {
    ParseError Error = Said.Error;
    if (Error.Stands == ParseError::Standing::Explained) {
      if (const Problem *Own = Nvcc.errorAt(Said))
        Found.Problems.insert({Error.Where.File, Error.Where.Line,
                               "nvcc refuses this line: " + reasonOf(*Own)});
      continue;
    }
    std::optional<bool> Upheld =
        needsNvcc(Said) ? Nvcc.upholds(Said, Found.Problems) : true;
    if (Upheld == false && Error.IsMissingHeader)
      Found.Covered.addUnparsed(
          {Error.Where.File, Error.Where.Line, "only nvcc finds this header"});
    if (Upheld == false)
      Error.Affects = targetsOf(Said).affectedBy([](const Toolchain &Chain) {
        return Chain.Compiler == Driver::Clang;
      });
    if (Error.Affects.empty())
      continue;
    if (!Said.Toolkit) {
      Found.Problems.insert(
          {Error.Where.File, Error.Where.Line,
           Error.Message + (Upheld ? ""
                            : Access.HasUnsavedText
                                ? "; once this is saved, nvcc can tell whether "
                                  "only clang refuses it"
                                : "; no nvcc is installed to tell whether "
                                  "only clang refuses this")});
      continue;
    }
    Finding Refused{RefusalCheck.str(),
                    Error.Where,
                    "with the headers of CUDA " + Said.Toolkit->getAsString() +
                        ": " + Error.Message,
                    Error.Affects,
                    FixSafety::None,
                    {},
                    {}};
    if (!Error.IsSilenced && Shows(*Said.Source, Refused))
      Merger.add(Refused, 0);
  }
  Found.Refusals.clear();
  append_range(Found.Findings, Merger.take());
  sort(Found.Findings,
       [](const Finding &L, const Finding &R) { return L.key() < R.key(); });
}

} // namespace cuport
