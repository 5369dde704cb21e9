#include "device.h"

#include <cuda_runtime_api.h>

namespace ops {

bool has_gpu() {
  int devices = 0;
  cudaError_t status = cudaGetDeviceCount(&devices);
  return status != cudaErrorNoDevice && status != cudaErrorInsufficientDriver &&
         status != cudaErrorStubLibrary;
}

const char *describe(Status status) {
  return cudaGetErrorString(static_cast<cudaError_t>(status));
}

Status allocate(void **memory, size_t bytes) {
  return cudaMalloc(memory, bytes);
}

Status release(void *memory) { return cudaFree(memory); }

Status upload(void *device, const void *host, size_t bytes) {
  return cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice);
}

Status download(void *host, const void *device, size_t bytes) {
  return cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost);
}

Status synchronize() { return cudaDeviceSynchronize(); }

} // namespace ops
