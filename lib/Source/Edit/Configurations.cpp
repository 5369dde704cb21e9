#include "Source/Edit/Configurations.h"

#include "Basic/Ownership.h"
#include "Basic/Paths.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Tokens.h"

#include "llvm/Support/Path.h"

using namespace clang;
namespace path = llvm::sys::path;

namespace cuport {

Configurations::Configurations(const Unit &U) : U(U), Root(U.Root) {
  const SourceManager &SM = U.sources();
  MainPath = pathOf(SM.getLocForStartOfFile(SM.getMainFileID()));
  // The plugin is given no root.
  if (Root.empty()) {
    StringRef Folder = path::parent_path(MainPath);
    std::string Here = realPath(".");
    Root = workTreeAround(Folder).value_or(
        isUnder(MainPath, Here) ? Here : Folder.str());
    Ownership::at(Root).name(MainPath);
  }
  for (const LexedFile *File : U.userFiles())
    Own[pathOf(SM.getLocForStartOfFile(File->id()))] = File;
}

const std::string &Configurations::pathOf(SourceLocation Loc) {
  const SourceManager &SM = U.sources();
  Loc = SM.getSpellingLoc(Loc);
  auto [Known, IsNew] = Paths.try_emplace(SM.getFileID(Loc));
  if (IsNew)
    Known->second = realPath(SM.getBufferName(Loc));
  return Known->second;
}

std::string Configurations::nameOf(StringRef Path) const {
  return relativePath(Path, Root);
}

std::string Configurations::placeOf(SourceLocation Loc) {
  return nameOf(pathOf(Loc)) + ":" +
         std::to_string(U.sources().getSpellingLineNumber(Loc));
}

const Relatives &Configurations::relativesOf(SourceLocation Loc) {
  return SourceTree::at(Root).relativesOf(*Asked.insert(pathOf(Loc)).first);
}

StringRef Configurations::whyNotWritten(SourceLocation Loc) {
  return Ownership::at(Root).whyNotWritten(*Asked.insert(pathOf(Loc)).first);
}

const LexedFile *Configurations::lexed(StringRef Path, StringRef Wanted) {
  if (const LexedFile *Parsed = Own.lookup(Path))
    return Parsed;
  SourceManager &SM = U.preprocessor().getSourceManager();
  auto [Known, IsNew] = Outsiders.try_emplace(Path);
  auto &[Text, File] = Known->second;
  // Through the parse's file system, which has the fixes so far and tells the
  // cache.
  if (IsNew)
    if (auto Read =
            SM.getFileManager().getVirtualFileSystem().getBufferForFile(Path))
      Text = std::move(*Read);
  if (!Text || !Text->getBuffer().contains(Wanted))
    return nullptr;
  if (File.isInvalid()) {
    File = SM.createFileID(Text->getMemBufferRef());
    Paths[File] = Path;
  }
  return &U.lexed(File);
}

std::vector<const Directive *> Configurations::includesOf(StringRef Header,
                                                          StringRef Includer) {
  StringRef Name = path::filename(Header);
  std::vector<const Directive *> Lines;
  if (const LexedFile *File = lexed(Includer, Name))
    for (const Directive &Line : File->directives())
      if (Line.Name == "include" && !Line.Operands.empty() &&
          path::filename(U.text({Line.Operands.front().Loc, Line.last().Loc})
                             .trim("<>\"")) == Name)
        Lines.push_back(&Line);
  return Lines;
}

bool Configurations::leadsTo(StringRef From, StringRef Header, OtherBuild Kind,
                             llvm::StringSet<> &Seen) {
  auto Includes = [&](StringRef Next) {
    return llvm::any_of(includesOf(Next, From), [&](const Directive *Line) {
      return guardsAdmit(U, Line->Hash->Loc, Kind);
    });
  };
  if (From == Header)
    return true;
  return Seen.insert(From).second &&
         (Includes(Header) ||
          llvm::any_of(SourceTree::at(Root).relativesOf(Header).Includers,
                       [&](StringRef Next) {
                         return !isSourceFileName(Next) &&
                                !Seen.contains(Next) && Includes(Next) &&
                                leadsTo(Next, Header, Kind, Seen);
                       }));
}

static bool tests(const LexedFile &File, StringRef Macro) {
  return llvm::any_of(File.directives(), [&](const Directive &Line) {
    return Line.opensBranch() && spells(Line.Operands, Macro);
  });
}

/// A library's C users are not in its tree.
static bool isWrittenForC(const LexedFile &File, const Unit &U) {
  return tests(File, "__cplusplus") &&
         llvm::none_of(File.tokens(), [&](const RawToken &Token) {
           return !Token.Within &&
                  llvm::is_contained<StringRef>(
                      {"template", "namespace", "class", "::", "__global__"},
                      Token.Text) &&
                  guardsAdmit(U, Token.Loc, OtherBuild::C);
         });
}

std::string Configurations::findSign(OtherBuild Kind, SourceLocation Loc) {
  const Relatives &Kin = relativesOf(Loc);
  const std::string &Path = pathOf(Loc);
  if (Kind == OtherBuild::Hip)
    return Kin.HipSign;
  if (Kind == OtherBuild::C && StringRef(Path).ends_with(".h") &&
      isWrittenForC(U.fileAt(Loc), U))
    return Path;
  if (Kind == OtherBuild::Cxx && tests(U.fileAt(Loc), "__CUDACC__"))
    return Path;
  std::vector<std::string> Starts = Kin.ForNvrtc;
  if (Kind != OtherBuild::Nvrtc) {
    Starts = Kin.Includers;
    Starts.push_back(Path);
    // A source that this command compiles as CUDA may be C++ to another.
    bool IsPortable = llvm::any_of(U.userFiles(), [](const LexedFile *File) {
      return tests(*File, "__CUDACC__");
    });
    llvm::erase_if(Starts, [&](StringRef File) {
      return !isSourceFileName(File) || path::filename(File).contains(".cu") ||
             File.ends_with(".hip") ||
             File.ends_with(".c") != (Kind == OtherBuild::C) ||
             (File == MainPath && U.language().CUDA && !IsPortable);
    });
  }
  llvm::StringSet<> Seen;
  auto Found = llvm::find_if(
      Starts, [&](StringRef File) { return leadsTo(File, Path, Kind, Seen); });
  return Found == Starts.end() ? "" : *Found;
}

std::string Configurations::signOf(OtherBuild Kind, SourceLocation Loc) {
  if (!U.isUserCode(Loc) || !guardsAdmit(U, Loc, Kind))
    return "";
  auto [Known, IsNew] = Signs.try_emplace({Kind, pathOf(Loc)});
  if (IsNew)
    Known->second = nameOf(findSign(Kind, Loc));
  return Known->second;
}

std::string Configurations::includerBetweenBraces(SourceLocation Loc) {
  const std::string &Path = pathOf(Loc);
  auto [Known, IsNew] = Embedders.try_emplace(Path);
  if (!IsNew)
    return Known->second;
  const std::vector<std::string> &Includers = relativesOf(Loc).Includers;
  std::vector<StringRef> Headers{Path};
  llvm::copy_if(Includers, std::back_inserter(Headers),
                [](StringRef File) { return !isSourceFileName(File); });
  for (const std::string &Includer : Includers)
    for (StringRef Header : Headers)
      for (const Directive *Line : includesOf(Header, Includer))
        if (const RawToken &Before = codeBefore(*Line->Hash);
            Before.Opener || Before.is("{"))
          return Known->second = nameOf(Includer);
  return "";
}

std::string Configurations::otherIncluder(SourceLocation Loc) {
  for (const std::string &File : relativesOf(Loc).Includers)
    if (File != MainPath && isSourceFileName(File))
      return nameOf(File);
  return "";
}

static bool isDead(const RawToken &Token, const LexedFile &File) {
  for (const Directive *Branch = File.branchAt(Token.Loc); Branch;
       Branch = Branch->Enclosing)
    if (Branch->Operands.size() == 1 && Branch->Operands[0].is("0"))
      return true;
  return false;
}

ArrayRef<const RawToken *> Configurations::spellings(StringRef Name) {
  if (!Spellings) {
    Spellings.emplace();
    for (const LexedFile *File : U.userFiles())
      for (const RawToken &Token : File->tokens())
        if (Token.isIdentifier() && !(Token.Skipped && isDead(Token, *File)))
          (*Spellings)[Token.Text].push_back(&Token);
  }
  return (*Spellings)[Name];
}

std::vector<const RawToken *> Configurations::unseen(StringRef Name,
                                                     SourceLocation From) {
  auto [Known, IsNew] = Unseen.try_emplace({Name.str(), pathOf(From)});
  std::vector<const RawToken *> &Found = Known->second;
  if (!IsNew)
    return Found;
  llvm::copy_if(spellings(Name), std::back_inserter(Found),
                std::mem_fn(&RawToken::Skipped));
  const Relatives &Kin = relativesOf(From);
  for (const std::string &Path :
       llvm::concat<const std::string>(Kin.Includers, Kin.Companions))
    if (const LexedFile *File =
            Own.contains(Path) ? nullptr : lexed(Path, Name))
      for (const RawToken &Token : File->tokens())
        if (Token.is(Name) && !isDead(Token, *File))
          Found.push_back(&Token);
  return Found;
}

ArrayRef<const NamedDecl *> Configurations::typesAndConstants(StringRef Name) {
  if (!Declared) {
    Declared.emplace();
    for (const auto *Named : U.nodes().declarations<NamedDecl>()) {
      const auto *Variable = dyn_cast<VarDecl>(Named);
      if (Named->getIdentifier() && !Named->isImplicit() &&
          (isa<TypedefNameDecl, TagDecl>(Named) ||
           (Variable && Variable->isConstexpr()) ||
           (Variable && Variable->hasGlobalStorage() &&
            Variable->getType().isConstQualified())))
        (*Declared)[Named->getName()].push_back(Named);
    }
  }
  return (*Declared)[Name];
}

} // namespace cuport
