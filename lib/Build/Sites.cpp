#include "Build/Sites.h"

#include "Build/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuport {
namespace {

using Subjects = std::set<std::string>;

std::vector<Site> standardSites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  for (const Match &Found :
       matchesOf("(\\+\\+|_std_|(STANDARD|STD|standard|std)[ \t\"':?=]+)"
                 "(98|03|0x|11|1y|14)[[:>:]]",
                 File.code())) {
    Span Digits = File.spanOf(Found[3]);
    Span Statement = File.statementsAround(Digits);
    StringRef Text = File.code(Statement);
    Site Next{&File,
              Digits.Begin,
              {},
              {{{Digits, "17"}}},
              1 + mentions(Text, "cuda|nvcc")};
    for (StringRef Subject : Faulty)
      if (Subject.ends_with(Found[3]))
        Next.Subjects.insert(Subject.str());
    if (!Next.Subjects.empty() && !File.isInert(Statement) &&
        !mentions(Text, "_C_STANDARD"))
      Sites.push_back(std::move(Next));
  }
  return Sites;
}

std::vector<Site> ccclSites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  auto Add = [&](Span Where, size_t End, const std::string &Text) {
    Sites.push_back(
        {&File, Where.Begin, Faulty, {{{{End, End}, Text, true}}}, 1});
  };
  // A folder that is not there does no harm, so the old toolkit may have it.
  for (const Match &Found :
       matchesOf("(-I ?|-isystem ?)(\"?)([^ \t\r\n\"']*[Cc][Uu][Dd][Aa]"
                 "[^ \t\r\n\"']*)(\"?)([^ \t\r\n\"']*)",
                 File.code())) {
    Span Where = File.spanOf(Found[0]);
    bool IsQuoted = !Found[2].empty();
    if (!IsQuoted)
      Where.End = File.spanOf(Found[3]).End;
    StringRef Flag = File.code(Where);
    StringRef Quote = IsQuoted && Flag.ends_with("\"") ? "\"" : "";
    if (File.Language == Syntax::Make || File.Language == Syntax::Shell)
      Add(Where, Where.End,
          (" " + Flag.drop_back(Quote.size()).rtrim('/') + "/cccl" + Quote)
              .str());
  }
  if (File.Language == Syntax::CMake)
    for (const Match &Found :
         matchesOf("find_package *\\( *(CUDA|CUDAToolkit)[ )]", File.code())) {
      Span Where = File.spanOf(Found[0]);
      Span Statement = File.statementsAround(Where);
      Add(Where, Statement.End,
          (File.indentOf(Statement) + "include_directories(SYSTEM ${" +
           Found[1] + "_INCLUDE_DIRS}/cccl)\n")
              .str());
    }
  return Sites;
}

std::vector<Site> librarySites(const Script &File, const Subjects &Faulty) {
  std::vector<Site> Sites;
  for (const Match &Found :
       matchesOf("CUDA::nvToolsExt|\\$\\{CUDA_nvToolsExt_LIBRARY\\}|"
                 "(-l)?nvToolsExt[.A-Za-z]?",
                 File.code())) {
    Span Where = File.spanOf(Found[0]);
    if (File.isInert(File.statementsAround(Where)) ||
        !(Found[0].ends_with("Ext") || Found[0].ends_with("}")))
      continue;
    // NVTX 3 is headers that call dlopen.
    std::string New = !Found[1].empty()                ? "-ldl"
                      : File.Language == Syntax::CMake ? "${CMAKE_DL_LIBS}"
                                                       : "dl";
    Sites.push_back({&File, Where.Begin, Faulty, {{{Where, New, true}}}, 1});
  }
  return Sites;
}

std::vector<Site> sitesOf(const Script &File, DoctorRule Kind,
                          const Subjects &Faulty) {
  if (Kind == DoctorRule::Architecture)
    return architectureSites(File, Faulty);
  if (Kind == DoctorRule::CcclPath)
    return ccclSites(File, Faulty);
  if (Kind == DoctorRule::RemovedLibrary)
    return librarySites(File, Faulty);
  std::vector<Site> Sites;
  if (Kind == DoctorRule::LanguageStandard)
    Sites = standardSites(File, Faulty);
  for (const std::string &Subject : Faulty)
    if (size_t Offset = File.code().find(Subject);
        Offset != StringRef::npos && Sites.empty() &&
        (Kind == DoctorRule::UnknownOption ||
         Kind == DoctorRule::LanguageStandard))
      Sites.push_back({&File, Offset, {Subject}, {}, 1});
  return Sites;
}

} // namespace

std::vector<Site> findSites(const Script &File, DoctorRule Kind,
                            const Subjects &Faulty) {
  std::vector<Site> Sites = sitesOf(File, Kind, Faulty);
  // Bazel's files cannot ask nvcc for its version.
  if (File.Language == Syntax::Bazel)
    for (Site &Each : Sites)
      Each.Cures.clear();
  return Sites;
}

} // namespace cuport
