#include <gtest/gtest.h>

int main(int argc, char **argv) {
  constexpr int kSkipped = 77;
  testing::InitGoogleTest(&argc, argv);
  if (RUN_ALL_TESTS() != 0)
    return 1;
  bool ran = testing::UnitTest::GetInstance()->successful_test_count() > 0;
  return ran ? 0 : kSkipped;
}
