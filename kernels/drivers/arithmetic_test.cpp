#include "harness.h"
#include "random.h"

namespace ops {
namespace {

KERNEL_SUITE(DepthwiseConv, NumberTypes);
TYPED_TEST(DepthwiseConv, MatchesCpu) {
  using T = TypeParam;
  const Shape shape = {2, 9, 13, 5};
  for (int side : {1, 3, 5}) {
    auto images = this->template random_values<T>(shape.size());
    auto weights =
        this->template random_values<T>(side * side * shape.channels);
    // Where the kernel gathers from its neighbours, this scatters to them.
    std::vector<Wide<T>> sums(shape.size());
    for (int i = 0; i < shape.size(); ++i)
      for (int tap = 0; tap < side * side; ++tap) {
        Position to = shape.position(i);
        to.row += side / 2 - tap / side;
        to.column += side / 2 - tap % side;
        if (to.row < 0 || to.row >= shape.rows || to.column < 0 ||
            to.column >= shape.columns)
          continue;
        Wide<T> &sum = sums[shape.offset(to)];
        sum = sum + Wide<T>(images[i]) *
                        Wide<T>(weights[tap * shape.channels + to.channel]);
      }
    DeviceArray<T> in(images), filter(weights), out(sums.size());
    ASSERT_TRUE(
        ran(depthwise_conv(in.get(), shape, filter.get(), side, out.get())));
    EXPECT_TRUE(matches(out.read(), std::vector<T>(sums.begin(), sums.end())));
  }
}

KERNEL_SUITE(Multinomial, RealTypes);
TYPED_TEST(Multinomial, MatchesCpu) {
  using T = TypeParam;
  const int rows = 3, draws = 201;
  const unsigned seed = 7;
  for (int classes : {1, 5, 333}) {
    std::vector<int> shares = this->random_integers(rows * classes, 0, 3);
    std::vector<int> expected;
    for (int row = 0; row < rows; ++row) {
      ++shares[row * classes];
      std::vector<int> urn;
      for (int i = 0; i < classes; ++i)
        urn.insert(urn.end(), shares[row * classes + i], i);
      for (int draw = 0; draw < draws; ++draw)
        expected.push_back(
            urn[size_t(uniform(seed, row * draws + draw) * urn.size())]);
    }
    DeviceArray<T> weights(std::vector<T>(shares.begin(), shares.end()));
    DeviceArray<int> out(expected.size());
    ASSERT_TRUE(
        ran(multinomial(weights.get(), rows, classes, draws, seed, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

KERNEL_SUITE(Clamp, RealTypes);
TYPED_TEST(Clamp, MatchesCpu) {
  using T = TypeParam;
  const int count = 1031;
  for (int limit : {-1, 0, 333, 5000})
    for (auto [low, high] : {std::pair(-1.f, 2.f), {NAN, 2.f}, {-1.f, NAN}}) {
      auto expected = this->template random_values<T>(count);
      DeviceArray<T> values(expected);
      for (int i = 0; i < count && i != limit; ++i) {
        if (Wide<T>(expected[i]) < low)
          expected[i] = T(low);
        if (Wide<T>(expected[i]) > high)
          expected[i] = T(high);
      }
      ASSERT_TRUE(ran(clamp(values.get(), count, limit, low, high)));
      EXPECT_TRUE(matches(values.read(), expected))
          << "limit " << limit << ", bounds " << low << " and " << high;
    }
}

class Axpy : public KernelTest {};
TEST_F(Axpy, MatchesCpu) {
  for (int count : kSizes) {
    std::vector<float> xs = random_values<float>(count);
    std::vector<float> expected = random_values<float>(count);
    DeviceArray<float> x(xs), y(expected), out(count);
    for (int i = 0; i < count; ++i)
      expected[i] += 1.5f * xs[i];
    ASSERT_TRUE(ran(axpy(1.5f, x.get(), y.get(), count, out.get())));
    EXPECT_TRUE(matches(out.read(), expected));
  }
}

class Negate : public KernelTest {};

TEST_F(Negate, MatchesCpu) {
  auto values = random_integers(300, -9, 9);
  std::vector<int> expected = values;
  for (int &value : expected)
    value = -value;
  DeviceArray<int> in(values), out(values.size());
  ASSERT_TRUE(ran(negate(in.get(), 300, out.get())));
  EXPECT_TRUE(matches(out.read(), expected));
}

TEST_F(Negate, AsksTheDriverForItsDevice) {
  int device = -1;
  ASSERT_TRUE(ran(device_of_context(&device)));
  EXPECT_EQ(device, 0);
}

float between(float a, float b, float share) { return a + (b - a) * share; }

Complex between(Complex a, Complex b, float share) {
  return {between(a.re, b.re, share), between(a.im, b.im, share)};
}

using SignalTypes = testing::Types<float, Complex>;
KERNEL_SUITE(Upsample, SignalTypes);
TYPED_TEST(Upsample, MatchesCpu) {
  using T = TypeParam;
  const int factor = 3;
  for (int count : kSizes) {
    auto signal = this->template random_values<T>(count);
    std::vector<T> expected;
    for (int i = 0; i + 1 < count; ++i)
      for (int phase = 0; phase < factor; ++phase)
        expected.push_back(
            between(signal[i], signal[i + 1], float(phase) / factor));
    expected.push_back(signal.back());
    DeviceArray<T> in(signal), out(expected.size());
    ASSERT_TRUE(ran(upsample(in.get(), count, factor, out.get())));
    EXPECT_TRUE(matches(out.read(), expected, 0, 1e-5));
  }
}

} // namespace
} // namespace ops
