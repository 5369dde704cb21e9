#pragma once

#include "device.h"
#include "ops.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstring>
#include <random>
#include <vector>

namespace ops {

using RealTypes = testing::Types<Half, float, double>;
using NumberTypes = testing::Types<Half, float, double, Complex>;
using AllTypes = testing::Types<Half, float, double, Complex, Packet>;

/// Around the sizes of a warp, a block and a grid.
constexpr int kSizes[] = {1, 31, 128, 333, 1031};

inline testing::AssertionResult succeeded(Status status) {
  if (status == 0)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "CUDA reports: " << describe(status);
}

/// Checks a launch, and then the work that it started.
inline testing::AssertionResult ran(Status launch) {
  return succeeded(launch != 0 ? launch : synchronize());
}

template <typename T> class DeviceArray {
public:
  explicit DeviceArray(const std::vector<T> &values) : count(values.size()) {
    EXPECT_TRUE(succeeded(allocate(&memory, count * sizeof(T))));
    EXPECT_TRUE(succeeded(upload(memory, values.data(), count * sizeof(T))));
  }

  /// An output. Its elements read as NaN or -1 until a kernel writes them.
  explicit DeviceArray(size_t count) : DeviceArray(poison(count)) {}

  DeviceArray(const DeviceArray &) = delete;
  DeviceArray &operator=(const DeviceArray &) = delete;
  ~DeviceArray() { EXPECT_TRUE(succeeded(release(memory))); }

  T *get() const { return static_cast<T *>(memory); }

  std::vector<T> read() const {
    std::vector<T> values = poison(count);
    EXPECT_TRUE(succeeded(download(values.data(), memory, count * sizeof(T))));
    return values;
  }

private:
  static std::vector<T> poison(size_t count) {
    std::vector<T> values(count);
    std::memset(static_cast<void *>(values.data()), 0xff, count * sizeof(T));
    return values;
  }

  void *memory = nullptr;
  size_t count;
};

template <typename T> std::vector<double> components(const T &value) {
  if constexpr (std::is_same_v<T, Packet>)
    return {std::begin(value.lanes), std::end(value.lanes)};
  else if constexpr (std::is_same_v<T, Complex>)
    return {value.re, value.im};
  else
    return {double(Wide<T>(value))};
}

/// Exact unless given tolerances. A NaN matches nothing.
template <typename T>
testing::AssertionResult matches(const std::vector<T> &actual,
                                 const std::vector<T> &expected,
                                 double relative = 0, double absolute = 0) {
  if (actual.size() != expected.size())
    return testing::AssertionFailure() << "the sizes differ";
  for (size_t i = 0; i < actual.size(); ++i) {
    std::vector<double> got = components(actual[i]);
    std::vector<double> want = components(expected[i]);
    for (size_t k = 0; k < got.size(); ++k)
      if (!(std::abs(got[k] - want[k]) <=
            relative * std::abs(want[k]) + absolute))
        return testing::AssertionFailure()
               << "element " << i << " of " << actual.size() << " is " << got[k]
               << ", not " << want[k];
  }
  return testing::AssertionSuccess();
}

/// Gives each test the same random numbers on every run.
class KernelTest : public testing::Test {
protected:
  void SetUp() override {
    if (!has_gpu())
      GTEST_SKIP() << "no GPU";
  }

  std::vector<int> random_integers(int count, int low, int high) {
    std::vector<int> values(count);
    for (int &value : values)
      value = low + int(engine() % (high - low + 1));
    return values;
  }

  /// Eighths between -4 and 4. Their sums and products are exact in any order,
  /// fused or not, so most results can be compared exactly.
  template <typename T> std::vector<T> random_values(int count) {
    auto next = [&] { return (int(engine() % 65) - 32) / 8.0f; };
    std::vector<T> values(count);
    for (T &value : values) {
      if constexpr (std::is_same_v<T, Packet>) {
        for (float &lane : value.lanes)
          lane = next();
      } else if constexpr (std::is_same_v<T, Complex>) {
        value = {next(), next()};
      } else {
        value = T(next());
      }
    }
    return values;
  }

  std::mt19937 engine{20240229};
};

#define KERNEL_SUITE(name, types)                                              \
  template <typename> class name : public KernelTest {};                       \
  TYPED_TEST_SUITE(name, types)

} // namespace ops
