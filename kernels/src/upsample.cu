#include "launch.cuh"

namespace ops {
namespace {

__device__ inline float2 operator+(float2 a, float2 b) {
  return make_float2(a.x + b.x, a.y + b.y);
}

__device__ inline float2 operator*(float2 v, int weight) {
  return make_float2(v.x * weight, v.y * weight);
}

template <typename V>
__global__ void upsample_kernel(const V *in, int factor, float step, int count,
                                V *out) {
  OPS_GRID_LOOP (i, count) {
    int left = i / factor, phase = i % factor;
    V sum = in[left] * (factor - phase);
    if (phase != 0)
      sum = sum + in[left + 1] * phase;
    out[i] = sum * step;
  }
}

__device__ inline float2 operator*(float2 v, float scale) {
  return make_float2(v.x * scale, v.y * scale);
}

template <typename V>
Status launch(const V *in, int count, int factor, V *out) {
  int samples = (count - 1) * factor + 1;
  upsample_kernel<<<blocks_for(samples), kThreads>>>(in, factor, 1.0f / factor,
                                                     samples, out);
  return cudaGetLastError();
}

} // namespace

Status upsample(const float *in, int count, int factor, float *out) {
  return launch(in, count, factor, out);
}

Status upsample(const Complex *in, int count, int factor, Complex *out) {
  return launch(reinterpret_cast<const float2 *>(in), count, factor,
                reinterpret_cast<float2 *>(out));
}

} // namespace ops
