#include "functors.h"
#include "ops.h"

#include <cmath>

namespace ops {

unsigned short half_bits_on_cpu(float value) {
  int sign = std::signbit(value) ? 0x8000 : 0;
  float size = std::fabs(value);
  if (std::isnan(value))
    return 0x7e00;
  if (size >= 65520)
    return sign | 0x7c00;
  int exponent = size < 0x1p-14f ? -14 : std::ilogb(size);
  int steps = int(std::nearbyint(std::ldexp(size, 10 - exponent)));
  return sign | (((exponent + 14) << 10) + steps);
}

float half_value_on_cpu(unsigned short bits) {
  int exponent = (bits >> 10) & 31, fraction = bits & 1023;
  float size = exponent == 0    ? std::ldexp(float(fraction), -24)
               : exponent != 31 ? std::ldexp(fraction + 1024.f, exponent - 25)
               : fraction == 0  ? INFINITY
                                : NAN;
  return bits & 0x8000 ? -size : size;
}

template <typename T>
void segment_sum_on_cpu(const T *in, const int *segment_of, int rows,
                        int columns, int segments, T *out) {
  for (int i = 0; i < segments * columns; ++i)
    out[i] = T();
  for (int i = 0; i < rows * columns; ++i) {
    int segment = segment_of[i / columns];
    if (segment < 0)
      continue;
    T &slot = out[segment * columns + i % columns];
    slot = Sum<T>::combine(slot, in[i]);
  }
}

#define INSTANTIATE(T)                                                         \
  template void segment_sum_on_cpu(const T *, const int *, int, int, int, T *);
INSTANTIATE(float)
INSTANTIATE(double)
INSTANTIATE(Complex)

} // namespace ops
