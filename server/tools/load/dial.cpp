#include "server/tools/load/dial.hpp"

#include <fmt/format.h>
#include <netdb.h>
#include <sys/socket.h>

#include <array>
#include <charconv>
#include <system_error>

namespace tiptoe::load {
namespace {

constexpr timeval patience{.tv_sec = 30, .tv_usec = 0};
constexpr std::size_t max_response_bytes = 64 << 20;
constexpr std::string_view end_of_head = "\r\n\r\n";

Result<OpenSocket> dial_and_send(const net::HostPort& address, std::string_view request) {
  Result<OpenSocket> socket = dial(address);
  // A server may answer and close before it has read it all, so the response decides.
  if (socket) send(socket->descriptor, request.data(), request.size(), MSG_NOSIGNAL);
  return socket;
}

// For an upgrade it takes a byte at a time, so that the frames after the head stay in the socket.
Result<Fetched> read_response(int descriptor, bool upgrading) {
  constexpr std::string_view switching = "HTTP/1.1 101";
  std::string bytes;
  std::array<char, 16 << 10> buffer{};
  while (bytes.size() < max_response_bytes) {
    const ssize_t size = recv(descriptor, buffer.data(), upgrading ? 1 : buffer.size(), 0);
    if (size < 0 && errno == EINTR) continue;
    if (size <= 0) break;
    bytes.append(buffer.data(), size);
    if (upgrading && bytes.ends_with(end_of_head)) break;
  }
  const std::size_t head_size = bytes.find(end_of_head);
  if (!bytes.starts_with("HTTP/1.") || head_size == std::string::npos ||
      head_size < switching.size()) {
    return fail("the server sent no HTTP response");
  }
  Fetched fetched{0, bytes.substr(0, head_size + 2), bytes.substr(head_size + end_of_head.size())};
  std::from_chars(bytes.data() + switching.size() - 3, bytes.data() + switching.size(),
                  fetched.status);
  return fetched;
}

}  // namespace

Result<ServerUrl> ServerUrl::parse(std::string_view text) {
  const auto refuse = [text] {
    return fail(
        fmt::format("{}: expected a URL such as http://127.0.0.1:8080/ (without TLS)", text));
  };
  if (!text.starts_with("http://") && !text.starts_with("ws://")) return refuse();
  text.remove_prefix(text.find("//") + 2);
  text = text.substr(0, text.find('?'));
  const std::string authority(text.substr(0, text.find('/')));
  std::string_view path = text.substr(authority.size());
  for (const std::string_view ending : {"/", "/ws"}) {
    if (path.ends_with(ending)) path.remove_suffix(ending.size());
  }
  const bool has_port = authority.find(':') != std::string::npos && !authority.ends_with(']');
  const auto address = net::HostPort::parse(has_port ? authority : authority + ":80");
  if (!address) return refuse();
  return ServerUrl{*address, std::string(path)};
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

Result<Fetched> exchange(const net::HostPort& address, std::string_view request) {
  return dial_and_send(address, request).and_then([](const OpenSocket& socket) {
    return read_response(socket.descriptor, false);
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
  const Result<Fetched> reply = read_response(socket->descriptor, true);
  if (!reply) return tl::unexpected(reply.error());
  if (reply->status != 101)
    return fail(fmt::format("the upgrade was answered with status {}", reply->status));
  return socket;
}

}  // namespace tiptoe::load
