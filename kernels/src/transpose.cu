#include "launch.cuh"

namespace ops {
namespace {

constexpr int kTile = 16;
// The spare column keeps a tile's columns in different banks.
constexpr int kPitch = kTile + 1;

struct TileOrigin {
  int matrix, row, column;
};

template <typename T>
__global__ void transpose_kernel(const T *in, int rows, int columns, T *out) {
  __shared__ TileOrigin origin;
  extern __shared__ __align__(alignof(T)) unsigned char tile_bytes[];
  T *tile = reinterpret_cast<T *>(tile_bytes);
  // A misaligned object is undefined behaviour, which may go unseen for years.
  if (reinterpret_cast<size_t>(tile) % alignof(T) != 0)
    __trap();

  int x = threadIdx.x, y = threadIdx.y;
  if (x == 0 && y == 0) {
    int across = divide_up(columns, kTile), down = divide_up(rows, kTile);
    int index = blockIdx.x;
    origin = {index / across / down, index / across % down * kTile,
              index % across * kTile};
  }
  __syncthreads();

  int first = origin.matrix * rows * columns;
  if (origin.row + y < rows && origin.column + x < columns)
    tile[y * kPitch + x] =
        in[first + (origin.row + y) * columns + origin.column + x];
  __syncthreads();
  if (origin.row + x < rows && origin.column + y < columns)
    out[first + (origin.column + y) * rows + origin.row + x] =
        tile[x * kPitch + y];
}

} // namespace

template <typename T>
Status transpose(const T *in, int matrices, int rows, int columns, T *out) {
  int tiles = matrices * divide_up(rows, kTile) * divide_up(columns, kTile);
  transpose_kernel<<<tiles, dim3(kTile, kTile), kTile * kPitch * sizeof(T)>>>(
      in, rows, columns, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T) template Status transpose(const T *, int, int, int, T *);
OPS_FOR_ALL_TYPES(INSTANTIATE)

} // namespace ops
