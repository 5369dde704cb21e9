#pragma once

#include "platform.h"

namespace ops {

unsigned short half_bits_on_cpu(float value);
float half_value_on_cpu(unsigned short bits);

/// IEEE binary16. It only stores; arithmetic is done in float.
struct Half {
  unsigned short bits;

  Half() = default;

  OPS_HOST_DEVICE explicit Half(float value) {
#if defined(__CUDA_ARCH__)
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    bits = half_bits_on_cpu(value);
#endif
  }

  OPS_HOST_DEVICE explicit operator float() const {
#if defined(__CUDA_ARCH__)
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#else
    return half_value_on_cpu(bits);
#endif
  }
};

struct alignas(8) Complex {
  float re, im;
};

OPS_HOST_DEVICE inline Complex operator+(Complex a, Complex b) {
  return {a.re + b.re, a.im + b.im};
}

OPS_HOST_DEVICE inline Complex operator*(Complex a, Complex b) {
  return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

/// Sixteen channels of a channel-blocked tensor.
struct alignas(64) Packet {
  float lanes[16];
};

template <typename T> struct Widened {
  using type = T;
};
template <> struct Widened<Half> {
  using type = float;
};

/// The type in which arithmetic on T is done.
template <typename T> using Wide = typename Widened<T>::type;

} // namespace ops

#define OPS_FOR_REAL_TYPES(apply) apply(Half) apply(float) apply(double)
#define OPS_FOR_NUMBER_TYPES(apply) OPS_FOR_REAL_TYPES(apply) apply(Complex)
#define OPS_FOR_ALL_TYPES(apply) OPS_FOR_NUMBER_TYPES(apply) apply(Packet)
