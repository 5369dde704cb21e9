#include <cfloat>
#include <cmath>

#include "launch.cuh"

namespace ops {
namespace {

struct ClampPlan {
  int count;
  float low, high;
};

// CUDA's min and max drop a NaN, and compare mixed signs as unsigned.
ClampPlan plan_clamp(unsigned count, int limit, float low, float high) {
  ClampPlan plan;
  plan.count = min(count, limit);
  plan.low = max(low, -FLT_MAX);
  plan.high = min(high, FLT_MAX);
  return plan;
}

template <typename T> __global__ void clamp_kernel(T *values, ClampPlan plan) {
  OPS_GRID_LOOP (i, plan.count) {
    Wide<T> value = Wide<T>(values[i]);
    value = value >= plan.low ? value : plan.low;
    values[i] = T(value <= plan.high ? value : plan.high);
  }
}

} // namespace

template <typename T>
Status clamp(T *values, unsigned count, int limit, float low, float high) {
  ClampPlan plan = plan_clamp(count, limit, low, high);
  clamp_kernel<<<blocks_for(plan.count), kThreads>>>(values, plan);
  return cudaGetLastError();
}

#define INSTANTIATE(T) template Status clamp(T *, unsigned, int, float, float);
OPS_FOR_REAL_TYPES(INSTANTIATE)

} // namespace ops
