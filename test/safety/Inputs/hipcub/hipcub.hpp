// Enough of hipCUB for the tests in this folder.
#pragma once
#include <hip/hip_runtime.h>
namespace hipcub {
__device__ inline unsigned LaneId() {
  return __builtin_amdgcn_mbcnt_lo(~0u, 0);
}
struct Sum {
  __device__ int operator()(int a, int b) const { return a + b; }
};
} // namespace hipcub
