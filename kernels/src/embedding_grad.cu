#include "gpu_atomics.cuh"
#include "launch.cuh"

namespace ops {
namespace {

__global__ void accumulate_kernel(const float *row_grad, const int *ids,
                                  int lookups, int width, float *table_grad) {
  OPS_GRID_LOOP (i, lookups * width)
    atomic_add(&table_grad[ids[i / width] * width + i % width], row_grad[i]);
}

cudaError_t choose_blocks(unsigned *blocks) {
  int device = 0;
  OPS_TRY(cudaGetDevice(&device));
  cudaDeviceProp properties;
  OPS_TRY(cudaGetDeviceProperties(&properties, device));
  if (properties.computeMode == cudaComputeModeProhibited)
    return cudaErrorDevicesUnavailable;
  // A card with a watchdog also drives a display, which needs some room.
  bool has_display = properties.kernelExecTimeoutEnabled;
  *blocks = has_display ? kMaxBlocks / 2 : kMaxBlocks;
  return cudaSuccess;
}

cudaError_t run_in_order(cudaGraph_t graph, const cudaMemsetParams &clear,
                         const cudaKernelNodeParams &accumulate) {
  cudaGraphNode_t first, second;
  OPS_TRY(cudaGraphAddMemsetNode(&first, graph, nullptr, 0, &clear));
  OPS_TRY(cudaGraphAddKernelNode(&second, graph, nullptr, 0, &accumulate));
  OPS_TRY(cudaGraphAddDependencies(graph, &first, &second, 1));

  cudaGraphExec_t executable;
  OPS_TRY(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  cudaError_t result = cudaGraphLaunch(executable, nullptr);
  if (result == cudaSuccess)
    result = cudaThreadSynchronize();
  OPS_TRY(cudaGraphExecDestroy(executable));
  return result;
}

} // namespace

Status embedding_grad(const float *row_grad, const int *ids, int lookups,
                      int width, int vocabulary, float *table_grad) {
  cudaMemsetParams clear = {};
  clear.dst = table_grad;
  clear.elementSize = sizeof(float);
  clear.width = vocabulary * width;
  clear.height = 1;

  unsigned blocks = 0;
  OPS_TRY(choose_blocks(&blocks));
  void *arguments[] = {&row_grad, &ids, &lookups, &width, &table_grad};
  cudaKernelNodeParams accumulate = {};
  accumulate.func = reinterpret_cast<void *>(accumulate_kernel);
  accumulate.gridDim = dim3(blocks);
  accumulate.blockDim = dim3(kThreads);
  accumulate.kernelParams = arguments;

  cudaGraph_t graph;
  OPS_TRY(cudaGraphCreate(&graph, 0));
  cudaError_t result = run_in_order(graph, clear, accumulate);
  OPS_TRY(cudaGraphDestroy(graph));
  return result;
}

} // namespace ops
