#include "launch.cuh"

#include <cuda.h>

namespace ops {
namespace {

__global__ void negate_kernel(const int *in, int count, int *out) {
#if CUDART_VERSION / 1000 >= 12 && CUDART_VERSION % 1000 / 10 >= 1
  OPS_GRID_LOOP(i, count) out[i] = -in[i];
#endif
}

} // namespace

Status negate(const int *in, int count, int *out) {
  negate_kernel<<<blocks_for(count), kThreads>>>(in, count, out);
  return cudaGetLastError();
}

Status device_of_context(int *device) {
  OPS_TRY(cudaFree(nullptr));
#if CUDART_VERSION >= 12050
  CUresult (*get_device)(CUdevice *) = nullptr;
  OPS_TRY(cudaGetDriverEntryPointByVersion(
      "cuCtxGetDevice", reinterpret_cast<void **>(&get_device), CUDA_VERSION,
      cudaEnableDefault));
  return get_device(device) == CUDA_SUCCESS ? cudaSuccess : cudaErrorUnknown;
#else
  return cudaGetDevice(device);
#endif
}

} // namespace ops
