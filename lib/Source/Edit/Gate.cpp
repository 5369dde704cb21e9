#include "Source/Edit/Gate.h"

#include "Source/Edit/Configurations.h"
#include "Source/Edit/Premises.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Tokens.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuport {

using Words = llvm::SetVector<StringRef>;

/// The names in \p Text, each with a `::` or `/` that follows it.
static void addWords(StringRef Text, Words &Found) {
  auto IsPart = [](char Next) { return isAsciiIdentifierContinue(Next); };
  while (!(Text = Text.drop_until(IsPart)).empty()) {
    size_t Length = Text.take_while(IsPart).size();
    StringRef Rest = Text.drop_front(Length);
    Found.insert(Text.take_front(
        Length + (Rest.starts_with("::") ? 2 : Rest.starts_with("/"))));
    Text = Rest;
  }
}

/// Those that every build would read. A conditional that the fix writes itself
/// is there to keep the others out, unless it is a shim's include guard.
static Words exposedWords(StringRef Text) {
  Words Found;
  SmallVector<bool> Hides;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.split("//").first.trim();
    if (Line.starts_with("#if"))
      Hides.push_back(!Line.starts_with("#ifndef") ||
                      !Line.ends_with("_DEFINED"));
    else if (Line.starts_with("#endif") && !Hides.empty())
      Hides.pop_back();
    else if (!llvm::is_contained(Hides, true))
      addWords(Line, Found);
  }
  return Found;
}

static bool needsCxx(StringRef Word) {
  return Word.ends_with("::") || Word.ends_with("_cast") ||
         llvm::is_contained<StringRef>({"template", "typename", "using",
                                        "namespace", "decltype", "alignas",
                                        "alignof", "static_assert", "auto"},
                                       Word);
}

static bool needsCuda(StringRef Word) {
  return llvm::is_contained<StringRef>(
      {"__host__", "__device__", "__global__", "__shared__", "<<<"}, Word);
}

static bool needsNvidia(StringRef Word) {
  return llvm::is_contained<StringRef>({"cuda::", "cuda/", "nvtx3/", "asm",
                                        "uint3", "__syncwarp", "__trap",
                                        "__fmaf_rz", "__fmul_rz"},
                                       Word) ||
         Word.ends_with("_sync");
}

static bool isApiName(StringRef Word) {
  return (Word.consume_front("cuda") || Word.consume_front("cu") ||
          Word.consume_front("CU_")) &&
         !Word.empty() && isUppercase(Word.front());
}

/// Whether every build that comes to \p Loc reads CUDA's keywords already.
static bool isAmidCuda(SourceLocation Loc, const Unit &U) {
  const LexedFile &File = U.fileAt(Loc);
  llvm::SmallPtrSet<const Directive *, 4> Around{nullptr};
  for (const Directive *Branch = File.branchAt(Loc); Branch;
       Branch = Branch->Enclosing)
    Around.insert(Branch);
  return llvm::any_of(File.tokens(), [&](const RawToken &Token) {
    return needsCuda(Token.Text) &&
           (!Token.Within || Token.Within == U.tokenAt(Loc).Within) &&
           Around.contains(File.branchAt(Token.Loc));
  });
}

/// A HIP build gets CUDA's names from hipify, which knows them all, or from the
/// project's own #define lines, which cover only those in use.
static bool isMissingInHip(StringRef Name, const Words &Removed,
                           SourceLocation Loc, const Unit &U) {
  auto IsMapped = [&](StringRef Each) {
    return noOtherUse(U, Each, Loc, isDefinedName, "").has_value();
  };
  auto Old = llvm::make_filter_range(Removed, isApiName);
  // HIP cannot have been compiling a name that it lacks.
  if (!Old.empty())
    return llvm::all_of(Old, IsMapped) && !IsMapped(Name);
  return !IsMapped(Name) &&
         llvm::any_of(ArrayRef<StringRef>{"cudaSuccess", "cudaError_t",
                                          "cudaStream_t", "cudaMalloc",
                                          "cudaDeviceProp",
                                          "cudaGetDeviceProperties"},
                      IsMapped);
}

static Doubt doubtAboutWord(StringRef Word, const Words &Removed,
                            SourceLocation Loc, const Unit &U) {
  auto LackedBy = [&](OtherBuild Kind) {
    return notBuiltAs(U, Kind, Loc, "'" + Word + "'");
  };
  if (Doubt Found =
          needsCxx(Word) || needsCuda(Word) ? LackedBy(OtherBuild::C) : Doubt();
      Found && !isAmidCuda(Loc, U))
    return Found;
  if (needsCuda(Word) && !isAmidCuda(Loc, U))
    return LackedBy(OtherBuild::Cxx);
  if (Word == "std::" && !Removed.contains("cub::") &&
      !Removed.contains("thrust::"))
    return LackedBy(OtherBuild::Nvrtc);
  if (needsNvidia(Word) ||
      (isApiName(Word) && isAlsoBuiltAs(U, OtherBuild::Hip, Loc) &&
       isMissingInHip(Word, Removed, Loc, U)))
    return LackedBy(OtherBuild::Hip);
  return std::nullopt;
}

/// The macro that makes a string or another name of \p Token, if that is a
/// whole argument; or null. Strings of longer arguments are messages for
/// people.
static const RawToken *macroThatSpells(const RawToken &Token, const Unit &U,
                                       unsigned DepthLeft = 4) {
  const RawToken *Open = Token.Opener;
  if (!DepthLeft || !Open || !Open->is("(") ||
      !Open->previous().isIdentifier() ||
      !(&Token.previous() == Open || Token.previous().is(",")) ||
      !(&Token.next() == Open->Partner || Token.next().is(",")))
    return nullptr;
  size_t Index =
      llvm::count_if(tokensDirectlyInside(*Open), [&](const RawToken *Other) {
        return Other < &Token && Other->is(",");
      });
  StringRef Callee = Open->previous().Text;
  std::vector<const RawToken *> Names = U.elsewhere().unseen(Callee, Token.Loc);
  llvm::append_range(Names, U.elsewhere().spellings(Callee));
  for (const RawToken *Name : Names) {
    if (!isDefinedName(*Name) || !takesArguments(*Name->Within))
      continue;
    Macro Definition = Macro::of(*Name->Within);
    if (Definition.Parameters.empty())
      continue;
    StringRef Parameter =
        Definition
            .Parameters[std::min(Index, Definition.Parameters.size() - 1)];
    for (const RawToken &Use : bodyOf(*Name->Within))
      if (Use.is(Parameter) &&
          (Use.previous().is("#") || Use.next().is("##") ||
           (Use.previous().is("##") && !Use.previous().previous().is(",")) ||
           macroThatSpells(Use, U, DepthLeft - 1)))
        return Name;
  }
  return nullptr;
}

Doubt doubtAbout(const Fix &Repair) {
  if (Repair.doubt())
    return Repair.doubt();
  const Unit &U = Repair.unit();
  Words Removed;
  for (const Fix::Change &Change : Repair.changes())
    addWords({U.sources().getCharacterData(Change.Begin), Change.Length},
             Removed);

  for (const Fix::Change &Change : Repair.changes()) {
    const RawToken &First = U.tokenAt(Change.Begin);
    if (First.isIdentifier() && First.Loc == Change.Begin &&
        First.Text.size() == Change.Length)
      if (const RawToken *Macro = macroThatSpells(First, U))
        return "the macro '" + Macro->Text.str() +
               "' makes a string or another name of '" + First.Text.str() + "'";
    for (StringRef Word : exposedWords(Change.Text))
      if (!Removed.contains(Word) && !Repair.supplies(Word))
        if (Doubt Found = doubtAboutWord(Word, Removed, Change.Begin, U))
          return Found;
  }
  return std::nullopt;
}

} // namespace cuport
