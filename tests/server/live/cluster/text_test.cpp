#include <gmock/gmock.h>

#include "server/live/cluster/redis_url.hpp"
#include "server/live/cluster/report.hpp"

namespace tiptoe::cluster {
namespace {

auto parts_of(std::string_view text) {
  const RedisUrl url = RedisUrl::parse(text).value();
  return std::tuple(url.address(), url.database, url.user, url.password);
}

TEST(RedisUrls, EveryPartButTheHostIsOptional) {
  using testing::FieldsAre;
  EXPECT_THAT(parts_of("redis://cache"), FieldsAre("cache:6379", 0, "", ""));
  EXPECT_THAT(parts_of("valkey://[::1]/"), FieldsAre("[::1]:6379", 0, "", ""));
  EXPECT_THAT(parts_of("redis://ann:a%40b@[::1]:7000/3"), FieldsAre("[::1]:7000", 3, "ann", "a@b"));
  EXPECT_THAT(parts_of("redis://:a@b/c:100%@cache"), FieldsAre("cache:6379", 0, "", "a@b/c:100%"));
  EXPECT_THAT(parts_of("redis://a+b?#[ é=@my_cache"),
              FieldsAre("my_cache:6379", 0, "", "a+b?#[ é="));
  EXPECT_THAT(parts_of("redis://[10.0.0.5]:7000"), FieldsAre("10.0.0.5:7000", 0, "", ""));
}

TEST(RedisUrls, AMistakeIsNamedButNeverQuoted) {
  for (const char* text :
       {"", "secret", "rediss://:secret@cache", "redis://:secret", "redis://:secret@",
        "redis://:secret@cache:0", "redis://:secret@cache:65536", "redis://cache/secret",
        "redis://cache?password=secret", "redis://ann:secret:6379", "redis://secret!"}) {
    const auto url = RedisUrl::parse(text);
    ASSERT_FALSE(url) << text;
    EXPECT_THAT(url.error().message, testing::StartsWith("the Redis URL"));
    EXPECT_THAT(url.error().message, testing::Not(testing::HasSubstr("secret")));
  }
}

TEST(Reports, EachDifferenceThatAPlayerWouldMeetIsNamed) {
  const Report own{"A", "1.0", 1, 20, {{"heist", "h"}, {"vault", "v"}}};
  const Report newer_build{"B", "1.1", 1, 20, own.games};
  const Report stranger{"C", "2.0", 2, 30, {{"tag", "t"}, {"vault", "edited"}}};
  EXPECT_THAT(differences(own, {own, newer_build, stranger}),
              testing::ElementsAre("node C speaks protocol 2, and node A speaks 1",
                                   "node C has tick_rate 30, and node A has 20",
                                   "node C lacks the game heist, which node A offers",
                                   "node C has other settings or another map for vault than node A",
                                   "node C offers the game tag, which node A lacks"));
}

TEST(Reports, ANewerNodesReportIsReadAndNonsenseIsNot) {
  EXPECT_EQ(Report::parse(R"({"node": "B", "protocol": 2, "mood": "fine"})")->protocol, 2);
  EXPECT_FALSE(Report::parse(R"({"node": 7})"));
  EXPECT_FALSE(Report::parse("{"));
}

}  // namespace
}  // namespace tiptoe::cluster
