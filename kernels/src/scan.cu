#include "launch.cuh"

namespace ops {
namespace {

// A block scans its row in chunks, and carries each chunk's total to the next.
template <typename T, typename Number>
__global__ void scan_kernel(const T *in, int columns, T *out) {
  extern __shared__ Number sums[];
  int self = threadIdx.x, first = blockIdx.x * columns;
  Number carry = Number();
  for (int chunk = 0; chunk < columns; chunk += kThreads) {
    int column = chunk + self;
    sums[self] = column < columns ? Number(in[first + column]) : Number();
    __syncthreads();
    for (int reach = 1; reach < kThreads; reach *= 2) {
      Number earlier = self >= reach ? sums[self - reach] : Number();
      __syncthreads();
      sums[self] = sums[self] + earlier;
      __syncthreads();
    }
    if (column < columns)
      out[first + column] = T(carry + sums[self]);
    carry = carry + sums[kThreads - 1];
    __syncthreads();
  }
}

} // namespace

template <typename T>
Status row_inclusive_scan(const T *in, int rows, int columns, T *out) {
  scan_kernel<T, Wide<T>>
      <<<rows, kThreads, kThreads * sizeof(Wide<T>)>>>(in, columns, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status row_inclusive_scan(const T *, int, int, T *);
OPS_FOR_NUMBER_TYPES(INSTANTIATE)

} // namespace ops
