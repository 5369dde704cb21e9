#include "Doctor/GpuDriver.h"

#include <dlfcn.h>

namespace cuport {
namespace {

constexpr int Success = 0, NotFound = 500;
constexpr int CapabilityMajor = 75, CapabilityMinor = 76;

/// Every driver function returns a status.
template <typename... Types>
int call(void *Library, const char *Name, Types... Arguments) {
  auto *Function = reinterpret_cast<int (*)(Types...)>(dlsym(Library, Name));
  return Function ? Function(Arguments...) : NotFound;
}

Gpu describeGpu(void *Library, int Index) {
  int Device = 0, Major = 0, Minor = 0;
  char Name[256] = {};
  call(Library, "cuDeviceGet", &Device, Index);
  call(Library, "cuDeviceGetName", Name, int(sizeof(Name) - 1), Device);
  call(Library, "cuDeviceGetAttribute", &Major, CapabilityMajor, Device);
  call(Library, "cuDeviceGetAttribute", &Minor, CapabilityMinor, Device);
  return {Name, "sm_" + std::to_string(Major * 10 + Minor)};
}

} // namespace

GpuDriver askGpuDriver() {
  GpuDriver Result;
  // It stays loaded, because cuInit starts threads.
  void *Library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
  if (!Library)
    return Result;
  Result.IsInstalled = true;

  int Version = 0;
  if (call(Library, "cuDriverGetVersion", &Version) == Success && Version > 0)
    Result.Cuda = llvm::VersionTuple(Version / 1000, Version % 1000 / 10);
  Result.InitResult = call(Library, "cuInit", 0U);
  if (Result.InitResult != Success) {
    const char *Name = nullptr;
    call(Library, "cuGetErrorName", Result.InitResult, &Name);
    Result.InitResultName =
        Name ? Name : "error " + std::to_string(Result.InitResult);
    return Result;
  }
  int Count = 0;
  call(Library, "cuDeviceGetCount", &Count);
  for (int Index = 0; Index < Count; ++Index)
    Result.Gpus.push_back(describeGpu(Library, Index));
  return Result;
}

} // namespace cuport
