#include "Subcommands.h"

#include "Basic/Error.h"

namespace cuport {

Outcome runLsp() { return failure("this command is not built yet"); }

} // namespace cuport
