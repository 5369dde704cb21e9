#include "functors.h"
#include "warp.cuh"

namespace ops {
namespace {

template <typename T>
__global__ void row_sum_kernel(const T *in, int columns, T *out) {
  using Number = Wide<T>;
  __shared__ Number warp_sums[kThreads / kWarp];
  Number sum = Number();
  OPS_BLOCK_LOOP (column, columns)
    sum = sum + Number(in[blockIdx.x * columns + column]);
  sum = warp_reduce<Sum<Number>>(sum);
  if (threadIdx.x % kWarp == 0)
    warp_sums[threadIdx.x / kWarp] = sum;
  __syncthreads();

  if (threadIdx.x == 0) {
    for (int warp = 1; warp < kThreads / kWarp; ++warp)
      sum = sum + warp_sums[warp];
    out[blockIdx.x] = T(sum);
  }
}

} // namespace

template <typename T>
Status row_sum(const T *in, int rows, int columns, T *out) {
  row_sum_kernel<<<rows, kThreads>>>(in, columns, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T) template Status row_sum(const T *, int, int, T *);
OPS_FOR_NUMBER_TYPES(INSTANTIATE)

} // namespace ops
