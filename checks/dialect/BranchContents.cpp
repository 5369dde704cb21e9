#include "dialect/BranchContents.h"

#include "dialect/CacheHints.h"

using namespace clang;

namespace cuport {

static bool isSpace(StringRef Name) {
  return llvm::is_contained<StringRef>(
      {"__host__", "__device__", "__global__", "__shared__", "__constant__"},
      Name);
}

/// As "cudaMalloc" and "atomicAdd" do.
static bool continuesInCapitals(StringRef Name, StringRef Prefix) {
  return Name.consume_front(Prefix) && !Name.empty() && isUppercase(Name[0]);
}

static bool isCudaName(StringRef Name) {
  return isSpace(Name) || continuesInCapitals(Name, "cuda") ||
         continuesInCapitals(Name, "atomic") || Name.starts_with("__shfl") ||
         llvm::is_contained<StringRef>({"<<<", "threadIdx", "blockIdx",
                                        "__syncthreads", "__syncwarp",
                                        "__ballot_sync", "thrust", "cub"},
                                       Name);
}

/// Not the runtime's header, which both compilers include unasked.
static bool isCudaHeader(StringRef Name) {
  return Name.ends_with("cuh") || Name.ends_with(".cu") ||
         llvm::is_contained<StringRef>({"thrust", "cuda_fp16", "cuda_bf16",
                                        "cuda_fp8", "cuComplex", "mma",
                                        "cublas_v2", "cufft", "curand_kernel",
                                        "cooperative_groups"},
                                       Name.take_while([](char Next) {
                                         return Next != '.' && Next != '/';
                                       }));
}

static bool isRetiredWarpFunction(StringRef Name) {
  return llvm::is_contained<StringRef>({"__shfl", "__shfl_up", "__shfl_down",
                                        "__shfl_xor", "__ballot", "__any",
                                        "__all"},
                                       Name);
}

static bool definesPragma(const RawToken &Name) {
  return Name.Text.contains_insensitive("pragma") ||
         Name.Text.contains_insensitive("diag") ||
         llvm::any_of(Name.Within->Operands, [](const RawToken &Token) {
           return Token.is("_Pragma") || Token.is("__pragma");
         });
}

BranchContents::BranchContents(const Directive *Branch) {
  if (Branch && Branch->NextBranch)
    Tokens = {&Branch->last().next(), Branch->NextBranch->Hash};
  for (const RawToken &Token : Tokens)
    read(Token);
}

void BranchContents::read(const RawToken &Token) {
  const Directive *Line = Token.Within;
  StringRef Kind = Line ? Line->Name : "", Text = Token.Text;
  Fails |= Kind == "error" && !Token.Skipped;
  if (Line && Line->opensBranch())
    UsesCuda |= Text == "__CUDA_ARCH__";
  if (Kind == "include") {
    HasSubstance = true;
    UsesCuda |= isCudaHeader(Text.trim('"'));
    Fails |= Text.contains("hip_runtime") && !Token.Skipped;
  }
  if (Line && Kind != "define")
    return;

  NamesNvcc |= Text.contains_insensitive("nvcc");
  if (Line && Token.previous().is("define")) {
    Defined.push_back(Text);
    DefinesCudaMacro |= isSpace(Text) || Text == "__forceinline__";
    UsesCuda |= Text.contains("CUDA") || Text.contains("GPU");
    HasSubstance |= !definesPragma(Token);
    return;
  }
  HasSubstance |= !Line;
  HasSpaces |= isSpace(Text);
  UsesCuda |= isCudaName(Text);
  UsesCacheHints |= cacheHintFeature(Text).has_value();
  Fails |= isRetiredWarpFunction(Text) && !Token.Skipped;
  NeedsNvcc |= Text.starts_with("__nv_is_") ||
               Text.starts_with("__nv_atomic") || Text == "__managed__" ||
               Text == "__grid_constant__";
}

bool BranchContents::spells(StringRef Name) const {
  return llvm::any_of(Tokens,
                      [&](const RawToken &Token) { return Token.is(Name); });
}

bool BranchContents::onlyAnnotates() const {
  return llvm::all_of(Tokens, [](const RawToken &Token) {
    return Token.Within && Token.Within->Name == "define" &&
           (&Token <= Token.Within->Operands.data() ||
            llvm::is_contained<StringRef>({"__host__", "__device__", "inline",
                                           "__inline__", "__forceinline__",
                                           "static", "constexpr"},
                                          Token.Text));
  });
}

const Directive *branchTakenBy(size_t Index, const Directive &Test,
                               const Unit &U) {
  for (const Directive *Branch = &Test; Branch && Branch->opensBranch();
       Branch = Branch->NextBranch)
    if (U.reach().branches().find(Branch)->second.Possible[Index])
      return Branch;
  return nullptr;
}

} // namespace cuport
