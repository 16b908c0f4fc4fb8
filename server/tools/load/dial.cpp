#include "server/tools/load/dial.hpp"

#include <fmt/format.h>
#include <netdb.h>
#include <sys/socket.h>

#include <array>
#include <system_error>

#include "server/net/http_text.hpp"
#include "server/net/url.hpp"

namespace tiptoe::load {
namespace {

constexpr timeval patience{.tv_sec = 30, .tv_usec = 0};
constexpr std::size_t max_head_bytes = 64 << 10;
constexpr std::size_t max_response_bytes = 64 << 20;

Result<OpenSocket> dial_and_send(const net::HostPort& address, std::string_view request) {
  Result<OpenSocket> socket = dial(address);
  // A server may answer and close before it has read it all, so the response decides.
  if (socket) send(socket->descriptor, request.data(), request.size(), MSG_NOSIGNAL);
  return socket;
}

}  // namespace

Result<ServerUrl> ServerUrl::parse(std::string_view text) {
  const auto url = net::Url::parse(text);
  if (!url || (url->scheme != "http" && url->scheme != "ws")) {
    return fail(
        fmt::format("{}: expected a URL such as http://127.0.0.1:8080/ (without TLS)", text));
  }
  std::string_view path = url->path;
  for (const std::string_view ending : {"/", "/ws"}) {
    if (path.ends_with(ending)) path.remove_suffix(ending.size());
  }
  return ServerUrl{{url->host, url->port.value_or(80)}, std::string(path)};
}

Result<OpenSocket> dial(const net::HostPort& address) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int status =
      getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &found);
  if (status != 0)
    return fail(fmt::format("cannot find {}: {}", address.host, gai_strerror(status)));
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(found, freeaddrinfo);

  int error = 0;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    const int descriptor = socket(each->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    error = errno;
    if (descriptor < 0) continue;
    OpenSocket open{std::make_unique<net::SocketStream>(descriptor), descriptor};
    for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
      setsockopt(descriptor, SOL_SOCKET, option, &patience, sizeof patience);
    }
    if (connect(descriptor, each->ai_addr, each->ai_addrlen) == 0) return open;
    error = errno;
  }
  return fail(fmt::format("cannot connect to {}: {}", address.text(),
                          std::generic_category().message(error)));
}

Result<Fetched> read_response(const OpenSocket& socket, bool answers_head) {
  net::ResponseParser parser(max_head_bytes, max_response_bytes, answers_head);
  std::array<char, 16 << 10> buffer{};
  while (!parser.complete() && !parser.problem()) {
    // Only what the parser used is taken, so that the frames after an upgrade stay in the socket.
    const ssize_t size = recv(socket.descriptor, buffer.data(), buffer.size(), MSG_PEEK);
    if (size < 0 && errno == EINTR) continue;
    if (size == 0) parser.end_of_connection();
    if (size <= 0) break;
    const std::size_t used = parser.feed({buffer.data(), static_cast<std::size_t>(size)});
    if (used > 0) recv(socket.descriptor, buffer.data(), used, 0);
  }
  if (parser.complete()) return std::move(parser.response());
  if (!parser.started()) return fail("the server sent no HTTP response");
  return fail("the server's response cannot be read. " +
              (parser.problem() ? parser.problem()->message : "It stops short."));
}

Result<Fetched> exchange(const net::HostPort& address, std::string_view request) {
  return dial_and_send(address, request).and_then([&](const OpenSocket& socket) {
    return read_response(socket, request.starts_with("HEAD "));
  });
}

Result<Fetched> fetch(const ServerUrl& server, std::string_view method, std::string_view path,
                      std::string_view body, std::string_view headers) {
  return load::exchange(
      server.address,
      fmt::format(
          "{} {}{} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}",
          method, server.prefix, path, server.address.text(), body.size(), headers, body));
}

Result<OpenSocket> open_game_socket(const ServerUrl& server, std::string_view query,
                                    std::string_view headers) {
  Result<OpenSocket> socket = dial_and_send(
      server.address, fmt::format("GET {}/ws?{} HTTP/1.1\r\nHost: {}\r\nConnection: Upgrade\r\n"
                                  "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Key: VGlwdG9lIGxvYWQgYm90cw==\r\n{}\r\n",
                                  server.prefix, query, server.address.text(), headers));
  if (!socket) return socket;
  const Result<Fetched> reply = read_response(*socket);
  if (!reply) return tl::unexpected(reply.error());
  if (reply->status != 101)
    return fail(fmt::format("the upgrade was answered with status {}", reply->status));
  return socket;
}

}  // namespace tiptoe::load
