#include "launch.cuh"

namespace ops {
namespace {

/// Numbers the pixels of a square block row by row.
struct SquareBlock {
  int side;

  int row_of(int pixel) const { return pixel / side; }
  int column_of(int pixel) const { return pixel % side; }
};

template <typename Block>
__host__ __device__ Position source_of(Position to, const Block &block,
                                       int channels) {
  int pixel = to.channel / channels;
  return {to.image, to.row * block.side + block.row_of(pixel),
          to.column * block.side + block.column_of(pixel),
          to.channel % channels};
}

template <typename T>
__global__ void space_to_depth_kernel(const T *in, Shape from,
                                      SquareBlock block, Shape to, T *out) {
  OPS_GRID_LOOP (i, to.size())
    out[i] = in[from.offset(source_of(to.position(i), block, from.channels))];
}

} // namespace

template <typename T>
Status space_to_depth(const T *in, Shape shape, int side, T *out) {
  if (shape.rows % side != 0 || shape.columns % side != 0)
    return cudaErrorInvalidValue;
  Shape to = {shape.images, shape.rows / side, shape.columns / side,
              shape.channels * side * side};
  space_to_depth_kernel<<<blocks_for(to.size()), kThreads>>>(
      in, shape, SquareBlock{side}, to, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status space_to_depth(const T *, Shape, int, T *);
OPS_FOR_ALL_TYPES(INSTANTIATE)

} // namespace ops
