#include "Source/Syntax/Nesting.h"

#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace cuport {

bool isLoop(const Stmt *Statement) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Statement);
}

bool isInside(const Position &Where, const Stmt *Outer) {
  const Position *At = &Where;
  while (At && At->Statement != Outer)
    At = At->Parent;
  return At;
}

} // namespace cuport
