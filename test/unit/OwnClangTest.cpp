#include "Toolchain/OwnClang.h"
#include "Basic/Files.h"

#include "llvm/Support/FileUtilities.h"
#include "gmock/gmock.h"

using namespace cuport;
using namespace llvm;
using testing::Contains;
using testing::EndsWith;
using testing::Not;

static OwnClangRun run(StringRef Source, const char *Action) {
  SmallString<128> Path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("cuport", "c", Path));
  FileRemover Remover(Path);
  cantFail(writeFile(Path, Source));
  return runOwnClang({ownClangName(/*IsC=*/true, std::nullopt),
                      "--target=nvptx64-nvidia-cuda", "-march=sm_52", Action,
                      std::string(Path)});
}

TEST(OwnClang, ListsTheHeadersOfActiveBranches) {
  OwnClangRun Run = run("#define N 4\n@\n#if N == 4\n#include <stddef.h>\n"
                        "#else\n#include <stdarg.h>\n#endif\n",
                        "-E");
  EXPECT_TRUE(Run.Passed);
  EXPECT_THAT(Run.Files, Contains(EndsWith("/include/stddef.h")));
  EXPECT_THAT(Run.Files, Not(Contains(EndsWith("/include/stdarg.h"))));
}

TEST(OwnClang, FailsOnErrorsThatOnlyGeneratingCodeShows) {
  EXPECT_TRUE(
      run("void f(float *p) { __nvvm_atom_add_gen_f(p, 1); }", "-S").Passed);
  EXPECT_FALSE(
      run("void f(double *p) { __nvvm_atom_add_gen_d(p, 1); }", "-S").Passed);
}
