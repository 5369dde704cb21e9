#include "fill.cuh"

namespace ops {
namespace {

// One copy serves every element type.
OPS_NOINLINE __device__ bool contains(Shape shape, Position at) {
  return at.image >= 0 && at.image < shape.images && at.row >= 0 &&
         at.row < shape.rows && at.column >= 0 && at.column < shape.columns &&
         at.channel >= 0 && at.channel < shape.channels;
}

template <typename T>
__global__ void scatter_kernel(const Position *positions, const T *values,
                               int count, Shape shape, T *out) {
  OPS_GRID_LOOP (i, count)
    if (contains(shape, positions[i]))
      out[shape.offset(positions[i])] = values[i];
}

} // namespace

template <typename T>
Status sparse_to_dense(const Position *positions, const T *values, int count,
                       T background, Shape shape, T *out) {
  OPS_TRY(fill(out, shape.size(), background));
  scatter_kernel<<<blocks_for(count), kThreads>>>(positions, values, count,
                                                  shape, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status sparse_to_dense(const Position *, const T *, int, T, Shape,  \
                                  T *);
OPS_FOR_NUMBER_TYPES(INSTANTIATE)

} // namespace ops
