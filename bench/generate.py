#!/usr/bin/env python3
"""Writes a synthetic CUDA project: small files that share one heavy header.

One file in ten has a hazard that clang compiles without an error.
"""

import argparse
import json
from pathlib import Path
from string import Template

COMMON = """\
#pragma once

#include <cub/cub.cuh>
#include <cuda_fp16.h>
#include <thrust/device_vector.h>

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

constexpr int kThreads = 256;

template <typename T> struct Span {
  T *data;
  int size;
};

template <typename T> __device__ float widen(T value) { return static_cast<float>(value); }

inline int blocks_for(int size) { return (size + kThreads - 1) / kThreads; }
"""

SOURCE = Template("""\
#include "common.cuh"

namespace op$number {

template <typename T> __global__ void scale(Span<T> values, float factor) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < values.size)
    values.data[index] = T(widen(values.data[index]) * factor + $number.0f);
}

template <typename T> __global__ void block_sum(Span<T> values, float *sums) {
  using Reduce = cub::BlockReduce<float, kThreads>;
  __shared__ typename Reduce::TempStorage storage;
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = Reduce(storage).Sum(index < values.size ? widen(values.data[index]) : 0.0f);
  if (threadIdx.x == 0)
    sums[blockIdx.x] = sum;
}

template <typename T> __global__ void smooth(Span<T> values) {
  __shared__ float tile[kThreads];
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = index < values.size ? widen(values.data[index]) : 0.0f;
  __syncthreads();
  float sum = 0;
  for (int step = 0; step < $width; ++step)
    sum += tile[(threadIdx.x + step) % kThreads];
  if (index < values.size)
    values.data[index] = T(sum / $width);
}

template <typename T> void run(const std::vector<Span<T>> &batches, float *sums) {
  for (const Span<T> &batch : batches) {
    scale<<<blocks_for(batch.size), kThreads>>>(batch, 0.5f);
    smooth<<<blocks_for(batch.size), kThreads>>>(batch);
    block_sum<<<blocks_for(batch.size), kThreads>>>(batch, sums);
  }
}

template void run(const std::vector<Span<float>> &, float *);
template void run(const std::vector<Span<__half>> &, float *);

} // namespace op$number
""")

HAZARD = """
template <typename T> __global__ void first(T *data) {
  extern __shared__ __align__(sizeof(T)) unsigned char bytes[];
  data[0] = *reinterpret_cast<T *>(bytes);
}
template __global__ void first(short *);
template __global__ void first(float *);
"""


def generate(folder: Path, count: int) -> None:
    """Writes `count` sources, their header and an nvcc compile database."""
    (folder / "src").mkdir(parents=True)
    (folder / "src/common.cuh").write_text(COMMON)
    entries = []
    for number in range(count):
        name = f"src/op{number}.cu"
        text = SOURCE.substitute(number=number, width=2 + number % 7)
        (folder / name).write_text(text + ("" if number % 10 else HAZARD))
        arguments = ["nvcc", "-std=c++17", "-arch=sm_80", "-c", name]
        entries.append({"directory": str(folder.resolve()), "file": name, "arguments": arguments})
    (folder / "compile_commands.json").write_text(json.dumps(entries, indent=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder with no src/ in it")
    parser.add_argument("--files", type=int, default=100)
    options = parser.parse_args()
    if (options.folder / "src").exists():
        parser.error(f"{options.folder / 'src'} exists already")
    generate(options.folder, options.files)


if __name__ == "__main__":
    main()
