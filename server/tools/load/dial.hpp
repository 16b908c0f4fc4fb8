#pragma once

#include "common/result.hpp"
#include "server/net/address.hpp"
#include "server/net/stream.hpp"

// A small blocking client for a Tiptoe server's plain HTTP port. Each call gives up after a while.
namespace tiptoe::load {

struct ServerUrl {
  net::HostPort address;
  std::string prefix{};  ///< Without a slash at its end.

  /// From "http://host:port/prefix/" or "ws://host:port/ws".
  static Result<ServerUrl> parse(std::string_view text);
};

/// Its headers are by lower-case name.
using Fetched = net::Response;

struct OpenSocket {
  std::unique_ptr<net::Stream> stream;
  int descriptor = -1;  ///< The stream's own, to wait on.
};

Result<OpenSocket> dial(const net::HostPort& address);

/// Reads one response, which may be an interim one, and leaves what follows it in the socket.
Result<Fetched> read_response(const OpenSocket& socket, bool answers_head = false);

/// Sends the bytes on a new connection, and reads the first response.
Result<Fetched> exchange(const net::HostPort& address, std::string_view request);
/// `headers` are whole lines, each with its CRLF.
Result<Fetched> fetch(const ServerUrl& server, std::string_view method, std::string_view path,
                      std::string_view body = {}, std::string_view headers = {});

/// A connection that has been upgraded at /ws.
Result<OpenSocket> open_game_socket(const ServerUrl& server, std::string_view query,
                                    std::string_view headers = {});

}  // namespace tiptoe::load
