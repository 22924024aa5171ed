#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>

TEST_CASE("passes") { CHECK(true); }
TEST_CASE("passes not") { CHECK(false); CHECK(false); }
TEST_CASE("throws") { throw 1; }
TEST_CASE("cases") { CHECK(true); SECTION("one") { CHECK(true); } SECTION("zero") { CHECK(false); } }
TEST_CASE("good cases") { SECTION("one") { CHECK(true); } SECTION("two") { CHECK(true); } }
TEST_CASE("is hidden", "[.]") { CHECK(true); }
