#include "server/net/websocket.hpp"

#include <gmock/gmock.h>

#include "server/net/upgrade.hpp"
#include "tests/kit/memory_stream.hpp"

namespace tiptoe::net {
namespace {

using Kind = Link::Incoming::Kind;
using test::MemoryStream;

// A client's frame, under a mask of zeros.
std::string frame(int first_byte, std::string_view payload) {
  return std::string{
             static_cast<char>(first_byte), static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} +
         std::string(payload);
}

struct WebSocketTest : testing::Test {
  // The first thing that is more than a sign of life.
  std::pair<Kind, std::string> outcome_of(const std::string& bytes) {
    wire->up.bytes += bytes;
    for (std::size_t calls = 0; calls < 4 * bytes.size() + 4; ++calls) {
      const auto incoming = socket.receive();
      if (incoming.kind != Kind::nothing && incoming.kind != Kind::sign_of_life)
        return {incoming.kind, std::string(incoming.bytes)};
    }
    return {Kind::nothing, ""};
  }

  std::shared_ptr<test::Wire> wire = std::make_shared<test::Wire>();
  WebSocket socket{std::make_unique<MemoryStream>(wire, MemoryStream::End::server),
                   WebSocket::Role::server, 16};
};

TEST_F(WebSocketTest, JoinsFragmentsRoundAPingThatComeAByteAtATime) {
  wire->up.max_read_bytes = 1;
  EXPECT_EQ(outcome_of(frame(0x02, "tip") + frame(0x89, "hi") + frame(0x80, "toe")),
            std::pair(Kind::message, std::string("tiptoe")));
  EXPECT_EQ(outcome_of(frame(0x82, "again")).second, "again");
  socket.flush();
  EXPECT_EQ(wire->down.bytes, "\x8a\x02hi");
}

// Sockets on one thread share a parser, which each may hold only in mid-frame.
TEST_F(WebSocketTest, KeepsAHalfReadFrameWhileAnotherSocketIsRead) {
  const auto other_wire = std::make_shared<test::Wire>();
  WebSocket other(std::make_unique<MemoryStream>(other_wire, MemoryStream::End::server),
                  WebSocket::Role::server, 16);
  const std::string whole = frame(0x82, "mine");
  for (std::size_t cut = 0; cut < whole.size(); ++cut) {
    EXPECT_EQ(outcome_of(whole.substr(0, cut)).first, Kind::nothing) << cut;
    other_wire->up.bytes += frame(0x82, "theirs");
    EXPECT_EQ(other.receive().bytes, "theirs") << cut;
    EXPECT_EQ(other.receive().kind, Kind::nothing) << cut;
    EXPECT_EQ(outcome_of(whole.substr(cut)).second, "mine") << cut;
  }
}

TEST_F(WebSocketTest, RefusesFragmentsThatAddUpToTooMuch) {
  EXPECT_EQ(outcome_of(frame(0x02, "0123456789") + frame(0x80, "0123456789")).first,
            Kind::too_large);
  socket.close(Link::Closing::normal, "big");
  socket.flush();
  EXPECT_EQ(wire->down.bytes,
            "\x88\x05\x03\xf1"
            "big");
  EXPECT_TRUE(wire->down.finished);
}

TEST_F(WebSocketTest, RefusesAHugeLengthAtItsFirstByte) {
  EXPECT_EQ(outcome_of(std::string("\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xff\0\0\0\0x", 15)).first,
            Kind::too_large);
}

TEST_F(WebSocketTest, EndsAtACloseFrame) {
  EXPECT_EQ(outcome_of(frame(0x88, "")).first, Kind::ended);
}

struct BrokenFrame : WebSocketTest, testing::WithParamInterface<std::string> {};

TEST_P(BrokenFrame, IsRefused) { EXPECT_EQ(outcome_of(GetParam()).first, Kind::broken); }

INSTANTIATE_TEST_SUITE_P(WebSocket, BrokenFrame,
                         testing::Values(frame(0x81, "text"), frame(0x80, "no start"),
                                         frame(0xc2, "reserved"), frame(0x8b, "opcode"),
                                         frame(0x09, "split ping"), std::string("\x82\x01u"),
                                         frame(0x02, "one") + frame(0x82, "two")));

TEST(Upgrade, AnswersTheKeyOfRfc6455) {
  const Request request{.headers = {{"upgrade", "WebSocket"},
                                    {"sec-websocket-version", "13"},
                                    {"sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="}}};
  EXPECT_FALSE(upgrade_refusal(request));
  EXPECT_THAT(upgrade_reply(request), testing::HasSubstr("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
  EXPECT_EQ(upgrade_refusal({})->status, 426);
}

TEST(Upgrade, ChecksTheOrigin) {
  const auto allowed = [](const char* origin, bool by_proxy = false) {
    const Request request{
        .headers = {{"host", "game.test"}, {"x-forwarded-host", "front.test"}, {"origin", origin}},
        .caller = {.by_proxy = by_proxy}};
    return origin_allowed(request, std::vector<std::string>{"https://friend.test"});
  };
  EXPECT_TRUE(allowed(""));
  EXPECT_TRUE(allowed("https://Game.test"));
  EXPECT_TRUE(allowed("https://friend.test"));
  EXPECT_TRUE(allowed("https://front.test", true));
  EXPECT_FALSE(allowed("https://front.test"));
  EXPECT_FALSE(allowed("https://game.test.other.test"));
  EXPECT_FALSE(allowed("http://game.test:81"));
  EXPECT_FALSE(allowed("null"));
  EXPECT_TRUE(allowed("https://game.test:443/"));
  EXPECT_FALSE(allowed("https://game.test@other.test"));
  EXPECT_FALSE(allowed("https://other.test/game.test"));
  EXPECT_TRUE(
      origin_allowed({.headers = {{"host", "[::1]:81"}, {"origin", "http://[::1]:81"}}}, {}));
}

}  // namespace
}  // namespace tiptoe::net
