#include "server/net/json_body.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

namespace tiptoe::net {
namespace {

TEST(JsonBody, IsAnObjectWhenEmptyAndNullWhenBroken) {
  EXPECT_EQ(json_body("").dump(), "{}");
  EXPECT_EQ(json_body(R"({"game": ["vault"]})").dump(), R"({"game":["vault"]})");
  EXPECT_TRUE(json_body("{").is_null());
}

// An ordered object copies its members when it grows, and a copy recurses.
TEST(JsonBody, RefusesNestingThatWouldOverflowTheStack) {
  const std::string deep = std::string(500'000, '[') + std::string(500'000, ']');
  EXPECT_TRUE(json_body(R"({"a": )" + deep + R"(, "b": 1, "c": 2})").is_null());
}

}  // namespace
}  // namespace tiptoe::net
