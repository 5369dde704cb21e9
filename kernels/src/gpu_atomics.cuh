#pragma once

#include "types.h"

namespace ops {

template <typename T> __device__ void atomic_add(T *slot, T value) {
  atomicAdd(slot, value);
}

__device__ inline void atomic_add(Complex *slot, Complex value) {
  atomicAdd(&slot->re, value.re);
  atomicAdd(&slot->im, value.im);
}

// Floats with a clear sign bit are ordered like signed integers, and the others
// in reverse like unsigned ones.
__device__ inline void atomic_max(float *slot, float value) {
  int bits = __float_as_int(value);
  if (bits >= 0)
    atomicMax(reinterpret_cast<int *>(slot), bits);
  else
    atomicMin(reinterpret_cast<unsigned *>(slot), unsigned(bits));
}

__device__ inline void atomic_max(double *slot, double value) {
  using Word = unsigned long long;
  long long bits = __double_as_longlong(value);
  if (bits >= 0)
    atomicMax(reinterpret_cast<long long *>(slot), bits);
  else
    atomicMin(reinterpret_cast<Word *>(slot), Word(bits));
}

} // namespace ops
