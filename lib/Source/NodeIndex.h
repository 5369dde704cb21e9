#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"

namespace cuport {

/// Where a statement stands.
struct Position {
  const clang::Stmt *Statement;
  /// Null at the top of a body or of an initializer that is not local.
  const Position *Parent;
  /// The innermost function around it, a lambda's call operator included.
  /// Null outside of functions.
  const clang::FunctionDecl *Function;
  /// The innermost declaration around it, such as the variable it initializes.
  const clang::Decl *Declaration;
};

/// A statement of a known class, with its position.
template <typename T> struct Site : Position {
  const T *get() const { return llvm::cast<T>(Statement); }
  const T *operator->() const { return get(); }
  const T &operator*() const { return *get(); }
};

/// The AST nodes of the user's files by class, from one walk that all checks
/// share. It has templates as written and each instantiation, and implicit
/// code. Nodes of one class are in the order of the walk.
class NodeIndex {
public:
  explicit NodeIndex(clang::ASTContext &Context);

  template <typename T> std::vector<Site<T>> statements() const {
    auto Buckets = llvm::make_filter_range(Statements, [](const auto &Bucket) {
      return !Bucket.empty() && llvm::isa<T>(Bucket.front()->Statement);
    });
    size_t Count = 0;
    for (const auto &Bucket : Buckets)
      Count += Bucket.size();
    std::vector<Site<T>> Result;
    Result.reserve(Count);
    for (const auto &Bucket : Buckets)
      for (const Position *Where : Bucket)
        Result.push_back({*Where});
    return Result;
  }

  template <typename T> std::vector<const T *> declarations() const {
    std::vector<const T *> Result;
    for (const auto &Bucket : Declarations)
      if (!Bucket.empty() && llvm::isa<T>(Bucket.front()))
        for (const clang::Decl *Node : Bucket)
          Result.push_back(llvm::cast<T>(Node));
    return Result;
  }

  template <typename T> std::vector<T> types() const {
    std::vector<T> Result;
    for (const auto &Bucket : Types)
      if (!Bucket.empty() && Bucket.front().getAs<T>())
        for (clang::TypeLoc Node : Bucket)
          Result.push_back(Node.castAs<T>());
    return Result;
  }

  /// The top-level declarations of the user's files.
  const std::vector<clang::Decl *> &roots() const { return Roots; }

private:
  class Builder;

  llvm::BumpPtrAllocator Positions;
  std::vector<clang::Decl *> Roots;
  std::vector<std::vector<const Position *>> Statements;
  std::vector<std::vector<const clang::Decl *>> Declarations;
  std::vector<std::vector<clang::TypeLoc>> Types;
};

/// \p Function as it is written: the template, when it is an instantiation.
const clang::FunctionDecl *patternOf(const clang::FunctionDecl *Function);

/// Whether \p Function is, or is local to, an instantiation of a template.
bool isInstantiated(const clang::FunctionDecl *Function);

} // namespace cuport
