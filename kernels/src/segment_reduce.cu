#include "fill.cuh"
#include "functors.h"
#include "gpu_atomics.cuh"

namespace ops {
namespace {

template <typename Reducer, typename T>
__global__ void segment_kernel(const T *in, const int *segment_of, int rows,
                               int columns, T *out) {
  OPS_GRID_LOOP (i, rows * columns) {
    int segment = segment_of[i / columns];
    if (segment >= 0)
      Reducer::combine_atomically(&out[segment * columns + i % columns], in[i]);
  }
}

template <typename Reducer, typename T>
Status segment_reduce(const T *in, const int *segment_of, int rows, int columns,
                      int segments, T start, T *out) {
  OPS_TRY(fill(out, segments * columns, start));
  segment_kernel<Reducer><<<blocks_for(rows * columns), kThreads>>>(
      in, segment_of, rows, columns, out);
  return cudaGetLastError();
}

} // namespace

template <typename T>
Status segment_sum(const T *in, const int *segment_of, int rows, int columns,
                   int segments, T *out) {
  return segment_reduce<Sum<T>>(in, segment_of, rows, columns, segments, T(),
                                out);
}

template <typename T>
Status segment_max(const T *in, const int *segment_of, int rows, int columns,
                   int segments, T floor, T *out) {
  return segment_reduce<Max<T>>(in, segment_of, rows, columns, segments, floor,
                                out);
}

#define INSTANTIATE_SUM(T)                                                     \
  template Status segment_sum(const T *, const int *, int, int, int, T *);
#define INSTANTIATE_MAX(T)                                                     \
  template Status segment_max(const T *, const int *, int, int, int, T, T *);
INSTANTIATE_SUM(float)
INSTANTIATE_SUM(double)
INSTANTIATE_SUM(Complex)
INSTANTIATE_MAX(float)
INSTANTIATE_MAX(double)

} // namespace ops
