#include "Source/Check.h"

#include "clang/Lex/HeaderSearch.h"

using namespace clang;

namespace cuport {
namespace {

constexpr llvm::StringLiteral Wrapper = "__clang_cuda_runtime_wrapper.h";
constexpr llvm::StringLiteral QuotedDriverHeader = "\"cuda.h\"";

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

OptionalFileEntryRef fileIn(StringRef Folder, StringRef Name, const Unit &U) {
  SmallString<128> Path(Folder);
  llvm::sys::path::append(Path, Name);
  return U.sources().getFileManager().getOptionalFileRef(Path);
}

bool isToolkit(StringRef Folder, const Unit &U) {
  return fileIn(Folder, "cuda_runtime_api.h", U).has_value();
}

/// Whether a cuda.h passes on to the toolkit's, or stands in for it on purpose.
bool forwards(FileEntryRef Header, const Unit &U) {
  auto Buffer = U.sources().getFileManager().getBufferForFile(Header);
  StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  return Text.contains("include_next") ||
         Text.contains("define CUDA_VERSION") ||
         Text.contains("include/cuda.h");
}

/// Whether clang's own headers, unlike nvcc's, ask for it and get another.
bool isShadowed(const Inclusion &Include, const Unit &U) {
  const SourceManager &SM = U.sources();
  if (!Include.File)
    return false;
  // cuRAND's header, which clang includes, asks for this one.
  if (Include.Name == "memory.h")
    return isUnderWrapper(Include.Hash, SM) && !U.isUserCode(Include.Hash) &&
           U.preprocessor().getHeaderSearchInfo().getFileDirFlavor(
               *Include.File) == SrcMgr::C_User;
  StringRef Folder = Include.File->getName();
  return !Include.IsAngled && Include.Name != "cuda_runtime.h" &&
         !StringRef(Include.Name).starts_with("__clang") &&
         fileName(Include.Hash, SM) == Wrapper &&
         llvm::sys::path::is_relative(Include.Name) &&
         Folder.consume_back(Include.Name) && !isToolkit(Folder, U);
}

/// Where the user's file meets \p Header, else its start.
SourceLocation placeOf(FileEntryRef Header, const Unit &U) {
  const SourceManager &SM = U.sources();
  SourceLocation Indirect;
  for (const Inclusion &Include : U.log().Inclusions) {
    if (!Include.File || *Include.File != Header ||
        !U.isUserCode(Include.Hash) || isUnderWrapper(Include.Hash, SM))
      continue;
    if (U.isInMainFile(Include.Hash))
      return Include.Hash;
    if (Indirect.isInvalid())
      Indirect = Include.Hash;
  }
  return Indirect.isValid() ? Indirect
                            : SM.getLocForStartOfFile(SM.getMainFileID());
}

/// The header and its folder, the same however a command spells them.
std::string shortPath(FileEntryRef Header, const Unit &U) {
  namespace path = llvm::sys::path;
  StringRef Real = U.sources().getFileManager().getCanonicalName(Header);
  return (path::filename(path::parent_path(Real)) + "/" + path::filename(Real))
      .str();
}

/// Ends the alias for cuda.h once clang's own header has used it.
class AliasRemover : public PPCallbacks {
public:
  explicit AliasRemover(Preprocessor &PP) : PP(PP) {}

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID) override {
    if (Reason == EnterFile && fileName(Loc, PP.getSourceManager()) == "cuda.h")
      PP.getHeaderSearchInfo().AddIncludeAlias(QuotedDriverHeader, "");
  }

private:
  Preprocessor &PP;
};

class ToolkitHeaderShadowed : public Check {
public:
  using Check::Check;

  // With the wrong cuda.h nothing parses. So clang's header is led to the right
  // one, and the other checks can read the file as nvcc does.
  void watch(Unit &U) override {
    HeaderSearch &Search = U.preprocessor().getHeaderSearchInfo();
    OptionalFileEntryRef First;
    for (const DirectoryLookup &Folder : Search.search_dir_range()) {
      OptionalFileEntryRef Header = fileIn(Folder.getName(), "cuda.h", U);
      if (!Header || !isToolkit(Folder.getName(), U)) {
        First = First ? First : Header;
        continue;
      }
      if (First && !forwards(*First, U)) {
        OwnDriverHeader = First;
        SmallString<128> Path(Header->getName());
        U.sources().getFileManager().makeAbsolutePath(Path);
        Search.AddIncludeAlias(QuotedDriverHeader, Path);
        U.preprocessor().addPPCallbacks(
            std::make_unique<AliasRemover>(U.preprocessor()));
      }
      return;
    }
  }

  void analyze(Unit &U) override {
    if (OwnDriverHeader)
      reportHeader(*OwnDriverHeader, "cuda.h", U);
    // Clang can do without some of the others, so only an error tells.
    if (llvm::none_of(U.errors().all(), [&](const CompilerError &Error) {
          return isUnderWrapper(Error.location(), U.sources());
        }))
      return;
    for (const Inclusion &Include : U.log().Inclusions) {
      if (!isShadowed(Include, U))
        continue;
      reportHeader(*Include.File, Include.Name, U);
      // Without the toolkit's declarations no other error means anything.
      for (const CompilerError *Error : U.errors().unclaimed())
        if (Error->stored().getLevel() != DiagnosticsEngine::Fatal)
          U.errors().claim(*Error);
    }
  }

private:
  void reportHeader(FileEntryRef Header, StringRef Name, const Unit &U) {
    report(placeOf(Header, U),
           "the project's '" + shortPath(Header, U) + "' hides the '" + Name +
               "' that clang includes in every CUDA file; rename it, or give "
               "its folder with -idirafter instead of -I",
           Feature::OwnHeaderWithToolkitName);
  }

  OptionalFileEntryRef OwnDriverHeader;
};

} // namespace
CUPORT_DEFINE_CHECK(ToolkitHeaderShadowed)
} // namespace cuport
