#include "dialect/CacheHints.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::StringRef;

namespace cuport {

std::optional<Feature> cacheHintFeature(StringRef Name) {
  if (llvm::is_contained<StringRef>(
          {"__ldca", "__ldlu", "__stcg", "__stcs", "__stwb"}, Name))
    return Feature::AllCacheHints;
  if (llvm::is_contained<StringRef>({"__ldcg", "__ldcs", "__ldcv", "__stwt"},
                                    Name))
    return Feature::CommonCacheHints;
  return std::nullopt;
}

// PTX lets a register be wider than the value that is loaded or stored.
static constexpr const char *Load =
    R"(// Stands in for nvcc's {0}.
template <typename T> __device__ inline T {0}(const T *ptr) {{
  static_assert(16 % sizeof(T) == 0, "no PTX load has this size");
  unsigned long long bits[2];
  if (sizeof(T) == 16)
    asm volatile("ld.global.{1}.v2.b64 {{%0, %1}, [%2];"
                 : "=l"(bits[0]), "=l"(bits[1]) : "l"(ptr) : "memory");
  else
    asm volatile("ld.global.{1}.b%2 %0, [%1];"
                 : "=l"(bits[0]) : "l"(ptr), "n"(8 * sizeof(T)) : "memory");
  T value;
  __builtin_memcpy(&value, bits, sizeof(T));
  return value;
})";

static constexpr const char *Store =
    R"(// Stands in for nvcc's {0}.
template <typename T> __device__ inline void {0}(T *ptr, decltype(T()) value) {{
  static_assert(16 % sizeof(T) == 0, "no PTX store has this size");
  unsigned long long bits[2] = {{};
  __builtin_memcpy(bits, &value, sizeof(T));
  if (sizeof(T) == 16)
    asm volatile("st.global.{1}.v2.b64 [%0], {{%1, %2};"
                 :: "l"(ptr), "l"(bits[0]), "l"(bits[1]) : "memory");
  else
    asm volatile("st.global.{1}.b%2 [%0], %1;"
                 :: "l"(ptr), "l"(bits[0]), "n"(8 * sizeof(T)) : "memory");
})";

Shim cacheHintDefinition(StringRef Name) {
  return Shim::forClang(Name, "CLANG_" + Name.drop_front(2).upper(),
                        llvm::formatv(Name.starts_with("__ld") ? Load : Store,
                                      Name, Name.take_back(2))
                            .str());
}

} // namespace cuport
