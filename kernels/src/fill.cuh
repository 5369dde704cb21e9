#pragma once

#include "launch.cuh"

namespace ops {

template <typename T>
static __global__ void fill_kernel(T *out, int count, T value) {
  OPS_GRID_LOOP (i, count)
    out[i] = value;
}

template <typename T> static cudaError_t fill(T *out, int count, T value) {
  fill_kernel<<<blocks_for(count), kThreads>>>(out, count, value);
  return cudaGetLastError();
}

} // namespace ops
