#include "Analysis/Sharing/Member.h"

#include "Basic/Store.h"
#include "Toolchain/PredefinedMacros.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuport {

/// The macro that \p Flag sets, unless cuport or the compiler may ask about it
/// behind the preprocessor's back.
static StringRef plainMacroOf(StringRef Flag) {
  if (!Flag.consume_front("-D") && !Flag.consume_front("-U"))
    return "";
  StringRef Name = Flag.split('=').first;
  bool IsPlain = all_of(Name, [](char C) { return isAlnum(C) || C == '_'; });
  return IsPlain && !Name.starts_with("__") && !Name.starts_with("_GLIBCXX") &&
                 !predefinedMacro(Name) &&
                 Flag.find_first_of("\n\r\\/") == StringRef::npos
             ? Name
             : "";
}

Member::Member(size_t Index, const Task &Job, std::vector<Step> Steps,
               StringRef Salt)
    : Index(Index), Job(&Job), Given{Job.Directory, Job.View, {}},
      Steps(std::move(Steps)) {
  std::vector<std::string> Parts{Salt.str(), Job.Plan.key(),
                                 Job.ListsInputsOnly ? "inputs" : "checks"};
  StringRef Previous;
  for (StringRef Flag : Job.Arguments) {
    StringRef Name = Previous.starts_with("-X") ? "" : plainMacroOf(Flag);
    Previous = Flag;
    if (Name.empty())
      Parts.emplace_back(Flag);
    else if (Flag.starts_with("-U"))
      Given.Macros[Name.str()] += "#undef " + Name.str() + "\n";
    else
      Given.Macros[Name.str()] +=
          "#define " + Name.str() + " " +
          (Flag.contains('=') ? Flag.split('=').second.str() : "1") + "\n";
  }
  Base = digestOf(join(Parts, StringRef("\0", 1)));
  std::ignore = sys::fs::file_size(Job.File, FileSize);
}

static size_t nextInclude(const Member &Who, size_t From) {
  while (From < Who.Steps.size() && Who.Steps[From].Is == Step::Kind::Macros)
    ++From;
  return From;
}

std::string Member::way(size_t Next) const {
  size_t Include = nextInclude(*this, Next);
  if (Include == Steps.size())
    return "";
  std::string Way;
  for (size_t I = MayHopMacros ? Include : Next; I <= Include; ++I)
    Way += Steps[I].Text;
  return Way;
}

void Member::retreat(size_t Tried) {
  IsAlone = Tried == 0;
  auto Risky = std::find_if(
      Steps.begin(), Steps.begin() + ptrdiff_t(Tried),
      [](const Step &Each) { return Each.Is != Step::Kind::Include; });
  Steps.erase(size_t(Risky - Steps.begin()) < Tried ? Risky : Steps.begin(),
              Steps.end());
}

namespace {
/// A step that all members take, with each one's own copy of it.
using Shared = std::vector<const Step *>;
} // namespace

static std::vector<Shared> stepsInUnison(std::vector<Progressed> Walkers) {
  std::vector<Shared> Found;
  for (const Progressed &Model = Walkers.front();;) {
    std::string Way = Model.Who->way(Model.Next);
    if (Way.empty() || any_of(Walkers, [&](const Progressed &Each) {
          return Each.Who->way(Each.Next) != Way;
        }))
      return Found;
    // Macros that only some of them define are hopped.
    for (size_t I = Model.Next, Last = nextInclude(*Model.Who, I); I <= Last;
         ++I) {
      const std::string &Text = Model.Who->Steps[I].Text;
      Shared Copies;
      for (const auto &[Who, Next] : Walkers)
        for (size_t J = Next, End = nextInclude(*Who, J); J <= End; ++J)
          if (Who->Steps[J].Text == Text) {
            Copies.push_back(&Who->Steps[J]);
            break;
          }
      if (Copies.size() < Walkers.size())
        continue;
      for (auto [Each, Own] : zip(Walkers, Copies))
        Each.Next = Own - Each.Who->Steps.data() + 1;
      Found.push_back(std::move(Copies));
    }
  }
}

/// A header that is included whole does its own first steps, as it was written
/// to.
static std::vector<Step> leaveToHeaders(ArrayRef<Shared> All) {
  std::vector<Step> Steps(All.size());
  std::string Header;
  for (size_t I = All.size(); I--;) {
    Steps[I] = *All[I].front();
    Steps[I].IsRepeated = any_of(All[I], std::mem_fn(&Step::IsRepeated));
    if (all_of(All[I], [&](const Step *Own) {
          return is_contained(Own->Includers, Header);
        }))
      Steps[I].LeftTo = Header;
    else
      Header = Steps[I].Header;
  }
  return Steps;
}

std::vector<Step> commonSteps(ArrayRef<Progressed> Alike) {
  std::vector<Shared> All = stepsInUnison(Alike);
  // A stage that ends with the libraries outlasts an edit to the user's
  // headers.
  auto Library = find_if(reverse(All), [](const Shared &Each) {
    return Each.front()->IsOfPackage;
  });
  for (auto End = Library == All.rend() ? All.end() : Library.base();;) {
    All.erase(End, All.end());
    while (!All.empty() && All.back().front()->Is == Step::Kind::Macros)
      All.pop_back();
    std::vector<Step> Steps = leaveToHeaders(All);
    auto Repeated = find_if(Steps, [](const Step &Each) {
      return Each.IsRepeated && Each.LeftTo.empty();
    });
    if (Repeated == Steps.end())
      return Steps;
    End = All.begin() + (Repeated - Steps.begin());
  }
}

} // namespace cuport
