#pragma once

#include "platform.h"

#include <stddef.h>

/// The CUDA runtime, for callers that do not include the toolkit's headers.
namespace ops {

/// False without a driver or a device, but not if a device fails.
bool has_gpu();
const char *describe(Status status);

Status allocate(void **memory, size_t bytes);
Status release(void *memory);
Status upload(void *device, const void *host, size_t bytes);
Status download(void *host, const void *device, size_t bytes);
Status synchronize();

} // namespace ops
