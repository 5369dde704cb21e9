#pragma once

#include "shape.h"
#include "types.h"

/// Tensors are dense and row-major. Pointers are to device memory, except where
/// a comment says otherwise.
namespace ops {

/// Some columns of a matrix, as a matrix of their own.
template <typename T> struct Slice {
  T *data;
  int columns;
};

constexpr int kMaxSlices = 8;

/// Cuts a matrix into slices of varying width. `slices` is a host array.
template <typename T>
Status split(const T *in, int rows, const Slice<T> *slices, int count);

/// The inverse of split, for any number of slices.
template <typename T>
Status concat(const Slice<T> *slices, int count, int rows, T *out);

/// Turns each side x side block of pixels into the channels of one pixel.
template <typename T>
Status space_to_depth(const T *in, Shape shape, int side, T *out);

template <typename T>
Status transpose(const T *in, int matrices, int rows, int columns, T *out);

/// Each entry has four coordinates. Those outside `shape` are dropped.
template <typename T>
Status sparse_to_dense(const Position *positions, const T *values, int count,
                       T background, Shape shape, T *out);

/// Convolves each channel with its own side x side filter, padding with zeros.
template <typename T>
Status depthwise_conv(const T *in, Shape shape, const T *filter, int side,
                      T *out);

template <typename T>
Status row_sum(const T *in, int rows, int columns, T *out);

/// The first column of each row that holds the row's largest value.
template <typename T>
Status row_argmax(const T *in, int rows, int columns, int *out);

template <typename T>
Status row_inclusive_scan(const T *in, int rows, int columns, T *out);

template <typename T>
Status row_softmax(const T *in, int rows, int columns, T *out);

/// Adds row i to row segment_of[i] of `out`. A negative segment drops the row.
template <typename T>
Status segment_sum(const T *in, const int *segment_of, int rows, int columns,
                   int segments, T *out);

/// As segment_sum, but keeps the largest value, or `floor` if that is larger.
template <typename T>
Status segment_max(const T *in, const int *segment_of, int rows, int columns,
                   int segments, T floor, T *out);

/// segment_sum on the CPU, in host memory.
template <typename T>
void segment_sum_on_cpu(const T *in, const int *segment_of, int rows,
                        int columns, int segments, T *out);

/// Counts the values in each of `bins` equal parts of [low, high).
template <typename T>
Status histogram(const T *in, int count, float low, float high, int bins,
                 int *out);

/// These four take whole warps of values, and at most one block.
Status largest(const unsigned *in, int count, unsigned *out);
/// Gives each value the sum of its warp.
Status warp_sums(const int *in, int count, float *out);
/// Rounds toward zero.
Status truncate_to_float(const int *in, int count, float *out);
/// A point is two floats.
Status sum_of_points(const float *points, int count, float *out);

Status negate(const int *in, int count, int *out);
/// Asks the driver which device is in use. `device` is in host memory.
Status device_of_context(int *device);

/// Draws classes for each row of weights, in proportion to the weights.
template <typename T>
Status multinomial(const T *weights, int rows, int classes, int draws,
                   unsigned seed, int *out);

/// Clamps the first `limit` values in place. A NaN bound is no bound, and a
/// negative limit no limit.
template <typename T>
Status clamp(T *values, unsigned count, int limit, float low, float high);

/// out = scale * x + y.
Status axpy(float scale, const float *x, const float *y, int count, float *out);

/// Interpolates linearly, giving (count - 1) * factor + 1 samples.
Status upsample(const float *in, int count, int factor, float *out);
Status upsample(const Complex *in, int count, int factor, Complex *out);

/// The gradient of an embedding table, from that of the rows looked up in it.
Status embedding_grad(const float *row_grad, const int *ids, int lookups,
                      int width, int vocabulary, float *table_grad);

} // namespace ops
