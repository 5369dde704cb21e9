// Enough of HIP for the tests in this folder.
#pragma once
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
enum hipError_t { hipSuccess };
struct hipDeviceProp_t {
  int clockRate;
};
hipError_t hipDeviceSynchronize();
hipError_t hipGetDeviceProperties(hipDeviceProp_t *, int);
hipError_t hipMemPrefetchAsync(const void *, unsigned long, int, void *);
__device__ int __any(int);
