#include <texture_fetch_functions.h>
#include "limits.cuh"

__global__ void zero(int *cells) { cells[blockIdx.x] = 0; }

int kilohertz(int device) {
  cudaDeviceProp gpu;
  cudaGetDeviceProperties(&gpu, device);
  return gpu.clockRate;
}

void run(int *cells, int count, unsigned most) {
  dim3 grid{clipped(count), 1};
  cudaMemPrefetchAsync(cells, min(count, most), cudaCpuDeviceId);
  cudaThreadSynchronize();
  zero<< <grid, 1>> >(cells);
  cudaThreadSynchronize();
}
