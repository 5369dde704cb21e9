#include <memory>

#include "launch.cuh"

namespace ops {
namespace {

struct DeviceFree {
  void operator()(void *memory) const { cudaFree(memory); }
};

template <typename T>
__global__ void concat_kernel(const Slice<T> *slices, int rows, int columns,
                              T *out) {
  OPS_GRID_LOOP (i, rows * columns) {
    const Slice<T> *slice = slices;
    int column = i % columns;
    for (; column >= slice->columns; ++slice)
      column -= slice->columns;
    out[i] = slice->data[i / columns * slice->columns + column];
  }
}

} // namespace

template <typename T>
Status concat(const Slice<T> *slices, int count, int rows, T *out) {
  int columns = 0;
  for (int part = 0; part < count; ++part)
    columns += slices[part].columns;

  Slice<T> *table = nullptr;
  size_t bytes = count * sizeof(Slice<T>);
  OPS_TRY(cudaMalloc(&table, bytes));
  std::unique_ptr<Slice<T>, DeviceFree> owner(table);
  OPS_TRY(cudaMemcpy(table, slices, bytes, cudaMemcpyHostToDevice));
  concat_kernel<<<blocks_for(rows * columns), kThreads>>>(table, rows, columns,
                                                          out);
  OPS_TRY(cudaGetLastError());
  return cudaDeviceSynchronize();
}

#define INSTANTIATE(T) template Status concat(const Slice<T> *, int, int, T *);
OPS_FOR_ALL_TYPES(INSTANTIATE)

} // namespace ops
