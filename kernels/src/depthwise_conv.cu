#include "launch.cuh"

namespace ops {
namespace {

template <typename T> struct TensorView {
  const T *data;
  Shape shape;

  __device__ Wide<T> widen(T value) const { return Wide<T>(value); }

  template <typename As> __device__ As read(Position at) const {
    return As(data[shape.offset(at)]);
  }
};

/// Reads as zero beyond the edges of each image.
template <typename T> struct PaddedView : TensorView<T> {
  __device__ Wide<T> padded(Position at) const {
    if (at.row < 0 || at.row >= this->shape.rows || at.column < 0 ||
        at.column >= this->shape.columns)
      return Wide<T>();
    return widen(this->data[this->shape.offset(at)]);
  }
};

template <typename T>
__global__ void depthwise_conv_kernel(PaddedView<T> in, TensorView<T> filter,
                                      T *out) {
  using Number = Wide<T>;
  int side = filter.shape.rows;
  OPS_GRID_LOOP (i, in.shape.size()) {
    Position at = in.shape.position(i);
    Number sum = Number();
    for (int tap = 0; tap < side * side; ++tap) {
      Position weight = {0, tap / side, tap % side, at.channel};
      Position source = {at.image, at.row + weight.row - side / 2,
                         at.column + weight.column - side / 2, at.channel};
      sum = sum + in.padded(source) * filter.read<Number>(weight);
    }
    out[i] = T(sum);
  }
}

} // namespace

template <typename T>
Status depthwise_conv(const T *in, Shape shape, const T *filter, int side,
                      T *out) {
  PaddedView<T> images = {{in, shape}};
  TensorView<T> weights = {filter, {1, side, side, shape.channels}};
  depthwise_conv_kernel<<<blocks_for(shape.size()), kThreads>>>(images, weights,
                                                                out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status depthwise_conv(const T *, Shape, const T *, int, T *);
OPS_FOR_NUMBER_TYPES(INSTANTIATE)

} // namespace ops
