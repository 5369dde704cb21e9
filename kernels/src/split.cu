#include "launch.cuh"

namespace ops {
namespace {

template <typename T> struct SliceList {
  Slice<T> items[kMaxSlices];
  int count;
};

// A block reads its row in one coalesced pass, however narrow the slices are.
template <typename T>
__global__ void split_kernel(const T *in, int columns, SliceList<T> slices) {
  extern __shared__ __align__(sizeof(T)) unsigned char smem[];
  T *staged = reinterpret_cast<T *>(smem);
  int row = blockIdx.x;
  OPS_BLOCK_LOOP (column, columns)
    staged[column] = in[row * columns + column];
  __syncthreads();

  for (int part = 0; part < slices.count; ++part) {
    Slice<T> slice = slices.items[part];
    OPS_BLOCK_LOOP (column, slice.columns)
      slice.data[row * slice.columns + column] = staged[column];
    staged += slice.columns;
  }
}

} // namespace

template <typename T>
Status split(const T *in, int rows, const Slice<T> *slices, int count) {
  if (count > kMaxSlices)
    return cudaErrorInvalidValue;
  SliceList<T> list = {{}, count};
  int columns = 0;
  for (int part = 0; part < count; ++part) {
    list.items[part] = slices[part];
    columns += slices[part].columns;
  }
  split_kernel<<<rows, kThreads, columns * sizeof(T)>>>(in, columns, list);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status split(const T *, int, const Slice<T> *, int);
OPS_FOR_NUMBER_TYPES(INSTANTIATE)

} // namespace ops
