#pragma once

#include "Changes.h"

namespace cuport {

/// `verify --project`.
Outcome verifyProject();

/// `fix --verify --project`: writes \p Made unless a build or a test regresses.
Outcome deliverToProject(Changes &Made);

} // namespace cuport
