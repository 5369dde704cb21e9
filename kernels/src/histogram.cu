#include "launch.cuh"

namespace ops {
namespace {

__device__ __forceinline__ unsigned lanes_below() {
  unsigned mask;
  asm("mov.u32 %0, %lanemask_lt;" : "=r"(mask));
  return mask;
}

template <typename T>
__global__ void histogram_kernel(const T *in, int count, float low,
                                 float bins_per_unit, int bins, int *out) {
  extern __shared__ int block_counts[];
  OPS_BLOCK_LOOP (bin, bins)
    block_counts[bin] = 0;
  __syncthreads();

  // Whole warps go round, so that one lane can count for all in the same bin.
  OPS_GRID_LOOP (i, divide_up(count, kWarp) * kWarp) {
    int bin = -1;
    if (i < count) {
      Wide<T> place = (Wide<T>(in[i]) - low) * bins_per_unit;
      if (place >= 0 && place < bins)
        bin = int(place);
    }
    unsigned peers = __match_any_sync(kAllLanes, bin);
    if (bin >= 0 && (peers & lanes_below()) == 0)
      atomicAdd(&block_counts[bin], __popc(peers));
  }
  __syncthreads();

  OPS_BLOCK_LOOP (bin, bins)
    atomicAdd(&out[bin], block_counts[bin]);
}

} // namespace

template <typename T>
Status histogram(const T *in, int count, float low, float high, int bins,
                 int *out) {
  size_t bytes = bins * sizeof(int);
  OPS_TRY(cudaMemset(out, 0, bytes));
  histogram_kernel<<<blocks_for(count), kThreads, bytes>>>(
      in, count, low, bins / (high - low), bins, out);
  return cudaGetLastError();
}

#define INSTANTIATE(T)                                                         \
  template Status histogram(const T *, int, float, float, int, int *);
OPS_FOR_REAL_TYPES(INSTANTIATE)

} // namespace ops
