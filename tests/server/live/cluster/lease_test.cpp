#include "server/live/cluster/lease.hpp"

#include "protocol/packets.hpp"
#include "tests/server/live/cluster/redis_process.hpp"

namespace tiptoe::cluster {
namespace {

using testing::HasSubstr;

rooms::Listing public_room(int players, std::string game = "vault") {
  return {0, std::move(game), true, 4, protocol::Phase::playing, players, players};
}

Report report_of(const Lease& lease) {
  return {lease.id(), "1.0", protocol::version, 20, {{"heist", "h"}, {"vault", "v"}}};
}

struct Leases : testing::Test {
  std::unique_ptr<Lease> claim(const std::string& id) {
    return Lease::claim(redis.url, id).value();
  }
  void list(const rooms::Listings& listings) const {
    owner->renew(report_of(*owner), listings).value();
  }
  std::string match() const { return asker->promise_seat("vault").value().value_or("none"); }
  bool is_listed(const std::string& code) const {
    return asker->describe_room(code).value().has_value();
  }

  RedisProcess redis;
  std::unique_ptr<Lease> owner = claim("A");
  std::unique_ptr<Lease> asker = claim("B");
};

TEST_F(Leases, TheFullestRoomIsMatchedAndEachSeatIsPromisedOnce) {
  rooms::Listing private_room = public_room(3);
  private_room.is_public = false;
  list({{"A1", public_room(2)},
        {"A2", public_room(3)},
        {"A3", public_room(4)},
        {"A4", public_room(3, "heist")},
        {"A5", private_room}});
  EXPECT_THAT((Words{match(), match(), match(), match()}),
              testing::ElementsAre("A2", "A1", "A1", "none"));
}

TEST_F(Leases, APlayerWhoArrivesIsNoLongerCountedAsPromised) {
  list({{"A1", public_room(2)}});
  EXPECT_EQ(match(), "A1");
  list({{"A1", public_room(3)}});
  EXPECT_EQ(match(), "A1");
  EXPECT_EQ(match(), "none");
}

TEST_F(Leases, NobodyIsMatchedToANodeThatDrainsOrSpeaksAnotherProtocol) {
  Report draining = report_of(*owner);
  draining.draining = true;
  Report newer = report_of(*owner);
  ++newer.protocol;
  for (const Report& report : {draining, newer}) {
    ASSERT_TRUE(owner->renew(report, {{"A1", public_room(1)}}));
    EXPECT_EQ(match(), "none");
    EXPECT_TRUE(is_listed("A1"));
  }
}

TEST_F(Leases, AClosedRoomLeavesAndAnEmptiedRedisIsFilledAgain) {
  list({{"A1", public_room(1)}, {"A2", public_room(3)}});
  list({{"A1", public_room(1)}});
  EXPECT_FALSE(is_listed("A2"));
  redis.ask({"FLUSHALL"});
  list({{"A1", public_room(1)}});
  EXPECT_EQ(match(), "A1");
}

TEST_F(Leases, AllThatANodeListsExpires) {
  list({{"A1", public_room(1)}});
  match();
  Words lasting;
  for (const std::string& key : redis.ask({"KEYS", "*"})) {
    if (redis.ask({"PTTL", key}) == Words{"-1"}) lasting.push_back(key);
  }
  EXPECT_THAT(lasting,
              testing::UnorderedElementsAre("tiptoe:format", "tiptoe:ids", "tiptoe:nodes"));
}

TEST_F(Leases, ADeadNodesIdPassesOnAndCannotBeTakenBack) {
  list({{"A1", public_room(1)}});
  redis.ask({"PEXPIRE", "tiptoe:node:A", "300"});
  const auto successor = claim("a");
  ASSERT_TRUE(successor->renew(report_of(*successor), {{"A2", public_room(1)}}));
  EXPECT_THAT(owner->renew(report_of(*owner), {}).error().message, HasSubstr("has the id A"));
  owner.reset();
  EXPECT_FALSE(is_listed("A1"));
  EXPECT_TRUE(is_listed("A2"));
}

TEST_F(Leases, AnUnnamedNodeGetsNoIdThatHasBeenUsed) {
  owner.reset();
  EXPECT_EQ(claim("")->id(), "C");
}

TEST_F(Leases, ARedisInANewerFormatIsRefusedUntouched) {
  redis.ask({"FLUSHALL"});
  redis.ask({"SET", "tiptoe:format", "2"});
  EXPECT_THAT(Lease::claim(redis.url, "C").error().message, HasSubstr("a newer Tiptoe"));
  EXPECT_EQ(redis.ask({"KEYS", "*"}), Words{"tiptoe:format"});
}

}  // namespace
}  // namespace tiptoe::cluster
