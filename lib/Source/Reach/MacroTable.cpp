#include "Source/Reach/MacroTable.h"

#include "Source/Reach/ParsedMacros.h"
#include "Source/Unit.h"
#include "Toolchain/ApiChanges.h"

#include "clang/Lex/HeaderSearch.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuport {

MacroTable::MacroTable(const Unit &U, ArrayRef<Variant> Variants)
    : U(U), Variants(Variants) {
  unsigned OwnMajor = (U.Plan.Toolkits.empty() ? Variants.front().Chain.Cuda
                                               : U.Plan.Toolkits.front())
                          .getMajor();
  HaveClang = maskOf([](const Variant &V) { return V.Chain.Clang != 0; });
  HaveOwnMajor = maskOf(
      [&](const Variant &V) { return V.Chain.Cuda.getMajor() == OwnMajor; });
  for (const LexedFile *File : U.userFiles())
    for (const Directive &Line : File->directives())
      if (Line.Name == "define" && !Line.Operands.empty())
        DefinedByUser.insert(Line.Operands.front().Text);
}

VariantMask
MacroTable::maskOf(llvm::function_ref<bool(const Variant &)> Test) const {
  VariantMask Mask(Variants.size());
  for (auto [Index, Each] : llvm::enumerate(Variants))
    Mask[Index] = Test(Each);
  return Mask;
}

void MacroTable::bind(StringRef Name, Binding New) {
  Bindings &All = Users[Name];
  for (Binding &Old : All)
    Old.Who.reset(New.Who);
  All.push_back(std::move(New));
  llvm::erase_if(All, [](const Binding &Each) { return Each.Who.none(); });
}

void MacroTable::follow(const Directive &Line, const VariantMask &Who,
                        const VariantMask &Doubtful) {
  StringRef Name = Line.Operands.front().Text;
  if (Line.Name == "define")
    bind(Name, {Who, State::Defined, Macro::of(Line)});
  else
    bind(Name, {Who, State::Undefined});
  if (Doubtful.any())
    bind(Name, {Doubtful, State::Unknown});
}

void MacroTable::push(StringRef Name) {
  Pushed[Name].push_back(Users.lookup(Name));
}

void MacroTable::pop(StringRef Name, const VariantMask &Who) {
  std::vector<Bindings> &Stack = Pushed[Name];
  if (Stack.empty())
    return;
  for (Binding &Current : Users[Name])
    Current.Who.reset(Who);
  for (Binding &Saved : Stack.back()) {
    Saved.Who &= Who;
    bind(Name, std::move(Saved));
  }
  Stack.pop_back();
}

const MacroTable::Bindings &
MacroTable::bindingsOf(const PredefinedMacro &Row) const {
  auto [Known, IsNew] = Predefined.try_emplace(Row.Name);
  if (!IsNew)
    return Known->second;
  MacroSetting Setting = macroSettingOf(U);
  std::map<std::optional<std::string>, VariantMask> ByBody;
  for (auto [Index, Each] : llvm::enumerate(Variants))
    ByBody.try_emplace(Row.BodyFor(Each, Setting), Variants.size())
        .first->second.set(Index);
  for (auto &[Body, Who] : ByBody)
    Known->second.push_back({Who, Body ? State::Defined : State::Undefined,
                             Macro{wordsOf(Body.value_or(""))}});
  return Known->second;
}

static std::string headerNameIn(ArrayRef<Word> Operands) {
  std::string Name;
  for (const Word &Part : Operands)
    Name += Part.Text;
  return StringRef(Name).trim("<>\"").str();
}

OptionalFileEntryRef MacroTable::findHeader(ArrayRef<Word> Operands,
                                            SourceLocation At) const {
  OptionalFileEntryRef From =
      U.sources().getFileEntryRefForID(U.sources().getFileID(At));
  if (Operands.empty() || Operands.front().isIdentifier() || !From)
    return std::nullopt;
  std::pair<OptionalFileEntryRef, DirectoryEntryRef> Includer{From,
                                                              From->getDir()};
  return U.preprocessor().getHeaderSearchInfo().LookupFile(
      headerNameIn(Operands), At, Operands.front().is("<"), nullptr, nullptr,
      Includer, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
}

/// Builds pass versions of their own, such as -DCUDA_MAJOR=12 or -DCUDA12.
static bool isNamedLikeVersion(StringRef Name) {
  static const llvm::Regex Version(
      "(CUDA|CUB|THRUST|CCCL|NVCC|CTK|CUFFT)"
      "(.*(VERSION|VER$|VER_|MAJOR|MINOR)|_?1[0-9])");
  return Version.match(Name);
}

/// Answers for one variant, and notes which others would get the same answers.
class MacroTable::Reader : public MacroModel {
public:
  Reader(const MacroTable &Table, const Question &Asked)
      : Table(Table), Asked(Asked) {
    Result.Alike.resize(Table.Variants.size(), true);
  }

  ConditionValue isDefined(const Word &Name) override {
    Result.Names.push_back({Name, /*IsAskedAbout=*/true});
    State Is = lookUp(Name.Text).first;
    return Is <= State::Defined ? ConditionValue(Is == State::Defined)
                                : std::nullopt;
  }

  std::optional<Macro> definitionOf(const Word &Name) override {
    Result.Names.push_back({Name});
    return lookUp(Name.Text).second;
  }

  ConditionValue valueOf(const Word &Name, ArrayRef<Word> Arguments) override {
    if (Name.is("__has_include")) {
      const ApiChange *Change = apiChangeOf(headerNameIn(Arguments));
      if (Change && isRemoved(*Change))
        return 0;
      return Table.findHeader(Arguments, Asked.At).has_value();
    }
    if (Arguments.empty() && !Asked.IsCode &&
        lookUp(Name.Text).first <= State::Defined)
      return 0;
    // Only a compiler knows __has_builtin and its kin, and gcc is another one.
    isAmong(Table.HaveClang);
    return std::nullopt;
  }

  TestReading Result;

private:
  using Answer = std::pair<State, std::optional<Macro>>;

  bool isAmong(const VariantMask &Some) {
    bool IsMember = Some[Asked.VariantIndex];
    if (IsMember)
      Result.Alike &= Some;
    else
      Result.Alike.reset(Some);
    return IsMember;
  }

  bool isRemoved(const ApiChange &Change) {
    VariantSet Lacking = Change.lacking();
    return isAmong(
        Table.maskOf([&](const Variant &V) { return Lacking.contains(V); }));
  }

  std::optional<Answer> among(const Bindings &All) {
    for (const Binding &Each : All)
      if (isAmong(Each.Who))
        return Answer(Each.Is, Each.Is == State::Defined
                                   ? std::optional(Each.Definition)
                                   : std::nullopt);
    return std::nullopt;
  }

  Answer lookUp(StringRef Name);

  const MacroTable &Table;
  const Question &Asked;
};

MacroTable::Reader::Answer MacroTable::Reader::lookUp(StringRef Name) {
  const Unit &U = Table.U;
  if (Asked.Arch && Name == "__CUDA_ARCH__")
    return *Asked.Arch
               ? Answer(State::Defined, Macro{{{std::to_string(*Asked.Arch)}}})
               : Answer();
  if (auto Own = Table.Users.find(Name); Own != Table.Users.end())
    if (std::optional<Answer> Found = among(Own->second))
      return *Found;
  const PredefinedMacro *Row = predefinedMacro(Name);
  if (Row && applies(*Row, U, Asked.At))
    return *among(Table.bindingsOf(*Row));

  const MacroInfo *Known = systemMacro(U, Name, Asked.At);
  bool IsCommands = Known && isFromCommand(*Known, U);
  if (const ApiChange *Change = apiChangeOf(Name);
      Change && !IsCommands && Change->Group != ApiGroup::Signature) {
    if (isRemoved(*Change))
      return {};
    if (parsedToolkit(U) >= Change->Version)
      return {State::Unknown, std::nullopt};
  }
  if ((IsCommands || (!Known && !Row && !Table.DefinedByUser.contains(Name))) &&
      isNamedLikeVersion(Name) && !isAmong(Table.HaveOwnMajor)) {
    Result.IsUpToBuild = true;
    return {State::UpToBuild, std::nullopt};
  }
  if (!Known)
    return {};
  if (Known->isBuiltinMacro())
    return {State::Defined, std::nullopt};
  return {State::Defined, Macro::of(*Known, U.preprocessor())};
}

TestReading MacroTable::read(const Question &Asked) const {
  Reader Model(*this, Asked);
  Model.Result.Value = evaluate(Asked.Test, Model);
  Model.Result.IsUpToBuild &= !Model.Result.Value;
  return std::move(Model.Result);
}

} // namespace cuport
