// A connection's bytes, as the server meets them: a request in pieces, the checks of its headers,
// and then WebSocket frames. The same bytes are read as a response and as a URL too. No socket is
// opened.

#include <algorithm>

#include "server/live/cluster/redis_url.hpp"
#include "server/net/address.hpp"
#include "server/net/http_text.hpp"
#include "server/net/upgrade.hpp"
#include "server/net/url.hpp"
#include "server/net/websocket.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {
namespace {

using namespace net;

constexpr std::size_t max_header_bytes = 1024;
constexpr std::size_t max_body_bytes = 512;
constexpr std::size_t max_message_bytes = 300;

class PiecemealStream final : public Stream {
 public:
  PiecemealStream(std::string_view bytes, std::size_t piece) : rest_(bytes), piece_(piece) {}

  std::optional<std::size_t> read(std::span<char> into) override {
    if (rest_.empty()) return std::nullopt;
    const std::size_t count = rest_.copy(into.data(), std::min(into.size(), piece_));
    rest_.remove_prefix(count);
    return count;
  }
  std::optional<std::size_t> write(std::string_view bytes) override {
    return std::min(bytes.size(), piece_);
  }
  void finish() override {}

 private:
  std::string_view rest_;
  std::size_t piece_;
};

void echo_frames(std::string_view bytes, std::size_t piece, std::string opening) {
  using Kind = Link::Incoming::Kind;
  WebSocket socket(std::make_unique<PiecemealStream>(bytes, piece), WebSocket::Role::server,
                   max_message_bytes, std::move(opening));
  for (std::size_t turn = 0; turn < 2 * bytes.size() + 2; ++turn) {
    const auto [kind, message] = socket.receive();
    if (kind == Kind::ended) return;
    if (kind == Kind::too_large || kind == Kind::broken)
      socket.close(Link::Closing::normal, "refused");
    if (kind == Kind::message) {
      require(message.size() <= max_message_bytes);
      socket.send(message);
    }
    socket.flush();
  }
}

void answer(const Request& request) {
  require(request.body.size() <= max_body_bytes);
  const std::array proxies{*Subnet::parse("10.0.0.0/8")};
  require(!identify("10.0.0.1", request.header("x-forwarded-for"), proxies).address.empty());
  const std::array<std::string, 1> origins{"https://games.example"};
  const int status = origin_allowed(request, origins) ? 200 : 403;

  require(!request.accepts_gzip() || !request.header("accept-encoding").empty());

  Router router;
  router.add("GET", "/api/*", [=](const Request& routed, const Reply& reply) {
    reply(error_response(status, routed.rest + std::string(routed.parameter("room"))));
  });
  int replies = 0;
  router.dispatch(request, [&](const Response& response) {
    const std::string head = response_head(response, true);
    require(response.status != 500 && head.find("\r\n\r\n") == head.size() - 4);
    ++replies;
  });
  require(replies == 1);
}

void read_as_response(std::string_view bytes) {
  ResponseParser parser(max_header_bytes, max_body_bytes, false);
  parser.feed(bytes);
  parser.end_of_connection();
  require(parser.response().body.size() <= max_body_bytes);
}

void read_as_url(std::string_view text) {
  const auto url = Url::parse(text);
  require(!url || (!url->host.empty() && url->path.find_first_of(" \r\n") == std::string::npos));
  const auto redis = cluster::RedisUrl::parse(text);
  require(!redis || redis->address().find('@') == std::string::npos);
}

}  // namespace

std::vector<std::string> seeds() {
  using namespace std::string_literals;
  const std::string upgrade =
      "GET /ws?room=AB%43D&x HTTP/1.1\r\nHost: a:80\r\nOrigin: http://a\r\nUpgrade: websocket\r\n"
      "Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
  // A message in two parts with a ping between them, a whole message, and a close.
  const std::string frames = "\x02\x81\0\0\0\0a\x89\x81\0\0\0\0p\x80\x81\0\0\0\0b"s +
                             "\x82\xfe\0\x80\1\2\3\4"s + std::string(128, 'm') +
                             "\x88\x80\0\0\0\0"s;
  return {
      upgrade + frames,
      "redis://ann:a%40b@[::1]:7000/3",
      "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
      "GET / HTTP/1.1\r\nAccept-Encoding: br, gzip;q=0.5\r\n\r\n",
      "GET /api/rooms/A%2fB?room=a+b HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: ::1, 10.1.2.3\r\n\r\n",
      "POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}HEAD / HTTP/1.0\r\n\r\n",
      "PUT /a HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"};
}

void run(std::string_view input) {
  read_as_response(input);
  read_as_url(input);
  const std::size_t piece = 1 + input.size() * 7 % 64;
  while (!input.empty()) {
    RequestParser parser(max_header_bytes, max_body_bytes);
    while (!input.empty() && !parser.complete() && !parser.problem()) {
      input.remove_prefix(parser.feed(input.substr(0, piece)));
    }
    if (parser.problem() || !parser.complete()) return;
    answer(parser.request());
    if (!upgrade_refusal(parser.request())) {
      return echo_frames(input, piece, upgrade_reply(parser.request()));
    }
  }
}

}  // namespace tiptoe::fuzz
