#include "Verify/PtxDigests.h"

#include <gtest/gtest.h>

using namespace cuport;

static const std::string Module = R"(
.version 8.4
.target sm_80
.extern .shared .align 16 .b8 pool[];
.global .align 4 .u32 hits;
.const .align 4 .b8 table[4] = {1, 2, 3, 4};
.global .align 1 .b8 $str$1[2] = {65, 0};
.func (.param .b32 result) _Z6helperv();
.visible .entry _Z5firstPi(.param .u64 _Z5firstPi_param_0)
{
  .reg .b32 %r<9>;
  .loc 1 12 3
  mov.u32 %r7, pool; // comment
$L__BB0_1:
  mov.u32 %r8, %envreg3;
  add.s32 %r7, %r7, %r8;
  call.uni (retval0), _Z6helperv, ();
  bra $L__BB0_1;
}
.entry _ZN12_GLOBAL__N_a6secondEv() .pragma "nounroll";
{
  .reg .b64 %rd<2>;
  mov.u64 %rd1, $str$1;
  st.global.u32 [hits], 5;
}
.func (.param .b32 result) _Z6helperv()
{
  ld.const.u32 result, [table];
}
.file 1 "a.cu"
.section .debug_str { $L__info_string0: .b8 95, 0 }
)";

TEST(PtxDigests, AChangeInOneArchitectureShows) {
  std::string Edited = Module;
  Edited.replace(Edited.find("[hits], 5"), 9, "[hits], 6");
  auto Both = [](llvm::StringRef First, llvm::StringRef Second) {
    PtxDigests Digests;
    addPtx(Digests, "sm_75", First);
    addPtx(Digests, "sm_90", Second);
    return Digests;
  };
  EXPECT_EQ(compare(Both(Module, Module), Both(Edited, Module)).size(), 1U);
  EXPECT_EQ(compare(Both(Module, Edited), Both(Edited, Module)).size(), 1U);
}

/// What the comparison says once every \p Old has become \p New.
static std::string changesFrom(const std::string &Old, const std::string &New) {
  std::string Edited = Module, Summary;
  EXPECT_NE(Module.find(Old), std::string::npos) << Old;
  for (size_t At = 0; (At = Edited.find(Old, At)) != std::string::npos;
       At += New.size())
    Edited.replace(At, Old.size(), New);
  for (const CodeChange &Change : compare(digestPtx(Module), digestPtx(Edited)))
    Summary += Change.Function + " " + Change.How.str() + ";";
  return Summary;
}

TEST(PtxDigests, IgnoresLinesAndInternalNames) {
  const std::pair<const char *, const char *> Edits[] = {
      {"1 12 3", "1 14 5"},
      {"// comment", "/* other; } */"},
      {"95, 0", "96, 0"},
      {"%r7", "%r2"},
      {"%r<9>", "%r<12>"},
      {"BB0_1", "BB3_4"},
      {"  bra", "$L__tmp1: bra"},
      {"_param_0", "_param_zero"},
      {"pool", "arena"},
      {"_Z6helperv", "_Z5otherv"},
      {"$str$1", "$str$2"},
      {"12_GLOBAL__N_a", "14_GLOBAL__N_xyz"},
      {"_ZN12_GLOBAL", "__nv_static_5__a_cu__ZN12_GLOBAL"},
      {"_ZN12_GLOBAL", "_ZN23_INTERNAL_0123abcd_a_cu12_GLOBAL"},
      {"secondEv", "secondEv__intern__1f"}};
  for (auto [Old, New] : Edits)
    EXPECT_EQ(changesFrom(Old, New), "") << Old << " to " << New;
}

TEST(PtxDigests, NamesOnlyTheKernelThatReachesAChange) {
  const std::string First = "first(int*) changed;";
  EXPECT_EQ(changesFrom("add.s32", "sub.s32"), First);
  EXPECT_EQ(changesFrom("%r7, %r7, %r8", "%r7, %r8, %r8"), First);
  EXPECT_EQ(changesFrom("%envreg3", "%envreg4"), First);
  EXPECT_EQ(changesFrom(".align 16", ".align 64"), First);
  EXPECT_EQ(changesFrom("ld.const.u32", "ld.const.u16"), First);
  EXPECT_EQ(changesFrom("3, 4}", "3, 5}"), First);

  const std::string Second = "(anonymous namespace)::second() changed;";
  EXPECT_EQ(changesFrom("{65", "{66"), Second);
  EXPECT_EQ(changesFrom("], 5", "], 6"), Second);
  EXPECT_EQ(changesFrom("hits", "misses"), Second);
}

TEST(PtxDigests, NamesKernelsThatComeAndGo) {
  EXPECT_EQ(changesFrom("5first", "5third"),
            "first(int*) removed;third(int*) added;");
  EXPECT_EQ(changesFrom("\n.func", "\n.visible .func"),
            "first(int*) changed;helper() added;");
}
