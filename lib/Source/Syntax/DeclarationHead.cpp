#include "Source/Syntax/DeclarationHead.h"

#include "Source/Reach/Guards.h"
#include "Source/Syntax/Brackets.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Macros.h"

#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuport {

static bool isAnnotation(StringRef Word) {
  return Word == "__host__" || Word == "__device__" || Word == "__global__";
}

namespace {
/// The tokens that words come to once the user's macros are expanded.
struct Expanded {
  Expanded(const Unit &U, ArrayRef<RawToken> Tokens) : U(U) {
    for (const RawToken &Token : Tokens)
      add(Token.Text);
  }

  void add(StringRef Text) {
    auto Lookup = [&](const Word &Name) -> std::optional<Macro> {
      const MacroInfo *Known =
          isAnnotation(Name.Text)
              ? nullptr
              : lastDefinitionOf(Name.Text, U.preprocessor());
      if (!Known || !U.isUserCode(Known->getDefinitionLoc()))
        return std::nullopt;
      Macros.insert({Known, Name.Text});
      // Each word is asked about alone, so arguments count as words of their
      // own.
      return Macro{Macro::of(*Known, U.preprocessor()).Body};
    };
    std::vector<Word> Written{{Text.str()}};
    for (const Word &Part : expandMacros(Written, Lookup).value_or(Written))
      Words.insert(Part.Text);
  }

  std::optional<Space> space() const {
    if (Words.contains("__global__"))
      return Space::Kernel;
    bool Host = Words.contains("__host__");
    if (Words.contains("__device__"))
      return Host ? Space::HostDevice : Space::Device;
    return Host ? std::optional(Space::Host) : std::nullopt;
  }

  bool isExactly(Space Wanted) const {
    return space() == Wanted && llvm::all_of(Words.keys(), isAnnotation);
  }

  const Unit &U;
  llvm::StringSet<> Words;
  llvm::MapVector<const MacroInfo *, std::string> Macros;
};
} // namespace

static bool endsDeclaration(const Unit &U, const RawToken &Token) {
  Expanded Parts(U, Token);
  return llvm::any_of(Parts.Words.keys(), [](StringRef Word) {
    return Word == ";" || Word == "{" || Word == "}" || Word == ":";
  });
}

DeclarationHead::DeclarationHead(const Unit &U, SourceLocation NameLoc) : U(U) {
  const SourceManager &SM = U.sources();
  // When a macro is given only the name, the rest stands in its body.
  auto StandsAlone = [&](SourceLocation Loc) {
    const RawToken &Before = U.tokenAt(Loc).previous();
    return Before.is("(") || Before.is(",");
  };
  while (NameLoc.isMacroID() &&
         (!U.isUserCode(NameLoc) ||
          (SM.isMacroArgExpansion(NameLoc) && StandsAlone(NameLoc))))
    NameLoc = SM.getImmediateExpansionRange(NameLoc).getBegin();

  First = Name = &U.tokenAt(NameLoc);
  const RawToken *Limit = U.isInMacroBody(NameLoc)
                              ? bodyOf(*Name->Within).begin()
                              : U.fileAt(NameLoc).tokens().data();
  for (const RawToken *Token = Name; Token > Limit;) {
    --Token;
    if (Token->Within != Name->Within)
      continue;
    if ((Token->is(")") || Token->is("]")) && Token->Partner)
      Token = Token->Partner;
    if (Token->is("(") && Token != Name->Opener &&
        Token->previous().isIdentifier() && Token > Limit)
      --Token;
    if (Token == Name->Opener || endsDeclaration(U, *Token))
      break;
    First = Token;
  }
}

std::optional<Space> DeclarationHead::space() const {
  Expanded Parts(U, {});
  for (const RawToken &Token : tokens())
    if (!Token.Skipped && Token.Within == Name->Within)
      Parts.add(Token.Text);
  return Parts.space();
}

const Directive *DeclarationHead::withheldAnnotation() const {
  Expanded Parts(U, {});
  for (const RawToken &Token : tokens()) {
    if (Token.Within != Name->Within)
      continue;
    if (!Token.Skipped)
      Parts.add(Token.Text);
    else if (!Name->Within && Expanded(U, Token).space())
      return U.fileAt(Token.Loc).branchAt(Token.Loc);
  }
  for (const auto &[Macro, Word] : Parts.Macros)
    for (const Directive &Line :
         U.fileAt(Macro->getDefinitionLoc()).directives())
      if (defines(Line, Word) && !Line.wasReached())
        if (auto Other = Expanded(U, Line.Operands.drop_front()).space();
            Other && Other != Parts.space() &&
            Parts.space() != Space::HostDevice)
          return Line.Enclosing;
  return nullptr;
}

const RawToken *DeclarationHead::firstSpecifier() const {
  auto AfterAngles = [&](const RawToken &Less) {
    const RawToken *Greater = closingAngle(Less);
    return Greater && Greater < Name ? &Greater->next() : nullptr;
  };
  const RawToken *Start = First;
  for (const RawToken *Token = First; Token && Token < Name;) {
    const RawToken &Next = Token->next();
    if (Token->Within != Name->Within || Token->Skipped)
      Start = ++Token;
    else if (Token->is("requires"))
      return nullptr;
    else if (Token->is("template") && !Token->previous().is("::"))
      Start = Token = Next.is("<") ? AfterAngles(Next) : &Next;
    else if (Token->is("extern") && Next.Kind == tok::string_literal)
      Start = Token += 2;
    else if (Token == Start && Token->is("[") && Token->Partner)
      Start = Token = Token->Partner + 1;
    else if (auto Words = Expanded(U, *Token).Words;
             !Token->is("template") &&
             (Words.contains("template") || Words.contains("\"C\"") ||
              Words.contains("_Pragma") || Words.contains("[")))
      Start = Token =
          Next.is("(") && Next.Partner ? Next.Partner + 1 : Token + 1;
    else
      ++Token;
  }
  return Start;
}

SourceRange DeclarationHead::body() const {
  for (const RawToken *Token = Name; !Token->IsLast && !Token->is(";");
       ++Token) {
    if (Token->Partner <= Token || Token->Within != Name->Within)
      continue;
    // A member's initializer is followed by another, or by the body.
    const RawToken &After = Token->Partner->next();
    if (Token->is("{") && !After.is(",") && !After.is("{"))
      return {Token->Loc, Token->Partner->Loc};
    Token = Token->Partner;
  }
  return {};
}

std::optional<StringRef>
DeclarationHead::spelling(Space Added, const DeclarationHead *Model) const {
  const SourceManager &SM = U.sources();
  auto IsUsableMacro = [&](const RawToken &Token) {
    const MacroInfo *Macro =
        Token.isIdentifier() && !isAnnotation(Token.Text)
            ? lastDefinitionOf(Token.Text, U.preprocessor())
            : nullptr;
    return Macro && Macro->isObjectLike() &&
           Expanded(U, Token).isExactly(Added) &&
           SM.isBeforeInTranslationUnit(Macro->getDefinitionLoc(),
                                        First->Loc) &&
           !U.reach().dependsOnSide(Macro->getDefinitionLoc());
  };
  if (Model)
    for (const RawToken &Token : Model->tokens())
      if (!Token.Within && IsUsableMacro(Token))
        return Token.Text;

  // What the file writes wherever this declaration is compiled suits all of its
  // includers.
  const LexedFile &File = U.fileAt(Name->Loc);
  llvm::SmallPtrSet<const Directive *, 4> Around{nullptr};
  for (const Directive *Branch = File.branchAt(Name->Loc); Branch;
       Branch = Branch->Enclosing)
    Around.insert(Branch);
  bool IsCudaOnly = onlyCudaReads(U, Name->Loc);
  for (const RawToken &Token : File.tokens()) {
    if (Token.Within || Token.Skipped ||
        !(isAnnotation(Token.Text) || IsUsableMacro(Token)) ||
        !Around.contains(File.branchAt(Token.Loc)))
      continue;
    if (!isAnnotation(Token.Text))
      return Token.Text;
    IsCudaOnly = true;
  }
  return IsCudaOnly ? std::optional(annotationOf(Added)) : std::nullopt;
}

void DeclarationHead::annotate(Fix &Repair, Space Added,
                               const DeclarationHead *Model) const {
  const RawToken *Start = firstSpecifier();
  if (!Start || !U.isUserCode(Start->Loc)) {
    Repair.abandon();
    return;
  }
  if (std::optional<StringRef> Text = spelling(Added, Model))
    Repair.insertBefore(Start->Loc, *Text + " ");
  else if (Start->Within)
    Repair.abandon();
  else
    Repair.insertLinesBefore(Start->Loc, "#ifdef __CUDACC__\n" +
                                             annotationOf(Added) + "\n#endif");
}

} // namespace cuport
