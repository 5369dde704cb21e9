#include "Subcommands.h"

#include "Basic/Error.h"

namespace cuport {

Outcome runToolchain() { return failure("this command is not built yet"); }

} // namespace cuport
