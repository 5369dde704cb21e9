#pragma once

#include "platform.h"

namespace ops {

template <typename T> struct Sum {
  static OPS_HOST_DEVICE T combine(T a, T b) { return a + b; }
  static OPS_DEVICE void combine_atomically(T *slot, T value) {
    atomic_add(slot, value);
  }
};

template <typename T> struct Max {
  static OPS_HOST_DEVICE T combine(T a, T b) { return a < b ? b : a; }
  static OPS_DEVICE void combine_atomically(T *slot, T value) {
    atomic_max(slot, value);
  }
};

} // namespace ops
