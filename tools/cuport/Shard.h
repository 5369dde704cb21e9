#pragma once

#include "Command/Project.h"

namespace cuport {

/// Narrows the selection to the part that --shard names, if it was given.
llvm::Error selectShard(Project &Sources);

} // namespace cuport
