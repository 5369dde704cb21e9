#include "Source/Check.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral Wrapper = "__clang_cuda_runtime_wrapper.h";

StringRef fileName(SourceLocation Loc, const SourceManager &SM) {
  return llvm::sys::path::filename(SM.getFilename(Loc));
}

/// Whether clang read \p Loc for its own header, ahead of the user's file.
bool isUnderWrapper(SourceLocation Loc, const SourceManager &SM) {
  for (Loc = SM.getExpansionLoc(Loc); Loc.isValid();
       Loc = SM.getIncludeLoc(SM.getFileID(Loc)))
    if (fileName(Loc, SM) == Wrapper)
      return true;
  return false;
}

/// The folder on the search path in which the header was found.
StringRef searchFolder(const Inclusion &Include) {
  StringRef Folder = Include.File->getName();
  Folder.consume_back(Include.Name);
  return Folder.size() > 1 ? Folder.drop_back() : StringRef(".");
}

/// Whether clang's own headers, unlike nvcc's, ask for it and get the
/// project's.
bool isShadowed(const Inclusion &Include, const Unit &U) {
  const SourceManager &SM = U.sources();
  if (!Include.File)
    return false;
  // cuRAND's header, which clang includes, asks for this one.
  if (Include.Name == "memory.h")
    return isUnderWrapper(Include.Hash, SM) && !U.isUserCode(Include.Hash) &&
           llvm::any_of(U.userFiles(), [&](const LexedFile *File) {
             return SM.getFileEntryRefForID(File->id()) == *Include.File;
           });
  if (Include.IsAngled || Include.Name == "cuda_runtime.h" ||
      StringRef(Include.Name).starts_with("__clang") ||
      fileName(Include.Hash, SM) != Wrapper)
    return false;
  return !SM.getFileManager().getOptionalFileRef(
      (searchFolder(Include) + "/cuda_runtime_api.h").str());
}

/// Where the user's file meets the header, else its start.
SourceLocation placeOf(const Inclusion &Shadow, const Unit &U) {
  const SourceManager &SM = U.sources();
  SourceLocation Indirect;
  for (const Inclusion &Include : U.log().Inclusions) {
    if (Include.File != Shadow.File || !U.isUserCode(Include.Hash) ||
        isUnderWrapper(Include.Hash, SM))
      continue;
    if (U.isInMainFile(Include.Hash))
      return Include.Hash;
    if (Indirect.isInvalid())
      Indirect = Include.Hash;
  }
  return Indirect.isValid() ? Indirect
                            : SM.getLocForStartOfFile(SM.getMainFileID());
}

class ToolkitHeaderShadowed : public Check {
public:
  using Check::Check;

  void analyze(Unit &U) override {
    const SourceManager &SM = U.sources();
    if (llvm::none_of(U.errors().all(), [&](const CompilerError &Error) {
          return isUnderWrapper(Error.location(), SM);
        }))
      return;
    for (const Inclusion &Include : U.log().Inclusions) {
      if (!isShadowed(Include, U))
        continue;
      StringRef Folder = searchFolder(Include);
      report(placeOf(Include, U),
             "the project's '" + shortPath(Include) + "' hides the '" +
                 Include.Name +
                 "' that clang includes in every CUDA file; rename it, or give "
                 "its folder with -idirafter instead of -I",
             "clang")
          .note(SM.getLocForStartOfFile(SM.translateFile(*Include.File)),
                "found through the include folder '" + Folder + "'");
      // Without the toolkit's declarations no other error means anything.
      for (const CompilerError *Error : U.errors().unclaimed())
        if (Error->stored().getLevel() != DiagnosticsEngine::Fatal)
          U.errors().claim(*Error);
    }
  }

private:
  /// The same however a command spells the folder.
  static std::string shortPath(const Inclusion &Include) {
    StringRef Real = Include.File->getFileEntry().tryGetRealPathName();
    SmallString<128> Path(Real.empty() ? Include.File->getName() : Real);
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    return (llvm::sys::path::filename(llvm::sys::path::parent_path(Path)) +
            "/" + llvm::sys::path::filename(Path))
        .str();
  }
};

} // namespace
CUPORT_DEFINE_CHECK(ToolkitHeaderShadowed)
} // namespace cuport
