#pragma once

#include "platform.h"

namespace ops {

struct Position {
  int image, row, column, channel;
};

/// The extents of a dense batch of images, with the channels innermost.
struct Shape {
  int images, rows, columns, channels;

  OPS_HOST_DEVICE int size() const {
    return images * rows * columns * channels;
  }

  OPS_HOST_DEVICE int offset(Position at) const {
    return ((at.image * rows + at.row) * columns + at.column) * channels +
           at.channel;
  }

  OPS_HOST_DEVICE Position position(int offset) const {
    int pixel = offset / channels;
    return {pixel / columns / rows, pixel / columns % rows, pixel % columns,
            offset % channels};
  }
};

} // namespace ops
