#include "Source/Reach/Conditions.h"

#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

#include <map>

using namespace cuport;
using llvm::ArrayRef;
using llvm::StringRef;

namespace {
/// MAYBE is unknown, and any other name that is not listed is undefined.
struct Macros : MacroModel {
  std::map<std::string, Macro> Known = {
      {"VERSION", {wordsOf("12040")}},
      {"EMPTY", {}},
      {"SELF", {wordsOf("SELF + 1")}},
      {"HAS_VERSION", {wordsOf("defined ( VERSION )")}},
      {"AT_LEAST",
       {wordsOf("( VERSION >= ( a ) * 1000 + b * 10 )"), true, {"a", "b"}}},
      {"JOIN", {wordsOf("a ## b"), true, {"a", "b"}}},
      {"SECOND", {wordsOf("b"), true, {"a", "b", "__VA_ARGS__"}, true}},
      {"CALL",
       {wordsOf("f ( __VA_ARGS__ )"), true, {"f", "__VA_ARGS__"}, true}},
      {"TWICE", {wordsOf("x + x"), true, {"x"}}}};

  ConditionValue isDefined(const Word &Name) override {
    return Name.is("MAYBE") ? ConditionValue() : Known.count(Name.Text);
  }
  std::optional<Macro> definitionOf(const Word &Name) override {
    auto Found = Known.find(Name.Text);
    return Found == Known.end() ? std::nullopt : std::optional(Found->second);
  }
  ConditionValue valueOf(const Word &Name, ArrayRef<Word>) override {
    return Name.is("MAYBE") ? ConditionValue() : 0;
  }
};

ConditionValue valueOf(StringRef Text) {
  Macros Model;
  return evaluate(wordsOf(Text), Model);
}
} // namespace

TEST(Conditions, HasThePreprocessorsOperators) {
  EXPECT_EQ(valueOf("1 + 2 * 3 - 8 / 4 % 3"), 5);
  EXPECT_EQ(valueOf("1 << 4 >> 2 | 1 ^ 3 & 2"), 7);
  EXPECT_EQ(valueOf("~ 0 == - 1 and not 0"), 1);
  EXPECT_EQ(valueOf("0 ? 1 : 0 ? 2 : 3"), 3);
  EXPECT_EQ(valueOf("0x10 + 010 + 1'000UL"), 1024);
}

TEST(Conditions, IsUnknownOnlyWhereThatMatters) {
  EXPECT_EQ(valueOf("MAYBE && 0"), 0);
  EXPECT_EQ(valueOf("defined MAYBE || 1"), 1);
  EXPECT_EQ(valueOf("MAYBE ? 2 : 2"), 2);
  EXPECT_EQ(valueOf("MAYBE ( 1 , 2 ) || 0"), std::nullopt);
  EXPECT_EQ(valueOf("1 / 0"), std::nullopt);
}

TEST(Conditions, IsUnknownWhenMalformed) {
  for (StringRef Text :
       {"", "EMPTY", "( 1", "1 1", "1 ? 2", "defined", "AT_LEAST ( 1"})
    EXPECT_EQ(valueOf(Text), std::nullopt) << Text.str();
}

TEST(Conditions, ExpandsMacros) {
  EXPECT_EQ(valueOf("AT_LEAST ( 12 , 4 ) && ! AT_LEAST ( 11 + 1 , 5 )"), 1);
  EXPECT_EQ(valueOf("JOIN ( VER , SION )"), 12040);
  EXPECT_EQ(valueOf("JOIN ( , 7 )"), 7);
  EXPECT_EQ(valueOf("CALL ( SECOND , ( 1 , 2 ) , 3 , 4 )"), 3);
  EXPECT_EQ(valueOf("HAS_VERSION + defined EMPTY + defined ( OTHER )"), 2);
  EXPECT_EQ(valueOf("SELF + AT_LEAST"), 1);
}

TEST(Conditions, GivesUpOnAHugeExpansion) {
  std::string Text = "1";
  for (int Depth = 0; Depth < 40; ++Depth)
    Text = "TWICE ( " + Text + " )";
  EXPECT_EQ(valueOf(Text), std::nullopt);
}
