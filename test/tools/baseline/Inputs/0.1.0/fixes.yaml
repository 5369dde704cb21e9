# cuport-fixes 1
# run 2 0
# withheld 11
# file BF6D3759F16FB7E4 src/host.cu
# file ACED921A5E8452E9 src/kernels.cu
# file AB82A92CD84E0FB3 src/limits.cuh
# file FE69C310FD2DF6FC src/tiles.cuh
---
MainSourceFile:  ''
Diagnostics:
  - DiagnosticName:  cuport-removed-header
    DiagnosticMessage:
      Message:         "'texture_fetch_functions.h' is not in CUDA 13; use 'cuda_runtime.h' (affects cuda>=13)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      0
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          0
          Length:          37
          ReplacementText: ""
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-removed-device-prop
    DiagnosticMessage:
      Message:         "'cudaDeviceProp::clockRate' is not in CUDA 13; query the attribute 'cudaDevAttrClockRate' (affects cuda>=13)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      225
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          59
          Length:          0
          ReplacementText: "\n#ifndef QUERY_DEVICE_ATTRIBUTE_DEFINED\n#define QUERY_DEVICE_ATTRIBUTE_DEFINED\nstatic inline int queryDeviceAttribute(enum cudaDeviceAttr attribute, int device) {\n  int value = 0;\n  cudaDeviceGetAttribute(&value, attribute, device);\n  return value;\n}\n#endif\n"
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          221
          Length:          13
          ReplacementText: "queryDeviceAttribute(cudaDevAttrClockRate, device)"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-brace-narrowing
    DiagnosticMessage:
      Message:         "a braced list does not allow this narrowing conversion (affects clang, nvcc+clang)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      300
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          300
          Length:          0
          ReplacementText: "static_cast<unsigned int>("
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          314
          Length:          0
          ReplacementText: ")"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-changed-api-signature
    DiagnosticMessage:
      Message:         "'cudaMemPrefetchAsync' takes other arguments in CUDA 13 (affects cuda>=13)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      322
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          59
          Length:          0
          ReplacementText: "\n#if CUDART_VERSION < 13000\n#define cudaMemPrefetchAsyncCompat cudaMemPrefetchAsync\n#elif !defined(CUDA_MEM_PREFETCH_ASYNC_COMPAT_DEFINED)\n#define CUDA_MEM_PREFETCH_ASYNC_COMPAT_DEFINED\nstatic inline cudaError_t cudaMemPrefetchAsyncCompat(\n    const void *data, size_t bytes, int device, cudaStream_t stream) {\n  struct cudaMemLocation location;\n  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost\n                                            : cudaMemLocationTypeDevice;\n  location.id = device == cudaCpuDeviceId ? 0 : device;\n  return cudaMemPrefetchAsync(data, bytes, location, 0, stream);\n}\n#endif\n"
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          322
          Length:          20
          ReplacementText: "cudaMemPrefetchAsyncCompat"
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          383
          Length:          0
          ReplacementText: ", 0"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-host-math-overload
    DiagnosticMessage:
      Message:         "host code calls a global 'min' that clang declares for device code only (affects clang)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      350
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          37
          Length:          0
          ReplacementText: "#include <algorithm>\n"
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          350
          Length:          3
          ReplacementText: "std::min<unsigned>"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-removed-thread-api
    DiagnosticMessage:
      Message:         "'cudaThreadSynchronize' is not in CUDA 13; use 'cudaDeviceSynchronize' (affects cuda>=13)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      388
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          388
          Length:          21
          ReplacementText: "cudaDeviceSynchronize"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-spaced-chevrons
    DiagnosticMessage:
      Message:         "the brackets of a kernel launch must be written '<<<' and '>>>' (affects clang)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      419
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          419
          Length:          4
          ReplacementText: "<<<"
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          430
          Length:          4
          ReplacementText: ">>>"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-removed-thread-api
    DiagnosticMessage:
      Message:         "'cudaThreadSynchronize' is not in CUDA 13; use 'cudaDeviceSynchronize' (affects cuda>=13)"
      FilePath:        "/elsewhere/project/src/host.cu"
      FileOffset:      445
      Replacements:
        - FilePath:        "/elsewhere/project/src/host.cu"
          Offset:          445
          Length:          21
          ReplacementText: "cudaDeviceSynchronize"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-lenient-syntax
    DiagnosticMessage:
      Message:         "C++17 has no 'register' storage class (affects clang, nvcc+clang)"
      FilePath:        "/elsewhere/project/src/kernels.cu"
      FileOffset:      97
      Replacements:
        - FilePath:        "/elsewhere/project/src/kernels.cu"
          Offset:          97
          Length:          9
          ReplacementText: ""
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-shared-init
    DiagnosticMessage:
      Message:         "__shared__ variable 'row' needs construction or destruction, which nvcc skips and clang rejects (affects clang)"
      FilePath:        "/elsewhere/project/src/kernels.cu"
      FileOffset:      279
      Replacements:
        - FilePath:        "/elsewhere/project/src/kernels.cu"
          Offset:          262
          Length:          23
          ReplacementText: "alignas(Tally) __shared__ unsigned char row_storage[sizeof(Tally[8])]"
        - FilePath:        "/elsewhere/project/src/kernels.cu"
          Offset:          287
          Length:          0
          ReplacementText: "  auto &row = reinterpret_cast<Tally (&)[8]>(row_storage);\n"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-extern-shared-alignment
    DiagnosticMessage:
      Message:         "all extern __shared__ declarations of 'room' are one variable, but they ask for different alignments (affects nvcc+clang)"
      FilePath:        "/elsewhere/project/src/kernels.cu"
      FileOffset:      509
      Replacements:
        - FilePath:        "/elsewhere/project/src/kernels.cu"
          Offset:          454
          Length:          0
          ReplacementText: "  static_assert(alignof(T) <= 16, \"dynamic shared memory is 16-byte aligned\");\n"
        - FilePath:        "/elsewhere/project/src/kernels.cu"
          Offset:          484
          Length:          9
          ReplacementText: "16"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-nvcc-macro-guard
    DiagnosticMessage:
      Message:         "clang does not define '__CUDACC_VER_MAJOR__', so it takes the code for the oldest CUDA (affects clang)"
      FilePath:        "/elsewhere/project/src/kernels.cu"
      FileOffset:      679
      Replacements:    []
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-legacy-warp-intrinsic
    DiagnosticMessage:
      Message:         "'__shfl_down' does not exist for sm_70 and later; use '__shfl_down_sync' with the mask of the threads that arrive (affects nvcc, clang)"
      FilePath:        "/elsewhere/project/src/kernels.cu"
      FileOffset:      928
      Replacements:    []
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-host-math-overload
    DiagnosticMessage:
      Message:         "host code calls a global 'max' that clang declares for device code only (affects clang)"
      FilePath:        "/elsewhere/project/src/limits.cuh"
      FileOffset:      60
      Replacements:
        - FilePath:        "/elsewhere/project/src/limits.cuh"
          Offset:          13
          Length:          0
          ReplacementText: "\n#include <algorithm>\n"
        - FilePath:        "/elsewhere/project/src/limits.cuh"
          Offset:          60
          Length:          3
          ReplacementText: "std::max"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-dependent-base-member
    DiagnosticMessage:
      Message:         "'masked' is a member of a dependent base class, where an unqualified name is not looked up (affects clang)"
      FilePath:        "/elsewhere/project/src/tiles.cuh"
      FileOffset:      283
      Replacements:
        - FilePath:        "/elsewhere/project/src/tiles.cuh"
          Offset:          283
          Length:          0
          ReplacementText: "this->"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-dependent-name-keyword
    DiagnosticMessage:
      Message:         "the dependent name 'shifted' needs 'template' before it (affects clang)"
      FilePath:        "/elsewhere/project/src/tiles.cuh"
      FileOffset:      388
      Replacements:
        - FilePath:        "/elsewhere/project/src/tiles.cuh"
          Offset:          388
          Length:          0
          ReplacementText: "template "
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
  - DiagnosticName:  cuport-noinline-macro
    DiagnosticMessage:
      Message:         "CUDA's __noinline__ macro expands where the name of an attribute is expected (affects clang+cuda12)"
      FilePath:        "/elsewhere/project/src/tiles.cuh"
      FileOffset:      425
      Replacements:
        - FilePath:        "/elsewhere/project/src/tiles.cuh"
          Offset:          425
          Length:          12
          ReplacementText: "noinline"
    Level:           Warning
    BuildDirectory:  "/elsewhere/project"
...
