#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

TEST_CASE("passes") { CHECK(true); }
TEST_CASE("passes not") { CHECK(false); CHECK(false); }
TEST_CASE("throws") { throw 1; }
TEST_CASE("cases") { SUBCASE("one") { CHECK(true); } SUBCASE("zero") { CHECK(false); } }
TEST_CASE("good cases") { SUBCASE("one") { CHECK(true); } SUBCASE("two") { CHECK(true); } }
TEST_CASE("skips" * doctest::skip()) { CHECK(true); }
TEST_CASE("should fail" * doctest::should_fail()) { CHECK(true); }
