#include "Source/Reach/ParsedMacros.h"
#include "toolkit/ApiCheck.h"

using namespace clang;

namespace cuport {
namespace {

const ApiChange *removedHeader(StringRef Name) {
  const ApiChange *Row = apiChangeOf(Name);
  return Row && Row->Group == ApiGroup::Header ? Row : nullptr;
}

/// A missing header would end the parse with an error that cannot be claimed.
class SkipRemovedHeaders : public PPCallbacks {
public:
  explicit SkipRemovedHeaders(const Unit &U) : U(U) {}

  bool FileNotFound(StringRef Name) override {
    const ApiChange *Change = removedHeader(Name);
    const PreprocessorLexer *Includer = U.preprocessor().getCurrentFileLexer();
    unsigned Toolkit = parsedToolkit(U);
    // In an older toolkit it is a package or an include path that is missing.
    return Change && Includer && (!Toolkit || Toolkit >= Change->Version) &&
           U.isUserCode(U.sources().getLocForEndOfFile(Includer->getFileID()));
  }

private:
  const Unit &U;
};

bool isIncludedAbove(const Inclusion &Old, StringRef Header, const Unit &U) {
  const LexedFile &File = U.fileAt(Old.Hash);
  return llvm::any_of(U.log().Inclusions, [&](const Inclusion &Other) {
    return Other.Name == Header &&
           U.sources().getFileID(Other.Hash) == File.id() &&
           llvm::is_contained({File.includeGuard(), File.branchAt(Old.Hash)},
                              File.branchAt(Other.Hash)) &&
           (Other.Hash < Old.Hash || U.tokenAt(Other.Hash).previous().Within);
  });
}

Fix replaceHeader(const Inclusion &Old, StringRef Header, const Unit &U) {
  Fix Repair(U);
  // Only CUDA files saw anything in the headers that the runtime's replaces,
  // and every CUDA compiler includes that one by itself.
  if (Header == "cuda_runtime.h" || isIncludedAbove(Old, Header, U))
    return Repair.remove(U.tokenAt(Old.Hash).Within->range());
  return Repair.replaceCharacters(Old.NameRange.getBegin().getLocWithOffset(1),
                                  Old.NameRange.getEnd().getLocWithOffset(-1),
                                  Header);
}

class RemovedHeader : public ApiCheck {
public:
  using ApiCheck::ApiCheck;

  void watch(Unit &U) override {
    U.preprocessor().addPPCallbacks(std::make_unique<SkipRemovedHeaders>(U));
  }

  void analyze(Unit &U) override {
    for (const Inclusion &Line : U.log().Inclusions)
      if (const ApiChange *Change = removedHeader(Line.Name);
          Change && U.isUserCode(Line.Hash) && isAffected(Line, *Change, U))
        reportInclusion(Line, *Change, U);
  }

private:
  static bool isAffected(const Inclusion &Line, const ApiChange &Change,
                         const Unit &U) {
    // NVTX is often a package of its own, away from the runtime's headers.
    bool IsCopy =
        Line.File && !belongsToToolkit(*Line.File, Line.Name) &&
        !(Change.Name.starts_with("nvToolsExt") &&
          llvm::sys::fs::exists(Line.File->getDir().getName() + "/nvtx3"));
    return !IsCopy && U.reach().isCompiledBy(Change.lacking(), Line.Hash) &&
           (!Line.File || !isBehindFeatureTest(U, U.tokenAt(Line.Hash)));
  }

  void reportInclusion(const Inclusion &Line, const ApiChange &Change,
                       Unit &U) {
    Hazard &Found = report(Line.Hash, Change.describe(), Change.lacking());
    if (Change.How != Remedy::Rename)
      return;
    // Old toolkits need the header for as long as its names are in use.
    for (const ApiUse &Use : findApiUses(U, ApiGroup::Cccl))
      if (Use.Change->Extra.contains(Change.Text) ||
          (Change.Name.starts_with("thrust/") &&
           Use.Name->Text.starts_with(llvm::sys::path::stem(Change.Name)))) {
        Found.note(Use.Name->Loc, "it can be replaced once this use is gone");
        return;
      }
    Found.fix(replaceHeader(Line, Change.Text, U));
  }
};

} // namespace

CUPORT_DEFINE_CHECK(RemovedHeader)

} // namespace cuport
