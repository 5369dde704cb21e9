#include "dialect/IndexCopies.h"

#include "Source/Syntax/Defines.h"
#include "Source/Syntax/QualifiedNames.h"
#include "Source/Syntax/Statements.h"

using namespace clang;

namespace cuport {

StringRef indexType(const RawToken &Index) {
  if (Index.is("threadIdx") || Index.is("blockIdx"))
    return "uint3";
  return Index.is("blockDim") || Index.is("gridDim") ? "dim3" : "";
}

static bool namesStandIn(const CompilerError &Error) {
  for (unsigned Index = 0; Index < 5; ++Index)
    if (QualType Type = Error.type(Index); !Type.isNull())
      if (const auto *Class = Type.getNonReferenceType()->getAsCXXRecordDecl())
        if (Class->getName().starts_with("__cuda_builtin_"))
          return true;
  // A failed deduction has its types as text.
  return Error.id() == diag::note_ovl_candidate_inconsistent_deduction &&
         (Error.text(2).contains("__cuda_builtin_") ||
          Error.text(3).contains("__cuda_builtin_"));
}

/// Whether it is the whole variable, and has not been converted yet.
static bool isBareIndex(const RawToken &Token) {
  const RawToken &Before = Token.previous();
  bool IsDeclared =
      Before.isIdentifier() && !Before.is("return") && !isDefinedName(Before);
  bool IsCast = Before.is("(") && Before.previous().is(">") &&
                Before.previous().previous().is(indexType(Token));
  return !indexType(Token).empty() && !Token.next().is(".") &&
         !isMemberName(Token) && !IsDeclared && !IsCast;
}

static void addIndicesOfStatement(SourceLocation Loc, const Unit &U,
                                  std::vector<const RawToken *> &Found) {
  if (!U.isUserCode(Loc))
    return;
  const RawToken &First = startOfStatement(U.tokenAt(Loc));
  for (const RawToken &Token : ArrayRef(&First, &endOfClause(First, {";"})))
    if (isBareIndex(Token) && !llvm::is_contained(Found, &Token))
      Found.push_back(&Token);
}

std::vector<const RawToken *> copiedIndices(const CompilerError &Error,
                                            const Unit &U) {
  // A stand-in converts to both uint3 and dim3, so overloads on them tie.
  bool IsTie = llvm::is_contained<unsigned>(
      {diag::err_ovl_ambiguous_call, diag::err_ovl_ambiguous_member_call,
       diag::err_ovl_ambiguous_init, diag::err_ovl_ambiguous_object_call},
      Error.id());
  if (!IsTie && !namesStandIn(Error) &&
      llvm::none_of(Error.Notes, namesStandIn))
    return {};
  SmallVector<SourceLocation> Places{Error.location()};
  for (const CompilerError &Note : Error.Notes)
    if (Note.id() == diag::note_function_template_spec_here ||
        Note.id() == diag::note_template_member_function_here ||
        Note.id() == diag::note_template_class_instantiation_here)
      Places.push_back(Note.location());

  std::vector<const RawToken *> Found;
  for (CharSourceRange Range : Error.ranges())
    Places.push_back(Range.getBegin());
  for (SourceLocation Loc : Places) {
    for (; Loc.isValid() && Found.empty();
         Loc = Loc.isMacroID()
                   ? U.sources().getImmediateExpansionRange(Loc).getBegin()
                   : SourceLocation())
      addIndicesOfStatement(Loc, U, Found);
  }
  return Found;
}

Fix convertIndex(const RawToken &Index, const Unit &U) {
  StringRef Type = indexType(Index);
  const RawToken &Before = Index.previous(), &After = Index.next();
  const RawToken &Head = Before.previous();
  if (Before.is("=") && After.is(";") && Head.previous().is("auto") &&
      Head.isIdentifier())
    return Fix(U).replace(Head.previous().Loc, Type);
  if (Head.is("decltype") && After.is(")"))
    return Fix(U).replace({Head.Loc, After.Loc}, "const " + Type);

  std::string Members = llvm::formatv("{0}.x, {0}.y, {0}.z", Index.Text);
  if (Before.Partner == &After &&
      (Head.is("dim3") || Head.previous().is("dim3")) && Head.isIdentifier())
    return Fix(U).replace(Index.Loc, Members);
  // Before C++17 a cast to dim3 is itself a tie.
  if (Type == "dim3" && !U.language().CPlusPlus17)
    return Fix(U).replace(Index.Loc, "dim3(" + Members + ")");
  return Fix(U).surround(Index.Loc, "static_cast<" + Type + ">(", ")");
}

} // namespace cuport
