#include "harness.h"

#include <deque>

namespace ops {
namespace {

const std::vector<int> kSliceWidths[] = {{1}, {3, 1, 130, 7}, {64, 64, 5}};

template <typename T>
std::vector<T> side_by_side(const std::deque<DeviceArray<T>> &parts, int rows) {
  std::vector<std::vector<T>> lines(rows);
  for (const DeviceArray<T> &part : parts) {
    std::vector<T> values = part.read();
    for (size_t i = 0; i < values.size(); ++i)
      lines[i / (values.size() / rows)].push_back(values[i]);
  }
  std::vector<T> whole;
  for (const std::vector<T> &line : lines)
    whole.insert(whole.end(), line.begin(), line.end());
  return whole;
}

KERNEL_SUITE(Split, NumberTypes);
TYPED_TEST(Split, MatchesCpu) {
  using T = TypeParam;
  const int rows = 5;
  for (const std::vector<int> &widths : kSliceWidths) {
    std::deque<DeviceArray<T>> parts;
    std::vector<Slice<T>> slices;
    int columns = 0;
    for (int width : widths) {
      slices.push_back({parts.emplace_back(rows * width).get(), width});
      columns += width;
    }
    auto whole = this->template random_values<T>(rows * columns);
    DeviceArray<T> in(whole);
    ASSERT_TRUE(ran(split(in.get(), rows, slices.data(), slices.size())));
    EXPECT_TRUE(matches(side_by_side(parts, rows), whole));
  }
}

KERNEL_SUITE(Concat, AllTypes);
TYPED_TEST(Concat, MatchesCpu) {
  using T = TypeParam;
  const int rows = 9;
  for (const std::vector<int> &widths : kSliceWidths) {
    std::deque<DeviceArray<T>> parts;
    std::vector<Slice<T>> slices;
    for (int width : widths) {
      parts.emplace_back(this->template random_values<T>(rows * width));
      slices.push_back({parts.back().get(), width});
    }
    std::vector<T> expected = side_by_side(parts, rows);
    DeviceArray<T> out(expected.size());
    ASSERT_TRUE(ran(concat(slices.data(), slices.size(), rows, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(SpaceToDepth, AllTypes);
TYPED_TEST(SpaceToDepth, MatchesCpu) {
  using T = TypeParam;
  for (int side : {1, 2, 3}) {
    Shape shape = {2, 5 * side, 7 * side, 3};
    auto images = this->template random_values<T>(shape.size());
    std::vector<T> expected;
    for (int image = 0; image < shape.images; ++image)
      for (int top = 0; top < shape.rows; top += side)
        for (int left = 0; left < shape.columns; left += side)
          for (int row = top; row < top + side; ++row) {
            auto line = images.begin() + shape.offset({image, row, left, 0});
            expected.insert(expected.end(), line, line + side * shape.channels);
          }
    DeviceArray<T> in(images), out(expected.size());
    ASSERT_TRUE(ran(space_to_depth(in.get(), shape, side, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(Transpose, AllTypes);
TYPED_TEST(Transpose, MatchesCpu) {
  using T = TypeParam;
  const int matrices = 2;
  for (auto [rows, columns] : {std::pair(1, 1), {16, 32}, {37, 19}}) {
    auto values = this->template random_values<T>(matrices * rows * columns);
    std::vector<T> expected;
    for (int matrix = 0; matrix < matrices; ++matrix)
      for (int column = 0; column < columns; ++column)
        for (int row = 0; row < rows; ++row)
          expected.push_back(values[(matrix * rows + row) * columns + column]);
    DeviceArray<T> in(values), out(expected.size());
    ASSERT_TRUE(ran(transpose(in.get(), matrices, rows, columns, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(SparseToDense, NumberTypes);
TYPED_TEST(SparseToDense, MatchesCpu) {
  using T = TypeParam;
  const Shape shape = {3, 11, 13, 5};
  const T background = this->template random_values<T>(1)[0];
  std::vector<Position> positions = {
      {3, 0, 0, 0}, {0, -1, 0, 0}, {0, 0, 13, 0}, {1, 1, 1, 5}};
  auto values = this->template random_values<T>(positions.size());
  auto expected = this->template random_values<T>(shape.size());
  std::vector<int> present = this->random_integers(shape.size(), 0, 1);
  for (int i = 0; i < shape.size(); ++i) {
    if (present[i]) {
      positions.push_back(shape.position(i));
      values.push_back(expected[i]);
    } else {
      expected[i] = background;
    }
  }
  DeviceArray<Position> where(positions);
  DeviceArray<T> in(values), out(expected.size());
  ASSERT_TRUE(ran(sparse_to_dense(where.get(), in.get(), values.size(),
                                  background, shape, out.get())));
  EXPECT_TRUE(matches(out.read(), expected));
}

} // namespace
} // namespace ops
