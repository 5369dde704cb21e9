#include "spaces/ArchLayouts.h"

#include "Source/Cuda/ExecutionSpace.h"
#include "Source/Syntax/DeclarationTokens.h"
#include "Source/Syntax/Scopes.h"
#include "Source/Syntax/Tokens.h"

#include "llvm/ADT/StringMap.h"

#include <numeric>

using namespace clang;

namespace cuport {

using Tokens = ArrayRef<RawToken>;

/// The size of the type that \p Words spell, where that is plain to see.
static std::optional<int64_t> sizeOf(const Unit &U, Tokens Words) {
  llvm::StringMap<int64_t> Fundamental{{"bool", 1},  {"char", 1},
                                       {"short", 2}, {"float", 4},
                                       {"long", 8},  {"double", 8}};
  if (!Words.empty() && Words.back().is("*"))
    return 8;
  std::optional<int64_t> Size;
  for (const RawToken &Word : Words) {
    if (llvm::is_contained({"const", "volatile", "mutable", "std", "::"},
                           Word.Text))
      continue;
    if (Word.is("int") || Word.is("unsigned") || Word.is("signed")) {
      Size = Size.value_or(4);
    } else if (Fundamental.contains(Word.Text)) {
      Size = Fundamental[Word.Text];
    } else {
      const auto *Named =
          U.ast()
              .getTranslationUnitDecl()
              ->lookup(U.preprocessor().getIdentifierInfo(Word.Text))
              .find_first<TypeDecl>();
      if (!Named || Named->isInvalidDecl() || Size)
        return std::nullopt;
      QualType Type = U.ast().getTypeDeclType(Named);
      if (Type->isIncompleteType() || Type->isDependentType())
        return std::nullopt;
      Size = U.ast().getTypeSizeInChars(Type).getQuantity();
    }
  }
  return Size;
}

/// The sizes of the data members in \p Code, -1 for one that is not known.
static std::vector<int64_t> memberSizes(const Unit &U, Tokens Code) {
  std::vector<int64_t> Sizes;
  for (Tokens Member : declarationsIn(Code)) {
    Member = tokensBefore(tokensBefore(Member, "="), "{");
    if (Member.empty() || Member.front().Within ||
        llvm::any_of(Member, [](const RawToken &Token) {
          return llvm::is_contained({"static", "typedef", "using", "friend",
                                     "template", "operator", "static_assert"},
                                    Token.Text) ||
                 (Token.is("(") && Token.Partner && !Token.next().is("*") &&
                  !Token.previous().Text.contains("align") &&
                  !Token.previous().is("__attribute__"));
        }))
      continue;
    Tokens Scalar = tokensBefore(Member, "[");
    Tokens Extent = Member.drop_front(Scalar.size());
    int64_t Count = 1;
    std::optional<int64_t> Size =
        Scalar.empty() ? std::nullopt : sizeOf(U, Scalar.drop_back());
    bool IsKnown =
        Size && (Extent.empty() || (Extent.size() == 3 &&
                                    !Extent[1].Text.getAsInteger(0, Count)));
    Sizes.push_back(IsKnown ? *Size * Count : -1);
  }
  return Sizes;
}

static bool differ(const Unit &U, Tokens Left, Tokens Right) {
  int64_t One = 0, Other = 0;
  if (Left.size() == 1 && Right.size() == 1 &&
      !Left[0].Text.rtrim("uUlL").getAsInteger(0, One) &&
      !Right[0].Text.rtrim("uUlL").getAsInteger(0, Other))
    return One != Other;
  std::optional<int64_t> LeftSize = sizeOf(U, Left),
                         RightSize = sizeOf(U, Right);
  return LeftSize && RightSize && LeftSize != RightSize;
}

namespace {
class Finder {
public:
  explicit Finder(const Unit &U) : U(U) {}

  std::vector<Disagreement> run() {
    if (!findSplits())
      return {};
    for (const auto *Function : U.nodes().declarations<FunctionDecl>()) {
      if (spaceOf(Function) != Space::Kernel || Function->isDependentContext())
        continue;
      Crossing = Function->getLocation();
      for (const ParmVarDecl *Parameter : Function->parameters()) {
        checkNames(Parameter->getSourceRange(),
                   "the parameters of '" + Function->getNameAsString() + "'");
        checkType(Parameter->getType());
      }
    }
    for (const auto &Use : U.nodes().statements<DeclRefExpr>()) {
      const auto *Variable = dyn_cast<VarDecl>(Use->getDecl());
      if (Variable && Use.Function && spaceOf(Use.Function) == Space::Host &&
          !Variable->isConstexpr() && !Variable->getType().isConstQualified() &&
          (Variable->hasAttr<CUDADeviceAttr>() ||
           Variable->hasAttr<CUDAConstantAttr>())) {
        Crossing = Use->getLocation();
        checkNames({Variable->getBeginLoc(), Variable->getTypeSpecEndLoc()},
                   "the type of '" + Variable->getNameAsString() + "'");
        checkType(Variable->getType());
      }
    }
    for (const auto &Launch : U.nodes().statements<CUDAKernelCallExpr>()) {
      Crossing = Launch->getBeginLoc();
      checkNames(Launch->getConfig()->getSourceRange(),
                 "a launch configuration");
    }
    return std::move(Found);
  }

private:
  bool findSplits() {
    bool Any = false;
    for (const LexedFile *File : U.userFiles())
      for (const Directive &Line : File->directives()) {
        if (!Line.opensBranch() || !Line.Taken ||
            !testsArch(conditionalOf(&Line)) || contentsOf(&Line).empty())
          continue;
        auto Split = splitAround(U, contentsOf(&Line).front().Loc);
        Any |= Split.has_value();
        if (Split && Split->Opening == conditionalOf(&Line))
          noteDivergentNames(*Split);
      }
    return Any;
  }

  void noteDivergentNames(const SideSplit &Split) {
    llvm::StringMap<Tokens> OnHost;
    for (Tokens Declaration : declarationsIn(contentsOf(Split.Host)))
      OnHost.insert(definitionIn(Declaration));
    for (Tokens Declaration : declarationsIn(contentsOf(Split.Device))) {
      auto [Name, Value] = definitionIn(Declaration);
      const RawToken &First = Declaration.front();
      if (!Name.empty() && differ(U, Value, OnHost.lookup(Name)))
        Divergent[Name] = {Split.Opening,
                           First.Within ? nullptr : scopeOf(First)};
    }
  }

  /// The brace of the function or class that limits a name; null if none does.
  static const RawToken *scopeOf(const RawToken &Token) {
    return isInNamespace(Token) ? nullptr : Token.Opener;
  }

  void checkNames(SourceRange Range, const std::string &Subject) {
    std::optional<CharSourceRange> Spelled =
        Divergent.empty() ? std::nullopt : U.spelling(Range);
    if (!Spelled || !U.isUserCode(Spelled->getBegin()))
      return;
    for (const RawToken *Token = &U.tokenAt(Spelled->getBegin());
         !Token->IsLast && Token->Loc < Spelled->getEnd(); ++Token) {
      auto [Opening, Scope] = Divergent.lookup(Token->Text);
      if (Opening && (!Scope || (Scope->Loc < Token->Loc && Scope->Partner &&
                                 Token->Loc < Scope->Partner->Loc)))
        Found.push_back({Opening, Subject, Crossing});
    }
  }

  void checkType(QualType Type) {
    // Behind two pointers stands an object that the device has made itself.
    const clang::Type *Element = Type->getBaseElementTypeUnsafe();
    if (QualType Pointee = Element->getPointeeType(); !Pointee.isNull())
      Element = Pointee->getBaseElementTypeUnsafe();
    const CXXRecordDecl *Class = Element->getAsCXXRecordDecl();
    Class = Class ? Class->getDefinition() : nullptr;
    if (!Class || Class->isLambda() || !Seen.insert(Class).second)
      return;
    for (const CXXBaseSpecifier &Base : Class->bases())
      checkType(Base.getType());
    std::string Subject = "the layout of '" + Class->getNameAsString() + "'";
    for (const FieldDecl *Field : Class->fields()) {
      checkType(Field->getType());
      if (!U.isExpandedInUserCode(Field->getLocation()) ||
          !Field->getTypeSourceInfo())
        continue;
      checkNames(Field->getTypeSourceInfo()->getTypeLoc().getSourceRange(),
                 Subject);
      checkPresence(Class, Field, Subject);
    }
  }

  void checkPresence(const CXXRecordDecl *Class, const FieldDecl *Field,
                     const std::string &Subject) {
    const SourceManager &SM = U.sources();
    auto Split = splitAround(U, SM.getExpansionLoc(Field->getLocation()));
    if (!Split || Class->isUnion() ||
        Split->Opening->Hash->Loc < SM.getExpansionLoc(Class->getBeginLoc()))
      return;
    std::vector<int64_t> Host = memberSizes(U, contentsOf(Split->Host));
    std::vector<int64_t> Device = memberSizes(U, contentsOf(Split->Device));
    auto Total = [](ArrayRef<int64_t> Sizes) {
      return std::accumulate(Sizes.begin(), Sizes.end(), int64_t(0));
    };
    bool AreKnown =
        !llvm::is_contained(Host, -1) && !llvm::is_contained(Device, -1);
    if (memberSizes(U, Split->otherSide()).empty() ||
        (AreKnown && Total(Host) != Total(Device)))
      Found.push_back({Split->Opening, Subject, Crossing});
  }

  const Unit &U;
  /// Names that the sides define differently: by which conditional, and where.
  llvm::StringMap<std::pair<const Directive *, const RawToken *>> Divergent;
  llvm::DenseSet<const CXXRecordDecl *> Seen;
  SourceLocation Crossing;
  std::vector<Disagreement> Found;
};
} // namespace

std::vector<Disagreement> findDisagreements(const Unit &U) {
  return Finder(U).run();
}

} // namespace cuport
