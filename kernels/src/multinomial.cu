#include "launch.cuh"
#include "random.h"

namespace ops {
namespace {

// A block sums its row's weights once; each draw then bisects the sums.
template <typename T>
__global__ void multinomial_kernel(const T *weights, int classes, int draws,
                                   unsigned seed, int *out) {
  extern __shared__ double cumulative[];
  int row = blockIdx.x;
  if (threadIdx.x == 0) {
    double total = 0;
    for (int i = 0; i < classes; ++i) {
      total += Wide<T>(weights[row * classes + i]);
      cumulative[i] = total;
    }
  }
  __syncthreads();

  OPS_BLOCK_LOOP (draw, draws) {
    int index = row * draws + draw;
    double target = uniform(seed, index) * cumulative[classes - 1];
    int first = 0, last = classes - 1;
    while (first < last) {
      int middle = (first + last) / 2;
      if (cumulative[middle] > target)
        last = middle;
      else
        first = middle + 1;
    }
    out[index] = first;
  }
}

} // namespace

template <typename T>
Status multinomial(const T *weights, int rows, int classes, int draws,
                   unsigned seed, int *out) {
  multinomial_kernel<<<rows, kThreads, classes * sizeof(double)>>>(
      weights, classes, draws, seed, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status multinomial(const T *, int, int, int, unsigned, int *);
OPS_FOR_REAL_TYPES(INSTANTIATE)

} // namespace ops
