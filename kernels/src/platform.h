#pragma once

#if defined(__CUDACC__)
#define OPS_DEVICE __device__
#define OPS_HOST_DEVICE __host__ __device__
#else
#define OPS_DEVICE
#define OPS_HOST_DEVICE
#endif

#define OPS_NOINLINE __attribute__((__noinline__))

namespace ops {

/// A cudaError_t, for callers that do not include the toolkit's headers.
using Status = int;

} // namespace ops
