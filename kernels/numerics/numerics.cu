// Prints a digest of the bits that each operation gives on a million inputs.
// Two compilers that print the same lines compute the same.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kCount = 1 << 20;

// The compilers fuse different products inside the precise powf.
#ifdef FAST_MATH
#define POW(X) X(float, pow, powf(a, b))
#else
#define POW(X)
#endif

// Each has a kernel of its own, so that no two share a subexpression.
#define OPERATIONS(X)                                                          \
  X(float, sqrt, sqrtf(a))                                                     \
  X(float, divide, a / b)                                                      \
  X(float, reciprocal, 1.0f / a)                                               \
  X(float, divide_by_three, a / 3.0f)                                          \
  X(float, inverse_sqrt, 1.0f / sqrtf(a))                                      \
  X(float, multiply, (a * b))                                                  \
  X(float, multiply_add, (a * b) + c)                                          \
  X(float, multiply_subtract, c - (a * b))                                     \
  X(float, two_products, (a * b) + (c * a))                                    \
  X(float, fdivide, fdividef(a, b))                                            \
  X(float, rsqrt, rsqrtf(a))                                                   \
  X(float, hypot, hypotf(a, b))                                                \
  X(float, exp, expf(a))                                                       \
  X(float, exp_of_ten, exp10f(a))                                              \
  X(float, log, logf(a))                                                       \
  X(float, log_of_two, log2f(a))                                               \
  X(float, log_of_ten, log10f(a))                                              \
  POW(X)                                                                       \
  X(float, sin, sinf(a))                                                       \
  X(float, cos, cosf(a))                                                       \
  X(float, tan, tanf(a))                                                       \
  X(float, tanh, tanhf(a))                                                     \
  X(double, double_sqrt, sqrt(a))                                              \
  X(double, double_divide, a / b)                                              \
  X(double, double_multiply_add, (a * b) + c)

#define KERNEL(T, name, expression)                                            \
  extern "C" __global__ void name##_kernel(const T *in, T *out) {              \
    int i = blockIdx.x * blockDim.x + threadIdx.x;                             \
    [[maybe_unused]] T a = in[i], b = in[kCount + i], c = in[2 * kCount + i];  \
    out[i] = expression;                                                       \
  }
OPERATIONS(KERNEL)

// A quarter are any bits at all, denormals and infinities among them. The rest
// lie between -8 and 8, where rounding shows in a sum.
template <typename T> std::vector<T> inputs() {
  std::vector<T> values(3 * kCount);
  uint64_t state = 1;
  for (size_t i = 0; i < values.size(); ++i) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    uint64_t bits = state >> (64 - 8 * sizeof(T));
    if (i % 4 == 0)
      std::memcpy(&values[i], &bits, sizeof(T));
    else
      values[i] = static_cast<T>(static_cast<int64_t>(state)) / T(1ull << 60);
  }
  return values;
}

template <typename T>
bool report(const char *name, void (*kernel)(const T *, T *)) {
  static const std::vector<T> in = inputs<T>();
  std::vector<T> out(kCount);
  T *device = nullptr;
  cudaMalloc(&device, 4 * kCount * sizeof(T));
  cudaMemcpy(device, in.data(), in.size() * sizeof(T), cudaMemcpyHostToDevice);
  kernel<<<kCount / 256, 256>>>(device, device + in.size());
  cudaMemcpy(out.data(), device + in.size(), kCount * sizeof(T),
             cudaMemcpyDeviceToHost);
  cudaFree(device);
  if (cudaError_t error = cudaGetLastError()) {
    std::printf("%s: error: %s\n", name, cudaGetErrorString(error));
    return false;
  }
  uint64_t digest = 0;
  for (T value : out) {
    uint64_t bits = 0;
    if (value == value) // Which NaN it is has no meaning.
      std::memcpy(&bits, &value, sizeof(T));
    digest = (digest ^ bits ^ (digest >> 29)) * 1099511628211u + 1;
  }
  std::printf("%s 0x%016llx\n", name, static_cast<unsigned long long>(digest));
  return true;
}

int main() {
  bool passed = true;
#define REPORT(T, name, expression) passed &= report<T>(#name, name##_kernel);
  OPERATIONS(REPORT)
  return passed ? 0 : 1;
}
