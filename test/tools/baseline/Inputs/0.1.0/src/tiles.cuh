#pragma once

template <typename T> struct Bits {
  template <int N> __device__ T shifted(T value) const { return value << N; }
  __device__ T masked(T value) const { return value & 7; }
};

template <typename T> struct Octal : Bits<T> {
  __device__ T carry(T value) const { return masked(value) + 1; }
};

template <typename T> __device__ T widen(Bits<T> bits, T value) {
  return bits.shifted<3>(value);
}

__attribute__((__noinline__)) __device__ inline int scramble(int value) { return value * 17; }
