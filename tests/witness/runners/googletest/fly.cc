#include <gtest/gtest.h>

TEST(Fly, Passes) {}
TEST(Fly, PassesNot) { FAIL(); }
TEST(Fly, Skips) { GTEST_SKIP(); }
TEST(Fly, DISABLED_Off) {}

struct Cases : testing::TestWithParam<int> {};
TEST_P(Cases, IsOne) { EXPECT_EQ(GetParam(), 1); }
TEST_P(Cases, IsAny) {}
INSTANTIATE_TEST_SUITE_P(Small, Cases, testing::Values(1, 0));

struct Teardown : testing::Test {
  static void TearDownTestSuite() { FAIL(); }
};
TEST_F(Teardown, Passes) {}
