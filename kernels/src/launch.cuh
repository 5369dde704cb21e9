#pragma once

#include "ops.h"

#define OPS_TRY(call)                                                          \
  do {                                                                         \
    cudaError_t status = (call);                                               \
    if (status != cudaSuccess)                                                 \
      return status;                                                           \
  } while (0)

#define OPS_GRID_LOOP(index, count)                                            \
  for (int index = blockIdx.x * blockDim.x + threadIdx.x; index < (count);     \
       index += gridDim.x * blockDim.x)

#define OPS_BLOCK_LOOP(index, count)                                           \
  for (int index = threadIdx.x; index < (count); index += blockDim.x)

namespace ops {

constexpr int kWarp = 32;
constexpr unsigned kAllLanes = 0xffffffffu;
constexpr int kThreads = 128;
constexpr int kMaxBlocks = 8;

OPS_HOST_DEVICE inline int divide_up(int a, int b) { return (a + b - 1) / b; }

inline int blocks_for(int count) {
  int blocks = divide_up(count, kThreads);
  return blocks < 1 ? 1 : blocks > kMaxBlocks ? kMaxBlocks : blocks;
}

} // namespace ops
