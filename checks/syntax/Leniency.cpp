#include "syntax/Leniency.h"

#include "Source/Cuda/ExecutionSpace.h"

namespace cuport {

static bool reachesHostCompiler(const CompilerError &Error) {
  return !isDeviceOnly(annotatedSpaceOf(Error.Context));
}

Feature gnuLeniency(const CompilerError &Error, const Unit &) {
  return reachesHostCompiler(Error) ? Feature::GnuLeniency
                                    : Feature::NvccLeniency;
}

Feature nvccLeniency(const CompilerError &Error, const Unit &) {
  return reachesHostCompiler(Error) ? Feature::None : Feature::NvccLeniency;
}

} // namespace cuport
