#pragma once

static inline int clipped(int value) { return max(value, 0); }
