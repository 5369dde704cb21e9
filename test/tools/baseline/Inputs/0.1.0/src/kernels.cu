#include "tiles.cuh"

struct Tally {
  int count = 0;
};

__global__ void digits(int *cells) {
  register int cell = cells[threadIdx.x];
  cells[threadIdx.x] = scramble(Octal<int>().carry(widen(Bits<int>(), cell)));
}

__global__ void mirror(Tally *tallies) {
  __shared__ Tally row[8];
  row[threadIdx.x] = tallies[threadIdx.x];
  __syncthreads();
  tallies[threadIdx.x] = row[7 - threadIdx.x];
}

template <typename T> __global__ void head(T *cells) {
  extern __shared__ __align__(sizeof(T)) unsigned char room[];
  *cells = *reinterpret_cast<T *>(room);
}
template __global__ void head(short *);
template __global__ void head(int *);

__global__ void share(int *cells) {
#if __CUDACC_VER_MAJOR__ >= 9
  cells[threadIdx.x] = __shfl_sync(~0u, cells[threadIdx.x], 1);
#else
  cells[threadIdx.x] = __shfl(cells[threadIdx.x], 1);
#endif
}

__global__ void odd(int *cells) {
  if (cells[threadIdx.x] % 2)
    cells[threadIdx.x] = __shfl_down(cells[threadIdx.x], 1);
}
