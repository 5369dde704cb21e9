#include "launch.cuh"

namespace ops {
namespace {

// The result is not read soon, so it should not crowd the cache.
__global__ void axpy_kernel(float scale, const float *x, const float *y,
                            int count, float *out) {
  auto block = blockDim;
  int i = blockIdx.x * block.x + threadIdx.x;
  if (i < count)
    __stcs(&out[i], scale * x[i] + y[i]);
}

} // namespace

Status axpy(float scale, const float *x, const float *y, int count,
            float *out) {
  axpy_kernel<<<divide_up(count, kThreads), kThreads>>>(scale, x, y, count,
                                                        out);
  return cudaGetLastError();
}

} // namespace ops
