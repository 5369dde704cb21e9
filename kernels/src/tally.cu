#include "launch.cuh"

namespace ops {
namespace {

// These run as one block, whose threads all have a value.

__global__ void largest_kernel(const unsigned *in, unsigned *out) {
  __shared__ unsigned largest;
  if (threadIdx.x == 0)
    largest = 0;
  __syncthreads();
  unsigned of_warp = __reduce_max_sync(kAllLanes, in[threadIdx.x]);
  if (threadIdx.x % kWarp == 0)
    atomicMax_block(&largest, of_warp);
  __syncthreads();
  if (threadIdx.x == 0)
    *out = largest;
}

__global__ void warp_sums_kernel(const int *in, float *out) {
  out[threadIdx.x] = __reduce_add_sync(kAllLanes, in[threadIdx.x]);
}

__global__ void truncate_kernel(const int *in, float *out) {
  out[threadIdx.x] = __int2float_rz(in[threadIdx.x]);
}

__global__ void centroid_kernel(const float2 *points, float2 *sum) {
  float2 point = points[threadIdx.x];
#if __CUDA_ARCH__ >= 900 && !(defined(__CUDA__) && __clang_major__ < 17)
  atomicAdd(sum, point);
#else
  atomicAdd(&sum->x, point.x);
  atomicAdd(&sum->y, point.y);
#endif
}

} // namespace

Status largest(const unsigned *in, int count, unsigned *out) {
  largest_kernel<<<1, count>>>(in, out);
  return cudaGetLastError();
}

Status warp_sums(const int *in, int count, float *out) {
  warp_sums_kernel<<<1, count>>>(in, out);
  return cudaGetLastError();
}

Status truncate_to_float(const int *in, int count, float *out) {
  truncate_kernel<<<1, count>>>(in, out);
  return cudaGetLastError();
}

Status sum_of_points(const float *points, int count, float *out) {
  OPS_TRY(cudaMemset(out, 0, sizeof(float2)));
  centroid_kernel<<<1, count>>>(reinterpret_cast<const float2 *>(points),
                                reinterpret_cast<float2 *>(out));
  return cudaGetLastError();
}

} // namespace ops
