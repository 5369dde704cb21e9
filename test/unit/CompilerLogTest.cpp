#include "Verify/CompilerLog.h"

#include <gtest/gtest.h>

using namespace cuport;

static std::optional<Problem> firstError(llvm::StringRef Log) {
  std::vector<Problem> Errors = errorsIn(Log);
  return Errors.empty() ? std::nullopt : std::optional(Errors.front());
}

static std::string first(llvm::StringRef Log,
                         decltype(firstError) Find = firstError) {
  std::optional<Problem> Found = Find(Log);
  return Found ? Found->File + "|" + std::to_string(Found->Line) + "|" +
                     Found->Message
               : "none";
}

TEST(CompilerLog, ReadsEachCompilersForm) {
  EXPECT_EQ(first("a (1).cu(3): error: no\n"), "a (1).cu|3|error: no");
  EXPECT_EQ(first("a.cu(3): error #20096-D: no\r\n"),
            "a.cu|3|error #20096-D: no");
  EXPECT_EQ(first("In file included from a.cu:1:\nb c.h:4:9: error: no\n"),
            "b c.h|4|error: no");
  EXPECT_EQ(first("a.cu:1:10: fatal error: x.h: No such file\n"),
            "a.cu|1|fatal error: x.h: No such file");
  EXPECT_EQ(first("a.c:7: error: unterminated #if\n"),
            "a.c|7|error: unterminated #if");
}

TEST(CompilerLog, ListsEachErrorOnce) {
  std::vector<Problem> Expected = {{"a.cu", 3, "error: one"},
                                   {"b.h", 1, "error: two"}};
  EXPECT_TRUE(errorsIn("a.cu(3): error: one\nb.h:1:2: error: two\n"
                       "a.cu(3): error: one\n2 errors detected\n") == Expected);
}

TEST(CompilerLog, KeepsErrorsWithoutAPlaceWhole) {
  for (std::string Line : {"nvcc fatal   : Unsupported gpu architecture",
                           "ptxas a.ptx, line 30; error   : no",
                           "ptxas error   : too much shared data",
                           "fatal error: error in backend: Cannot select",
                           "clang++: error: no such file"})
    EXPECT_EQ(first(Line), "|0|" + Line);
}

TEST(CompilerLog, CountsOnlyTheWarningsThatMeanLostCode) {
  for (std::string Number : {"20011", "20013", "20014"})
    EXPECT_EQ(
        first("a.cu(2): warning #" + Number + "-D: calling", firstLostCode),
        "a.cu|2|warning #" + Number + "-D: calling");
  EXPECT_EQ(
      first("a.cu(2): warning #20012-D: annotation is ignored", firstLostCode),
      "none");
}

TEST(CompilerLog, PassesOverQuotedText) {
  EXPECT_EQ(first("a.cu(2): warning #177-D: unused\n"
                  "    auto s = \"x.c:1: error: quoted\";\n"
                  "a.cu:3:2: warning: old: error: quoted\n"
                  "12345 | puts(\"x: error: quoted\");\n"
                  "a.cu:9:1: note: '#pragma message: error: quoted'\n"),
            "none");
}
