#include <gmock/gmock.h>

#include "server/live/storage/unix_time.hpp"
#include "server/live/webhooks/sender.hpp"
#include "tests/kit/live_server.hpp"
#include "tests/kit/quick_yard.hpp"
#include "tests/server/live/webhooks/receiver.hpp"

namespace tiptoe::webhooks {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using test::eventually;
using test::Receiver;
using testing::HasSubstr;
using testing::Not;

rooms::RoundReport win_of(std::vector<std::string> names, int rank = 0) {
  return {.room = "A234567",
          .game = "vault",
          .title = "The Vault",
          .won = true,
          .seconds = 61.5,
          .names = names,
          .winners = std::move(names),
          .ranked = true,
          .rank = rank};
}

json discord_body(const rooms::RoundReport& round) {
  return json::parse(
      message_for({"id", 0, round}, {.format = config::WebhookSettings::Format::discord}).body);
}

TEST(WebhookMessage, IsSignedJsonThatGivesNoRoomAway) {
  const Message message = message_for({"ab", 7, win_of({"Zoë \""}, 1)}, {.secret = "key"});
  EXPECT_EQ(message.body,
            R"({"id":"ab","finished_unix_ms":7,"game":"vault","title":"The Vault","outcome":"won",)"
            R"("cause":null,"names":["Zoë \""],"winners":["Zoë \""],"time_ms":61500,"score":null,)"
            R"("catches":0,"ranked":true,"rank":1,"record":true,"event":null,"replay_id":null})");
  // From: openssl dgst -sha256 -hmac key
  EXPECT_EQ(message.signature,
            "sha256=f38efe42483437d15296f86407e9cb855c1ed8e97d08244f1a37f967799920ee");
  EXPECT_EQ(message_for({"ab", 7, win_of({"Zoë"})}, {}).signature, "");
}

TEST(WebhookMessage, ForDiscordKeepsNamesAsTextAndMentionsNobody) {
  const json body = discord_body(win_of({"@everyone", "[a](http://b)", "<@1>"}, 1));
  EXPECT_EQ(
      body["content"],
      R"(A new record! \@everyone, \[a\]\(http\:\/\/b\), \<\@1\> won **The Vault** in 1:01.50.)");
  EXPECT_EQ(body["allowed_mentions"], json::parse(R"({"parse": []})"));
  EXPECT_EQ(discord_body({.title = "Tag", .names = {"Bo"}})["content"], "Bo lost **Tag**.");
  rooms::RoundReport crowd = win_of(std::vector(64, std::string(20, '*')));
  crowd.title = std::string(5000, '_');
  EXPECT_LE(discord_body(crowd)["content"].get<std::string>().size(), 2000U);
}

class WebhookSender : public testing::Test {
 protected:
  void start(const Receiver& receiver, Bounds bounds = {.first_pause = 1ms}) {
    bounds.farewell = 0ms;
    sender.emplace(notes, metrics, bounds);
    sender->configure({.url = receiver.url, .secret = "key"});
  }
  bool comes_to(const char* result, std::uint64_t count) const {
    return eventually([&] { return metrics.webhooks.value(result) == count; });
  }
  static bool gets(const Receiver& receiver, std::size_t count) {
    return eventually([&] { return receiver.posts().size() >= count; });
  }

  storage::Notebook notes;
  monitoring::Metrics metrics;
  std::optional<Sender> sender;
};

TEST_F(WebhookSender, TriesAFewTimesWhatMayPassAndOnceWhatCannot) {
  const Receiver receiver({"500 Oops", "503 Busy", "204 Fine", "404 Gone",
                           "302 Moved\r\nLocation: /elsewhere", "500 Oops"});
  start(receiver);
  for (const char* name : {"Ann", "Bo", "Cy", "Di"}) sender->tell(win_of({name}));
  ASSERT_TRUE(comes_to("failed", 3));
  EXPECT_EQ(metrics.webhooks.value("delivered"), 1U);
  const auto posts = receiver.posts();
  ASSERT_EQ(posts.size(), 3U + 1 + 1 + 5);
  EXPECT_EQ(posts[0].body, posts[2].body);
  EXPECT_THAT(posts[0].head, HasSubstr("X-Tiptoe-Signature: sha256="));
  EXPECT_THAT(posts[5].body, HasSubstr("Di"));
}

TEST_F(WebhookSender, HonoursRetryAfterAndAnErasureMeanwhile) {
  const Receiver receiver({"429 Slow\r\nRetry-After: 1", "200 OK"});
  start(receiver);
  sender->tell(win_of({"Wilhelmina"}));
  notes.erase_name("wilhelmina", storage::now_unix_ms());
  ASSERT_TRUE(comes_to("delivered", 1));
  const auto posts = receiver.posts();
  EXPECT_GE(posts.at(1).came - posts.at(0).came, 1s);
  EXPECT_THAT(posts.at(1).body, Not(HasSubstr("ilhelmina")));
}

TEST_F(WebhookSender, KeepsTheNewestWhileItWaitsAndSendsThemToAMendedUrl) {
  const Receiver away({"503 Away\r\nRetry-After: 3000"});
  start(away, {.waiting = 3});
  sender->tell(win_of({"First"}));
  ASSERT_TRUE(gets(away, 1));
  for (int number = 0; number < 10; ++number) sender->tell(win_of({std::to_string(number)}));
  EXPECT_EQ(metrics.webhooks.value("dropped"), 7U);
  const Receiver mended({"200 OK"});
  sender->configure({.url = mended.url});
  ASSERT_TRUE(comes_to("delivered", 4));
  EXPECT_EQ(json::parse(mended.posts().at(1).body)["names"][0], "7");
  EXPECT_EQ(away.posts().size(), 1U);
}

TEST_F(WebhookSender, CanSendRecordsAlone) {
  const Receiver receiver({"200 OK"});
  start(receiver);
  sender->configure({.url = receiver.url, .send = config::WebhookSettings::Occasion::records});
  for (const int rank : {0, 2, 1}) sender->tell(win_of({"Ann"}, rank));
  ASSERT_TRUE(gets(receiver, 1));
  EXPECT_EQ(json::parse(receiver.posts()[0].body)["rank"], 1);
}

// If anything waited for the receiver, this test would take a day.
TEST_F(WebhookSender, IsHeldUpByNoReceiverWhenItIsToldOrStopped) {
  const Receiver receiver({Receiver::hang});
  start(receiver, {.patience = 24h});
  sender->tell(win_of({"Ann"}));
  ASSERT_TRUE(gets(receiver, 1));
  sender->tell(win_of({"Bo"}));
  sender.reset();
  EXPECT_EQ(receiver.posts().size(), 1U);
}

TEST(WebhookPoster, GivesUpOnSilenceAndNeverNamesTheUrl) {
  const Receiver receiver({Receiver::hang});
  const Receipt receipt = Poster().post(receiver.url, {"{}", ""}, 50ms, {});
  EXPECT_EQ(receipt.problem, "Timeout was reached");
  EXPECT_TRUE(receipt.may_pass);
}

TEST(Webhooks, ThatHangOrFailHoldUpNoRound) {
  for (const char* answer : {Receiver::hang, "500 Oops\r\nRetry-After: 3000"}) {
    const Receiver receiver({answer});
    const test::LiveServer live(json{{"webhooks", {{"url", receiver.url}}},
                                     {"tick_rate", 60},
                                     {"rooms", {{"countdown_seconds", 0}}}}
                                    .dump());
    ASSERT_TRUE(test::offer_quick_yard(live));
    for (const std::string name : {"Ann", "Bo", "Cy"}) {
      const auto player = live.join("room=" + test::quick_room(live) + "&name=" + name);
      ASSERT_TRUE(eventually([&] { return test::pull_until_results(*player); }));
      ASSERT_TRUE(eventually([&] { return !receiver.posts().empty(); }));
    }
    // Two more rounds were played, on the same thread, while the first message was under way.
    EXPECT_TRUE(live.has_metric(R"(tiptoe_webhooks_total{result="failed"} 0)"));
    const json body = json::parse(receiver.posts().back().body);
    EXPECT_EQ(body["names"], json::array({"Ann"}));
    EXPECT_EQ(body["game"], "quick");
    EXPECT_EQ(body["outcome"], "won");
    EXPECT_EQ(body["record"], true);
  }
}

}  // namespace
}  // namespace tiptoe::webhooks
