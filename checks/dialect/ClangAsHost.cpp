#include "dialect/ClangAsHost.h"

#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Defines.h"
#include "Source/Syntax/Logic.h"
#include "Source/Syntax/Tokens.h"
#include "dialect/CacheHints.h"

using namespace clang;

namespace cuport {

/// Whether \p Name is one of libdevice's functions, which clang declares.
static bool isOfLibdevice(StringRef Name, const Unit &U) {
  if (!Name.starts_with("__nv_"))
    return false;
  return llvm::any_of(
      U.ast().getTranslationUnitDecl()->lookup(&U.ast().Idents.get(Name)),
      [&](const NamedDecl *Found) {
        return U.sources()
            .getFilename(Found->getCanonicalDecl()->getLocation())
            .ends_with("__clang_cuda_libdevice_declares.h");
      });
}

/// Whether nvcc refuses \p Token, in code for clang.
static bool isRefusedByNvcc(const RawToken &Token, const Unit &U) {
  StringRef Name = Token.Text;
  if (!Token.isIdentifier() || !Name.starts_with("__") || !isCodeToken(Token))
    return false;
  // nvcc has these for the built-in types, and clang lacks them.
  if (cacheHintFeature(Name)) {
    const RawToken &First = Token.next().next();
    return looksDeclared(Token) && !Token.Opener &&
           llvm::is_contained(
               {"char", "short", "int", "long", "unsigned", "float", "double"},
               (First.is("const") ? First.next() : First).Text);
  }
  // nvcc knows some of them, to code that declares them.
  return (Name.starts_with("__nvvm_") || isOfLibdevice(Name, U)) &&
         Token.next().is("(") &&
         llvm::none_of(userTokens(U, Name), [](const RawToken *Other) {
           return isDefinedName(*Other) ||
                  (!Other->Within && !Other->Opener && looksDeclared(*Other)) ||
                  (Other->Opener &&
                   Other->Opener->previous().Kind == tok::string_literal);
         });
}

static bool namesClang(const RawToken &Token) {
  return Token.is("__clang__") || Token.is("__llvm__");
}

/// Keeps nvcc out of \p Branch, by an edit of \p Test. Every other compiler
/// goes on as before, also clang on plain C++ or HIP.
static Fix keepNvccOut(const Directive &Test, const Directive &Branch,
                       const Unit &U) {
  Fix Repair(U);
  bool Admits = &Test == &Branch;
  StringRef Other = Admits ? " && !defined(__NVCC__)" : " || defined(__NVCC__)";
  if (Test.Name == "ifdef" || Test.Name == "ifndef")
    return Repair.replace(
        {Test.Hash->next().Loc, Test.last().Loc},
        (Test.Name == "ifdef" ? "if defined(" : "if !defined(") +
            Test.last().Text + ")" + Other);
  if (!Test.Name.ends_with("if"))
    return Repair.abandon();
  Logic Whole = Logic::parse(Test.Operands);
  SourceRange All(Test.Operands.front().Loc, Test.last().Loc);
  // Compilers warn of && within || that has no parentheses.
  bool IsMixed = Whole.Is == (Admits ? Logic::Kind::Or : Logic::Kind::And);
  if (IsMixed && !Whole.HasParentheses)
    return Repair.surround(All, "(", ")" + Other);
  return Repair.insertAfter(All, Other);
}

/// The test that \p Hosted passes on its way to \p Branch, and the same nvcc
/// with gcc does not; or null.
static const Directive *partingTest(const Directive &Branch, size_t Hosted,
                                    const Reach &Who) {
  size_t Twin = Who.nvccTwinOf(Hosted);
  for (const Directive *Test = &Branch; Test; Test = Test->PreviousBranch) {
    const TestReading *Own = Who.readingOf(*Test, Hosted);
    const TestReading *Gcc = Who.readingOf(*Test, Twin);
    if (Own && Gcc && Own->Value && Gcc->Value && !*Own->Value != !*Gcc->Value)
      return Test;
  }
  return nullptr;
}

std::vector<ClangAsHost> findClangAsHost(const Unit &U) {
  std::vector<ClangAsHost> Found;
  const Reach &Who = U.reach();
  for (const LexedFile *File : U.userFiles())
    for (const RawToken &Token : File->tokens()) {
      if (!isRefusedByNvcc(Token, U))
        continue;
      VariantMask Hosted =
          Who.compiling(Token.Loc) & Who.maskOf([](const Variant &Each) {
            return Each.Chain.Compiler == Driver::Nvcc && Each.Chain.Clang;
          });
      if (Hosted.none())
        continue;
      const Directive *Innermost = File->branchAt(Token.Loc);
      for (const Directive *Branch = Innermost; Branch;
           Branch = Branch->Enclosing) {
        const Directive *Test = partingTest(*Branch, Hosted.find_last(), Who);
        if (!Test)
          continue;
        const RawToken *Name = llvm::find_if(Test->Operands, namesClang);
        Found.push_back(
            {(Name == Test->Operands.end() ? Test->Hash : Name)->Loc, &Token,
             Hosted,
             keepNvccOut(*Test, *Branch, U)
                 .reliesOn(Branch == Innermost && !Token.Within &&
                               (Test == Branch || Test->NextBranch == Branch),
                           "nvcc may build with a clang host today, and would "
                           "compile another branch")});
        break;
      }
    }
  return Found;
}

} // namespace cuport
