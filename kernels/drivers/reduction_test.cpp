#include "harness.h"

#include <algorithm>

namespace ops {
namespace {

constexpr int kRows = 3;

KERNEL_SUITE(RowSum, NumberTypes);
TYPED_TEST(RowSum, MatchesCpu) {
  using T = TypeParam;
  for (int columns : kSizes) {
    auto values = this->template random_values<T>(kRows * columns);
    std::vector<Wide<T>> sums(kRows);
    for (int i = 0; i < kRows * columns; ++i)
      sums[i / columns] = sums[i / columns] + Wide<T>(values[i]);
    DeviceArray<T> in(values), out(kRows);
    ASSERT_TRUE(ran(row_sum(in.get(), kRows, columns, out.get())));
    EXPECT_TRUE(matches(out.read(), std::vector<T>(sums.begin(), sums.end())));
  }
}

KERNEL_SUITE(Argmax, RealTypes);
TYPED_TEST(Argmax, MatchesCpu) {
  using T = TypeParam;
  auto less = [](T a, T b) { return Wide<T>(a) < Wide<T>(b); };
  for (int columns : kSizes) {
    auto values = this->template random_values<T>(kRows * columns);
    // In an all-negative row, a candidate that saw no value must not win.
    for (int column = 0; column < columns; ++column)
      values[column] = T(Wide<T>(values[column]) - 5);
    std::vector<int> expected;
    for (auto row = values.begin(); row != values.end(); row += columns)
      expected.push_back(std::max_element(row, row + columns, less) - row);
    DeviceArray<T> in(values);
    DeviceArray<int> out(kRows);
    ASSERT_TRUE(ran(row_argmax(in.get(), kRows, columns, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(Scan, NumberTypes);
TYPED_TEST(Scan, MatchesCpu) {
  using T = TypeParam;
  for (int columns : kSizes) {
    auto values = this->template random_values<T>(kRows * columns);
    std::vector<T> expected;
    for (int row = 0; row < kRows; ++row) {
      Wide<T> sum = {};
      for (int column = 0; column < columns; ++column) {
        sum = sum + Wide<T>(values[row * columns + column]);
        expected.push_back(T(sum));
      }
    }
    DeviceArray<T> in(values), out(expected.size());
    ASSERT_TRUE(ran(row_inclusive_scan(in.get(), kRows, columns, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(Softmax, RealTypes);
TYPED_TEST(Softmax, MatchesCpu) {
  using T = TypeParam;
  const double relative = sizeof(T) == 2 ? 2e-3 : sizeof(T) == 4 ? 1e-5 : 1e-12;
  const double absolute = sizeof(T) == 2 ? 0x1p-24 : 0;
  for (int columns : kSizes) {
    auto logits = this->template random_values<T>(kRows * columns);
    // The exponentials of the first row overflow a float.
    for (int column = 0; column < columns; ++column)
      logits[column] = T(Wide<T>(logits[column]) + 100);
    auto weight = [&](int i) { return std::exp(double(Wide<T>(logits[i]))); };
    std::vector<double> totals(kRows);
    for (int i = 0; i < kRows * columns; ++i)
      totals[i / columns] += weight(i);
    std::vector<T> expected(kRows * columns);
    for (int i = 0; i < kRows * columns; ++i)
      expected[i] = T(weight(i) / totals[i / columns]);
    DeviceArray<T> in(logits), out(expected.size());
    ASSERT_TRUE(ran(row_softmax(in.get(), kRows, columns, out.get())));
    EXPECT_TRUE(matches(out.read(), expected, relative, absolute));
  }
}

constexpr int kSegments = 7;
constexpr int kWidth = 5;

using SummedTypes = testing::Types<float, double, Complex>;
KERNEL_SUITE(SegmentSum, SummedTypes);
TYPED_TEST(SegmentSum, MatchesCpu) {
  using T = TypeParam;
  for (int rows : kSizes) {
    auto values = this->template random_values<T>(rows * kWidth);
    std::vector<int> ids = this->random_integers(rows, -1, kSegments - 1);
    std::vector<T> expected(kSegments * kWidth);
    segment_sum_on_cpu(values.data(), ids.data(), rows, kWidth, kSegments,
                       expected.data());
    DeviceArray<T> in(values), out(expected.size());
    DeviceArray<int> segment_of(ids);
    ASSERT_TRUE(ran(segment_sum(in.get(), segment_of.get(), rows, kWidth,
                                kSegments, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

using OrderedTypes = testing::Types<float, double>;
KERNEL_SUITE(SegmentMax, OrderedTypes);
TYPED_TEST(SegmentMax, MatchesCpu) {
  using T = TypeParam;
  const T floor = -3;
  for (int rows : kSizes) {
    auto values = this->template random_values<T>(rows * kWidth);
    std::vector<int> ids = this->random_integers(rows, -1, kSegments - 1);
    std::vector<T> expected(kSegments * kWidth, floor);
    for (int i = 0; i < rows * kWidth; ++i)
      if (int segment = ids[i / kWidth]; segment >= 0) {
        T &slot = expected[segment * kWidth + i % kWidth];
        slot = std::max(slot, values[i]);
      }
    DeviceArray<T> in(values), out(expected.size());
    DeviceArray<int> segment_of(ids);
    ASSERT_TRUE(ran(segment_max(in.get(), segment_of.get(), rows, kWidth,
                                kSegments, floor, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

class EmbeddingGrad : public KernelTest {};
TEST_F(EmbeddingGrad, MatchesCpu) {
  for (int lookups : kSizes) {
    std::vector<float> values = random_values<float>(lookups * kWidth);
    std::vector<int> words = random_integers(lookups, 0, kSegments - 1);
    std::vector<float> expected(kSegments * kWidth);
    segment_sum_on_cpu(values.data(), words.data(), lookups, kWidth, kSegments,
                       expected.data());
    DeviceArray<float> in(values), out(expected.size());
    DeviceArray<int> ids(words);
    ASSERT_TRUE(ran(embedding_grad(in.get(), ids.get(), lookups, kWidth,
                                   kSegments, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(Histogram, RealTypes);
TYPED_TEST(Histogram, MatchesCpu) {
  using T = TypeParam;
  const int bins = 11;
  const float low = -3, high = 2.5;
  for (int count : kSizes) {
    auto values = this->template random_values<T>(count);
    std::vector<int> expected(bins);
    for (T value : values)
      if (double x = Wide<T>(value); x >= low && x < high)
        ++expected[int((x - low) * bins / (high - low))];
    DeviceArray<T> in(values);
    DeviceArray<int> out(bins);
    ASSERT_TRUE(ran(histogram(in.get(), count, low, high, bins, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

class Tally : public KernelTest {};

TEST_F(Tally, FindsLargestWithTopBit) {
  auto small = random_integers(128, 0, 1000);
  std::vector<unsigned> values(small.begin(), small.end());
  values[77] = 0x80000005u;
  DeviceArray<unsigned> in(values), out(1);
  ASSERT_TRUE(ran(largest(in.get(), 128, out.get())));
  EXPECT_TRUE(matches(out.read(), {values[77]}));
}

TEST_F(Tally, SumsNegativeValues) {
  auto values = random_integers(64, -9, 2);
  std::vector<float> expected(64);
  for (int i = 0; i < 64 * 32; ++i)
    expected[i / 32] += values[i / 1024 * 32 + i % 32];
  DeviceArray<int> in(values);
  DeviceArray<float> out(64);
  ASSERT_TRUE(ran(warp_sums(in.get(), 64, out.get())));
  EXPECT_TRUE(matches(out.read(), expected));
}

TEST_F(Tally, RoundsTowardZero) {
  // From 2^25 on, a float holds only the multiples of 4.
  auto values = random_integers(32, 1 << 25, (1 << 25) + 1000);
  std::vector<float> expected(32);
  for (int i = 0; i < 32; ++i)
    expected[i] = values[i] - values[i] % 4;
  DeviceArray<int> in(values);
  DeviceArray<float> out(32);
  ASSERT_TRUE(ran(truncate_to_float(in.get(), 32, out.get())));
  EXPECT_TRUE(matches(out.read(), expected));
}

TEST_F(Tally, SumsPoints) {
  auto values = random_values<float>(2 * 128);
  std::vector<float> expected(2);
  for (int i = 0; i < 2 * 128; ++i)
    expected[i % 2] += values[i];
  DeviceArray<float> in(values), out(2);
  ASSERT_TRUE(ran(sum_of_points(in.get(), 128, out.get())));
  EXPECT_TRUE(matches(out.read(), expected));
}

} // namespace
} // namespace ops
