#include "Toolchain/OwnClang.h"
#include "Basic/Files.h"

#include "llvm/Support/FileUtilities.h"
#include "gmock/gmock.h"

using namespace cuport;
using namespace llvm;
using testing::HasSubstr;

static ProgramOutput run(StringRef Source, const char *Action) {
  SmallString<128> Path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("cuport", "c", Path));
  FileRemover Remover(Path);
  cantFail(writeFile(Path, Source));
  return runOwnClang({ownClangName(/*IsC=*/true, std::nullopt),
                      "--target=nvptx64-nvidia-cuda", "-march=sm_52", Action,
                      std::string(Path)});
}

TEST(OwnClang, Preprocesses) {
  ProgramOutput Output =
      run("#include <stddef.h>\n#define N 4\nint x = N;\n", "-E");
  EXPECT_TRUE(Output.Passed);
  EXPECT_THAT(Output.Text, HasSubstr("/include/stddef.h\" 1"));
  EXPECT_THAT(Output.Text, HasSubstr("int x = 4;"));
}

TEST(OwnClang, FailsOnErrorsThatOnlyGeneratingCodeShows) {
  EXPECT_TRUE(
      run("void f(float *p) { __nvvm_atom_add_gen_f(p, 1); }", "-S").Passed);
  EXPECT_FALSE(
      run("void f(double *p) { __nvvm_atom_add_gen_d(p, 1); }", "-S").Passed);
}
