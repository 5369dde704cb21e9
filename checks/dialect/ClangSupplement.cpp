#include "dialect/ClangSupplement.h"

using namespace clang;

namespace cuport {

ClangSupplement::ClangSupplement(StringRef Guard, StringRef Lines) {
  Text = "\n#if defined(__clang__) && defined(__CUDA__)";
  if (!Guard.empty())
    Text += (" && !defined(" + Guard + ")\n#define " + Guard).str();
  Text += ("\n" + Lines + "\n#endif").str();
}

void ClangSupplement::addUse(SourceLocation Use, const Unit &U) {
  const SourceManager &SM = U.sources();
  SourceLocation Anchor = U.nearestGlobalFile(Use);
  if (!U.isEditable(Anchor))
    return;
  auto Known = llvm::find_if(Anchors, [&](SourceLocation Other) {
    return SM.isWrittenInSameFile(Anchor, Other);
  });
  if (Known == Anchors.end())
    Anchors.push_back(Anchor);
  else
    *Known = std::min(*Known, Anchor);
}

Fix ClangSupplement::fixFor(SourceLocation Use, const Unit &U) const {
  const SourceManager &SM = U.sources();
  auto FileOf = [&](SourceLocation Loc) {
    return SM.getFileEntryForID(SM.getFileID(Loc));
  };
  SourceLocation Own = U.nearestGlobalFile(Use), Best = Own;
  for (SourceLocation Other : Anchors)
    if (SM.isBeforeInTranslationUnit(Other, Best) &&
        U.log().reaches(FileOf(Own), FileOf(Other)))
      Best = Other;
  // If they are there and the use still fails, another copy will not help.
  StringRef Comment = StringRef(Text).substr(Text.find("//")).split('\n').first;
  if (SM.getBufferData(SM.getFileID(Best)).contains(Comment))
    return Fix(U);
  return Fix(U).insertAfterIncludes(Best, Text);
}

} // namespace cuport
