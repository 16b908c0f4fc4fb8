#include "server/live/serve/refused_origins.hpp"

#include <gmock/gmock.h>

namespace tiptoe::serve {
namespace {

struct RefusedOriginsTest : testing::Test {
  std::optional<std::string> warning(const std::string& origin, int second = 0) {
    return origins.warning({.headers = {{"origin", origin}, {"host", "10.0.0.5:8080"}}},
                           std::vector<std::string>{"http://play.test"},
                           net::Allowance::Time(std::chrono::seconds(3600 + second)));
  }

  RefusedOrigins origins;
};

TEST_F(RefusedOriginsTest, NamesTheOriginTheHostAndTheNearestAllowed) {
  EXPECT_EQ(warning("https://play.test"),
            R"(refused a page of "https://play.test", which is neither the Host "10.0.0.5:8080" )"
            R"(nor in http.allowed_origins (the nearest is "http://play.test"); )"
            "if the page is yours, list it there");
}

TEST_F(RefusedOriginsTest, KeepsAStrangersTextShortAndInsideItsQuotes) {
  const std::string line = warning("a\"{}\x1b\xff" + std::string(9000, 'b')).value();
  EXPECT_THAT(line, testing::StartsWith(R"(refused a page of "a\"{}bbb)"));
  EXPECT_LT(line.size(), 300);
}

TEST_F(RefusedOriginsTest, WarnsOnceAMinuteOfEachAndOfOnlyAFewInAll) {
  EXPECT_TRUE(warning("https://a.test"));
  EXPECT_FALSE(warning("https://a.test", 59));
  EXPECT_TRUE(warning("https://a.test", 60));
  int lines = 0;
  for (int count = 0; count < 100; ++count) lines += warning(std::to_string(count), 600) ? 1 : 0;
  EXPECT_EQ(lines, RefusedOrigins::warnings_per_minute);
}

}  // namespace
}  // namespace tiptoe::serve
