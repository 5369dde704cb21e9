#pragma once

#ifdef __NVCC__
#define OPS_RANDOM_API __host__ __device__ inline
#else
#define OPS_RANDOM_API inline
#endif

namespace ops {

/// The index-th number in [0, 1) of a stream. It keeps no state, so that the
/// CPU and any number of threads draw the same numbers.
OPS_RANDOM_API double uniform(unsigned seed, unsigned index) {
  unsigned state = seed ^ (index * 0x9e3779b9u);
  for (int round = 0; round < 3; ++round)
    state = (state ^ (state >> 15)) * 0x2c9277b5u + seed;
  return (state >> 8) / 16777216.0;
}

} // namespace ops
