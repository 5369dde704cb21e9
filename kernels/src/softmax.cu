#include "functors.h"
#include "launch.cuh"

namespace ops {
namespace {

/// Every thread of the block gets the result.
template <typename Reducer, typename T> __device__ T block_reduce(T value) {
  __shared__ T partial[kThreads];
  int self = threadIdx.x;
  partial[self] = value;
  __syncthreads();
  for (int half = kThreads / 2; half > 0; half /= 2) {
    if (self < half)
      partial[self] = Reducer::combine(partial[self], partial[self + half]);
    __syncthreads();
  }
  return partial[0];
}

template <typename T>
__global__ void softmax_kernel(const T *in, int columns, T *out) {
  using Number = Wide<T>;
  in += blockIdx.x * columns;
  out += blockIdx.x * columns;

  Number peak = Number(in[0]);
  OPS_BLOCK_LOOP (column, columns)
    peak = Max<Number>::combine(peak, Number(in[column]));
  peak = block_reduce<Max<Number>>(peak);

  // Subtracting the peak keeps large logits from overflowing.
  auto weight = [peak](auto logit) { return exponential(logit - peak); };
  Number total = 0;
  OPS_BLOCK_LOOP (column, columns)
    total += weight(Number(in[column]));
  total = block_reduce<Sum<Number>>(total);

  OPS_BLOCK_LOOP (column, columns)
    out[column] = T(weight(Number(in[column])) / total);
}

__device__ inline float exponential(float x) { return expf(x); }
__device__ inline double exponential(double x) { return exp(x); }

} // namespace

template <typename T>
Status row_softmax(const T *in, int rows, int columns, T *out) {
  softmax_kernel<<<rows, kThreads>>>(in, columns, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T) template Status row_softmax(const T *, int, int, T *);
OPS_FOR_REAL_TYPES(INSTANTIATE)

} // namespace ops
