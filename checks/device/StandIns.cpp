#include "device/StandIns.h"

#include "Source/Unit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using llvm::formatv;

namespace cuport {
namespace {

/// The parts of a definition. \p Body is indented, and has no last "\n".
std::string preferred(const Twine &Signature, const Twine &Body) {
  return ("__device__ inline " + Signature +
          "\n    __attribute__((enable_if(true, \"preferred to clang's\"))) "
          "{\n" +
          Body + "\n}")
      .str();
}

std::string reduction(StringRef Name) {
  StringRef Operation = Name.drop_front(strlen("__reduce_")).split('_').first;
  auto Overload = [&](StringRef Type, StringRef PtxType) {
    return preferred(formatv("{0} {1}(unsigned mask, {0} value)", Type, Name),
                     formatv(R"(  {0} result;
  asm volatile("redux.sync.{1}.{2} %0, %1, %2;"
               : "=r"(result) : "r"(value), "r"(mask));
  return result;)",
                             Type, Operation, PtxType));
  };
  if (llvm::is_contained<StringRef>({"and", "or", "xor"}, Operation))
    return Overload("unsigned", "b32");
  return Overload("unsigned", "u32") + "\n" + Overload("int", "s32");
}

/// What goes between the asm's `atom.` and its type, such as "cta.max".
std::string atomicOperation(StringRef Name) {
  auto [Operation, Scope] = Name.drop_front(strlen("atomic")).split('_');
  return (Scope == "block"    ? "cta."
          : Scope == "system" ? "sys."
                              : "") +
         Operation.lower();
}

std::string atomic(StringRef Name, StringRef Type) {
  StringRef Assembly =
      llvm::StringSwitch<StringRef>(Type)
          .Case("unsigned int", R"(u32 %0, [%1], %2;"
               : "=r"(old) : "l"(address), "r"(value))")
          .Case("unsigned long long", R"(u64 %0, [%1], %2;"
               : "=l"(old) : "l"(address), "l"(value))")
          .Case("unsigned short", R"(b16 %0, [%1], %2, %3;"
               : "=h"(old) : "l"(address), "h"(expected), "h"(value))")
          .Case("float2", R"(v2.f32 {%0, %1}, [%2], {%3, %4};"
               : "=f"(old.x), "=f"(old.y)
               : "l"(address), "f"(value.x), "f"(value.y))")
          .Case("float4",
                R"(v4.f32 {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};"
               : "=f"(old.x), "=f"(old.y), "=f"(old.z), "=f"(old.w)
               : "l"(address), "f"(value.x), "f"(value.y), "f"(value.z), "f"(value.w))")
          .Default("");
  bool Compares = Name.starts_with("atomicCAS");
  if (Assembly.empty() || Compares != (Type == "unsigned short"))
    return "";
  return preferred(formatv("{0} {1}({0} *address, {2}{0} value)", Type, Name,
                           Compares ? Type.str() + " expected, " : ""),
                   "  " + Type + " old;\n  asm volatile(\"atom." +
                       atomicOperation(Name) + "." + Assembly +
                       " : \"memory\");\n  return old;");
}

/// For __int2float_rz and its kin; empty for any other name.
std::string conversionTowardZero(StringRef Name) {
  auto [From, To] = Name.ltrim('_').rsplit('_').first.split('2');
  bool IsUnsigned = From.consume_front("u"), IsWide = From == "ll";
  if (!Name.ends_with("_rz") || (!IsWide && From != "int") ||
      (To != "float" && To != "double"))
    return "";
  return preferred(
      formatv("{0} {1}({2}{3} value)", To, Name, IsUnsigned ? "unsigned " : "",
              IsWide ? "long long" : "int"),
      formatv(R"(  {0} result;
  asm("cvt.rz.f{1}.{2}{3} %0, %1;" : "={4}"(result) : "{5}"(value));
  return result;)",
              To, To == "float" ? 32 : 64, IsUnsigned ? "u" : "s",
              IsWide ? 64 : 32, To.take_front(), IsWide ? "l" : "r"));
}

/// For __fadd2_rn and its kin, which round each half as __fadd_rn does.
std::string pairwise(StringRef Name) {
  bool IsFused = Name.starts_with("__ffma");
  std::string Scalar =
      ((IsFused ? "__fmaf" : Name.take_front(6)) + Name.take_back(3)).str();
  return preferred(
      formatv("float2 {0}(float2 a, float2 b{1})", Name,
              IsFused ? ", float2 c" : ""),
      formatv("  return make_float2({0}(a.x, b.x{1}), {0}(a.y, b.y{2}));",
              Scalar, IsFused ? ", c.x" : "", IsFused ? ", c.y" : ""));
}

std::string definitionOf(StringRef Name, StringRef Type) {
  if (Name.starts_with("__reduce_"))
    return reduction(Name);
  if (Name.starts_with("atomic"))
    return atomic(Name, Type);
  if (Name.starts_with("__f") && Name.drop_front(6).starts_with("2_r"))
    return pairwise(Name);
  if (StringRef Bits = Name; Bits.consume_front("__nv_bswap"))
    return preferred(formatv("__host__ unsigned {0} {1}(unsigned {0} value)",
                             Bits == "16"   ? "short"
                             : Bits == "32" ? "int"
                                            : "long long",
                             Name),
                     "  return __builtin_bswap" + Bits + "(value);");
  if (Name == "__tanhf")
    return preferred("float __tanhf(float x)",
                     R"(  asm("tanh.approx.f32 %0, %0;" : "+f"(x));
  return x;)");
  if (Name == "__isGridConstant")
    return preferred("unsigned __isGridConstant(const void *ptr)",
                     R"(  unsigned result;
  asm("{ .reg .pred p; isspacep.param p, %1; selp.u32 %0, 1, 0, p; }"
      : "=r"(result) : "l"(ptr));
  return result;)");
  return conversionTowardZero(Name);
}

} // namespace

std::optional<Shim> standInFor(const DeviceFunction &Row) {
  std::string Definition = definitionOf(Row.Name, Row.Type);
  if (Definition.empty())
    return std::nullopt;
  std::string Guard =
      "CLANG_" + llvm::convertToSnakeFromCamelCase(Row.Name.ltrim('_'));
  if (!Row.Type.empty())
    Guard += "_" + llvm::join(llvm::split(Row.Type, ' '), "_");
  Shim Result = Shim::forClang(
      Row.Name, StringRef(Guard).upper(),
      ("// Stands in for nvcc's " + Row.Name +
       (Row.isMiscompiled() ? ", as clang's own is miscompiled" : "") + ".\n" +
       Definition)
          .str());
  Result.IsOverload = true;
  // Below that architecture, the project may have a function of its own.
  if (unsigned First = *llvm::max_element(Row.FirstArchitectures))
    Result.Lines.insert(
        Result.Lines.find('\n'),
        formatv(
            " && \\\n    (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= {0}0)",
            First)
            .str());
  return Result;
}

Fix insertAheadOfHeader(SourceLocation InHeader, StringRef Lines,
                        const Unit &U) {
  Fix Repair(U);
  SourceLocation Include = U.nearestGlobalFile(InHeader);
  const Directive *Line =
      Include.isValid() ? U.tokenAt(Include).Within : nullptr;
  if (Line && Line->Name == "include")
    Repair.insertLinesBefore(Line->range(), Lines);
  return Repair;
}

} // namespace cuport
