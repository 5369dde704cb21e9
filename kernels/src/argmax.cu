#include "launch.cuh"

namespace ops {
namespace {

struct Candidate {
  double value = 0;
  /// Negative until a value has been seen.
  int column = -1;
};

__device__ bool beats(Candidate a, Candidate b) {
  if (a.column < 0 || b.column < 0)
    return b.column < 0;
  return a.value > b.value || (a.value == b.value && a.column < b.column);
}

template <typename T>
__global__ void argmax_kernel(const T *in, int columns, int *out) {
  __shared__ Candidate best[kThreads];
  int self = threadIdx.x;
  Candidate own;
  OPS_BLOCK_LOOP (column, columns) {
    Candidate next = {Wide<T>(in[blockIdx.x * columns + column]), column};
    if (beats(next, own))
      own = next;
  }
  best[self] = own;
  __syncthreads();

  for (int half = kThreads / 2; half > 0; half /= 2) {
    if (self < half && beats(best[self + half], best[self]))
      best[self] = best[self + half];
    __syncthreads();
  }
  if (self == 0)
    out[blockIdx.x] = best[0].column;
}

} // namespace

template <typename T>
Status row_argmax(const T *in, int rows, int columns, int *out) {
  argmax_kernel<<<rows, kThreads>>>(in, columns, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T) template Status row_argmax(const T *, int, int, int *);
OPS_FOR_REAL_TYPES(INSTANTIATE)

} // namespace ops
