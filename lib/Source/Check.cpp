#include "Source/Check.h"

#include "Source/Rule.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

using namespace clang;

namespace cuport {

Check::Check(StringRef Name, tidy::ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), Context(Context) {}

StringRef Check::setting(StringRef Key, StringRef Default) const {
  const auto &Settings = Context->getOptions().CheckOptions;
  auto Found = Settings.find(Key);
  return Found == Settings.end() ? Default : Found->second.Value;
}

bool Check::allowsUnsafeFixes() const {
  StringRef Value = setting(UnsafeFixesOption, "false");
  return llvm::yaml::parseBool(Value).value_or(Value == "1");
}

void Check::storeOptions(tidy::ClangTidyOptions::OptionMap &Stored) {
  Stored[TargetsOption] = setting(TargetsOption, Targets::Default);
  Stored[UnsafeFixesOption] = setting(UnsafeFixesOption, "false");
}

void Check::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                Preprocessor *) {
  Shared = Unit::of(*PP);
  if (Shared->Plan.Wanted.list().empty()) {
    Expected<Targets> Named =
        Targets::parse(setting(TargetsOption, Targets::Default));
    if (!Named) {
      configurationDiag("%0: %1", DiagnosticIDs::Error)
          << TargetsOption << toString(Named.takeError());
      Named = Targets::parse(Targets::Default);
    }
    Shared->Plan.Wanted = llvm::cantFail(std::move(Named));
  }
  Shared->add(*this);
  watch(*Shared);
}

void Check::registerMatchers(ast_matchers::MatchFinder *Finder) {
  // Only a check that has a matcher is told when the unit ends.
  Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
}

Hazard &Check::report(SourceLocation Loc, const Twine &Message,
                      const VariantSet &Lacking) {
  return Shared->add(Hazard{this, Loc, Message.str(), Lacking, {Loc}});
}

Hazard &Check::report(const CompilerError &Error, const Twine &Message,
                      const VariantSet &Lacking) {
  Shared->errors().claim(Error);
  return report(Error.location(), Message, Lacking);
}

void Check::apply(ArrayRef<Rule> Rules) {
  Unit &U = *Shared;
  for (const Rule &Each : Rules)
    for (const CompilerError *Error : U.errors().unclaimed(Each.Ids)) {
      if (Error->location().isInvalid() ||
          !llvm::all_of(Each.Tests,
                        [&](const auto &Test) { return Test(*Error, U); }))
        continue;
      std::string Message = llvm::join(llvm::split(Each.Message, "{0}"),
                                       U.tokenAt(Error->location()).Text);
      Hazard &Found = report(*Error, Message, Each.Relies(*Error, U));
      if (Each.Repair)
        Found.fix(Each.Repair(*Error, U));
    }
}

} // namespace cuport
