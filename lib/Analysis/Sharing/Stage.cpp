#include "Analysis/Sharing/Stage.h"

#include "Toolchain/PredefinedMacros.h"

using namespace llvm;

namespace cuport {

FileState::FileState(const Overlay &Texts) : Texts(Texts), Validator(Texts) {
  static uint64_t Count = 0;
  Number = ++Count;
}

std::shared_ptr<Stage> Stage::at(unsigned Slot) {
  Channel Link = Channel::connectTo(Slot);
  std::optional<StageFacts> Facts =
      wire::decode<StageFacts>(Link.receive().value_or(""));
  if (!Facts)
    return nullptr;
  auto Found = std::make_shared<Stage>(std::move(Link), std::move(*Facts));
  Found->IsResident = Found->HasStaleTree = true;
  return Found;
}

template <typename T> std::optional<T> Stage::ask(StageRequest Asked) {
  std::optional<T> Reply;
  if (Link.send(wire::encode(Asked)))
    Reply = wire::decode<T>(Link.receive().value_or(""));
  if (!Reply)
    Link = {};
  return Reply;
}

Knowledge Stage::about(const std::string &Name) {
  auto [Entry, IsNew] = Known.try_emplace(Name);
  if (IsNew)
    Entry->second =
        ask<Knowledge>({StageRequest::Kind::Ask, Name}).value_or(Knowledge());
  return Entry->second;
}

const std::string &Stage::probes() {
  if (!Records)
    Records = ask<StageRecords>({StageRequest::Kind::TellRecords})
                  .value_or(StageRecords());
  return Records->Probes;
}

void Stage::wasMadeFrom(const FileState &Files) {
  Compared = Given = Files.Number;
  IsCurrent = true;
}

bool Stage::hasCurrentFiles(FileState &Files) {
  if (std::exchange(Compared, Files.Number) == Files.Number)
    return IsCurrent;
  IsCurrent = Files.Validator.holds(probes()) &&
              Files.Validator.holds(Records->Identities);
  // The texts of a trial will go again.
  if (!IsCurrent && Files.Texts.empty() && IsResident)
    dismiss();
  return IsCurrent;
}

static std::string valueIn(const Circumstances &Some, const std::string &Name) {
  auto Found = Some.Macros.find(Name);
  return Found == Some.Macros.end() ? "" : Found->second;
}

bool Stage::suitsCircumstances(Member &Who) {
  const Circumstances &Mine = Facts.Given, &Theirs = Who.Given;
  bool Suits = true;
  auto Bar = [&](const std::string &What, std::string Value) {
    Who.Telling[What] = std::move(Value);
    Suits = false;
  };
  if (Facts.HasReadRelativePath && Mine.Directory != Theirs.Directory)
    Bar("the folder", Theirs.Directory);
  for (const Circumstances *Either : {&Mine, &Theirs})
    for (const std::string &Name : make_first_range(Either->Macros))
      if (valueIn(Mine, Name) != valueIn(Theirs, Name) && !about(Name).IsNew &&
          !about(Name).IsIdleMacro)
        Bar(Name, valueIn(Theirs, Name));
  // A view changes macros for the user's files only.
  MacroSetting Fullest{Who.Job->Plan, true, true, 12};
  if (Mine.View.name() != Theirs.View.name() ||
      !(Mine.View.Arch == Theirs.View.Arch))
    for (const PredefinedMacro &Row : predefinedMacros())
      if (Row.BodyFor(Mine.View, Fullest) !=
              Row.BodyFor(Theirs.View, Fullest) &&
          about(Row.Name.str()).IsSeenByUser)
        Bar("the view", Theirs.View.name());
  return Suits;
}

std::optional<std::vector<size_t>> Stage::fit(Member &Who, FileState &Files) {
  if (!Link || Who.Base != Facts.Base || (Facts.IsSettled && !Who.MaySettle))
    return std::nullopt;
  std::vector<size_t> Taken;
  std::vector<std::string> Hopped;
  size_t Next = 0;
  for (const Step &Done : Facts.Steps) {
    for (; Next < Who.Steps.size() && Who.Steps[Next].Text != Done.Text;
         ++Next) {
      if (!Who.MayHopMacros || Who.Steps[Next].Is != Step::Kind::Macros)
        return std::nullopt;
      append_range(Hopped, Who.Steps[Next].Names);
    }
    if (Next == Who.Steps.size() ||
        (!Done.LeftTo.empty() &&
         !is_contained(Who.Steps[Next].Includers, Done.LeftTo)))
      return std::nullopt;
    Taken.push_back(Next++);
  }
  if (all_of(Hopped, [&](const auto &Name) { return about(Name).IsNew; }) &&
      suitsCircumstances(Who) && hasCurrentFiles(Files) && Link)
    return Taken;
  return std::nullopt;
}

Channel Stage::start(StageRequest Asked, const FileState &Files) {
  if (std::exchange(Given, Files.Number) != Files.Number) {
    StageRequest Texts{StageRequest::Kind::UseTexts};
    for (const auto &Each : Files.Texts)
      Texts.Texts.emplace_back(Each.first(), Each.second);
    if (!Link.send(wire::encode(Texts)))
      Link = {};
  }
  auto [Near, Far] = Channel::pair();
  if (!Link.send(wire::encode(Asked), Far))
    Link = {};
  return std::move(Near);
}

void Stage::rereadTree(StringRef Root) {
  StageRequest Asked{StageRequest::Kind::RereadTree, Root.str()};
  if (!std::exchange(HasRereadTree, true) && !Link.send(wire::encode(Asked)))
    Link = {};
}

bool Stage::reside(StringRef Anchor, unsigned Seconds) {
  StageRequest Asked{StageRequest::Kind::Reside, Anchor.str()};
  Asked.Seconds = Seconds;
  return IsResident = ask<bool>(std::move(Asked)).value_or(false);
}

void Stage::dismiss() {
  IsResident = ask<bool>({StageRequest::Kind::Leave}).value_or(false);
  Link = {};
}

} // namespace cuport
