#include <gmock/gmock.h>

#include "server/net/allowance.hpp"
#include "server/net/gate.hpp"
#include "server/net/http_text.hpp"

namespace tiptoe::net {
namespace {

using namespace std::chrono_literals;

int status_for(const std::string& bytes) {
  RequestParser parser(100, 10);
  parser.feed(bytes);
  return parser.problem() ? parser.problem()->status : 0;
}

TEST(RequestParser, ReadsARequestAByteAtATime) {
  const std::string bytes =
      "POST /a%20b?name=Zo%C3%AB+1&odd=%zz%4&flag HTTP/1.1\r\nX-A: 1 \r\nEmpty:\r\nx-a: "
      "2\r\nContent-Length: 2\r\n\r\n{}";
  RequestParser parser(1000, 10);
  for (const char& byte : bytes) ASSERT_EQ(parser.feed({&byte, 1}), 1);
  ASSERT_TRUE(parser.complete());
  const Request& request = parser.request();
  EXPECT_EQ(request.path, "/a b");
  EXPECT_EQ(request.query, (TextMap{{"name", "Zoë 1"}, {"odd", "%zz%4"}, {"flag", ""}}));
  EXPECT_EQ(request.header("x-a"), "1, 2");
  EXPECT_EQ(request.body, "{}");
}

TEST(RequestParser, LeavesWhatFollowsARequest) {
  for (const std::string first :
       {"GET / HTTP/1.1\r\n\r\n",
        "GET /ws HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"}) {
    RequestParser parser(100, 10);
    EXPECT_EQ(parser.feed(first + "more"), first.size());
    EXPECT_TRUE(parser.complete());
  }
}

TEST(RequestParser, RefusesTooMuchAsSoonAsItKnows) {
  EXPECT_EQ(status_for("GET /" + std::string(101, 'a')), 431);
  EXPECT_EQ(status_for("GET / HTTP/1.1\r\nA: " + std::string(101, 'a')), 431);
  EXPECT_EQ(status_for("POST / HTTP/1.1\r\nContent-Length: 11\r\n\r\n"), 413);
  EXPECT_EQ(status_for("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nb\r\n01234567890"),
            413);
  EXPECT_EQ(status_for("\x16\x03\x01"), 400);
}

TEST(RequestParser, AwaitsContinueOnlyForAnAcceptableHeadThatAsks) {
  const auto awaits = [](const std::string& version, const std::string& rest) {
    RequestParser parser(100, 10);
    parser.feed("POST / HTTP/" + version + "\r\nExpect: 100-Continue\r\nContent-Length: " + rest);
    return parser.awaits_continue();
  };
  EXPECT_TRUE(awaits("1.1", "2\r\n\r\n"));
  EXPECT_FALSE(awaits("1.1", "2\r\n"));
  EXPECT_FALSE(awaits("1.1", "2\r\n\r\n{}"));
  EXPECT_FALSE(awaits("1.1", "11\r\n\r\n"));
  EXPECT_FALSE(awaits("1.0", "2\r\n\r\n"));
}

TEST(ResponseParser, ReadsABodyHoweverItsEndIsMarked) {
  for (const std::string rest :
       {"Content-Length: 2\r\n\r\n{}", "\r\n{}",
        "Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n1\r\n}\r\n0\r\n\r\n"}) {
    ResponseParser parser(100, 10, false);
    parser.feed("HTTP/1.1 201 Created\r\nX-A: 1\r\n" + rest);
    parser.end_of_connection();
    EXPECT_EQ(parser.response().status, 201) << rest;
    EXPECT_EQ(parser.response().headers["x-a"], "1");
    EXPECT_EQ(parser.response().body, "{}");
  }
}

TEST(ResponseParser, RefusesABodyThatStopsShort) {
  ResponseParser parser(100, 10, false);
  parser.feed("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{");
  parser.end_of_connection();
  EXPECT_TRUE(parser.problem());
}

TEST(Requests, AcceptGzipUnlessItWeighsNothing) {
  const auto accepts = [](const char* codings) {
    return Request{.headers = {{"accept-encoding", codings}}}.accepts_gzip();
  };
  for (const char* yes : {"gzip", "br;q=0, GZip", "gzip ; q=0.001", "x-gzip;q=1.0"})
    EXPECT_TRUE(accepts(yes)) << yes;
  for (const char* no : {"", "br", "gzip;q=0", "gzip; Q=0.000, br;q=1", "notgzip"})
    EXPECT_FALSE(accepts(no)) << no;
}

TEST(ResponseHead, IsDatedAsInRfc9110) {
  EXPECT_THAT(response_head({}, false, 784'111'777),
              testing::HasSubstr("\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\n"));
}

TEST(ResponseHead, KeepsAValueOnItsLine) {
  const std::string head =
      response_head({.status = 302, .headers = {{"Location", "a\r\nSet-Cookie: b"}}}, false);
  EXPECT_THAT(head, testing::HasSubstr("Location: aSet-Cookie: b\r\n"));
}

TEST(Router, TakesTheLongestPatternAndSurvivesAHandlerThatThrows) {
  Router router;
  router.add("GET", "/a/*", [](const Request& request, const Reply& reply) {
    reply(text_response(200, request.rest));
  });
  router.add("GET", "/a/bad",
             [](const Request&, const Reply&) { throw std::runtime_error("a bug"); });
  const auto answer = [&](const char* method, const char* path) {
    Response answered;
    router.dispatch({method, path}, [&](Response response) { answered = std::move(response); });
    return answered;
  };
  EXPECT_EQ(answer("HEAD", "/a/b/c").body, "b/c");
  EXPECT_EQ(answer("GET", "/a/bad").status, 500);
  EXPECT_EQ(answer("PUT", "/a/bad").headers["Allow"], "GET");
  EXPECT_EQ(answer("GET", "/b").status, 404);
}

TEST(Callers, ForwardedForCountsOnlyFromATrustedProxy) {
  const std::vector<Subnet> proxies{*Subnet::parse("10.0.0.0/8"), *Subnet::parse("::1")};
  EXPECT_EQ(identify("192.0.2.1", "198.51.100.1", proxies).address, "192.0.2.1");
  EXPECT_EQ(
      identify("::ffff:10.1.1.1", "203.0.113.9, 198.51.100.1:4000, 10.2.2.2", proxies).address,
      "198.51.100.1");
  EXPECT_EQ(identify("10.1.1.1", "rubbish", proxies).address, "10.1.1.1");
  EXPECT_EQ(identify("2001:db8::1234", "", proxies).address, "2001:db8::/64");
  EXPECT_TRUE(identify("127.0.0.1", "198.51.100.1", proxies).is_local);
  EXPECT_FALSE(identify("::1", "127.0.0.1", proxies).is_local);
  EXPECT_FALSE(Subnet::parse("10.0.0.0/33"));
}

TEST(Allowance, RefillsEvenlyAndForEachAddress) {
  Allowance allowance;
  const Allowance::Time start{1h};
  const Caller caller{"192.0.2.1"};
  for (int count = 0; count < 6; ++count) {
    EXPECT_FALSE(allowance.is_spent(caller, 6, start));
    allowance.charge(caller, 6, start);
  }
  EXPECT_TRUE(allowance.is_spent(caller, 6, start + 9s));
  EXPECT_FALSE(allowance.is_spent(caller, 6, start + 10s));
  EXPECT_FALSE(allowance.is_spent({"192.0.2.2"}, 6, start));
}

TEST(Gate, CountsAnAddressUntilItsTicketsAreGone) {
  monitoring::Gauge open;
  Gate gate(open);
  Gate::Ticket first = gate.admit({"192.0.2.1"}, 1);
  EXPECT_FALSE(gate.admit({"192.0.2.1"}, 1));
  EXPECT_TRUE(gate.admit({"192.0.2.1", true}, 1));
  first.reset();
  EXPECT_TRUE(gate.admit({"192.0.2.1"}, 1));
}

}  // namespace
}  // namespace tiptoe::net
