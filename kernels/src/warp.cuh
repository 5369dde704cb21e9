#pragma once

#include "launch.cuh"

namespace ops {

/// The value of the lane that is `distance` above this one.
template <typename T> __device__ T from_lane_above(T value, int distance) {
#if defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ >= 9
  return __shfl_down_sync(kAllLanes, value, distance);
#else
  return __shfl_down(value, distance);
#endif
}

__device__ inline Complex from_lane_above(Complex value, int distance) {
  return {from_lane_above(value.re, distance),
          from_lane_above(value.im, distance)};
}

/// The first lane gets the result.
template <typename Reducer, typename T> __device__ T warp_reduce(T value) {
  for (int distance = kWarp / 2; distance > 0; distance /= 2)
    value = Reducer::combine(value, from_lane_above(value, distance));
  return value;
}

} // namespace ops
