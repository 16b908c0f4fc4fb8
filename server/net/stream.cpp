#include "server/net/stream.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>

namespace tiptoe::net {
namespace {

// Left to itself the kernel would queue megabytes of stale ticks for a client that stops reading.
constexpr int max_unsent_bytes = 32 << 10;

std::optional<std::size_t> bytes_moved(ssize_t result) {
  if (result >= 0) return static_cast<std::size_t>(result);
  if (errno == EAGAIN || errno == EINTR) return 0;
  return std::nullopt;
}

}  // namespace

SocketStream::SocketStream(int descriptor, std::string early, std::shared_ptr<void> ticket)
    : descriptor_(descriptor), early_(std::move(early)), ticket_(std::move(ticket)) {
  const int on = 1;
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(descriptor_, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes,
             sizeof max_unsent_bytes);
}

SocketStream::~SocketStream() { close(descriptor_); }

std::optional<std::size_t> SocketStream::read(std::span<char> into) {
  if (!early_.empty()) {
    const std::size_t count = early_.copy(into.data(), into.size());
    early_.erase(0, count);
    return count;
  }
  const ssize_t result = recv(descriptor_, into.data(), into.size(), MSG_DONTWAIT);
  return result == 0 ? std::nullopt : bytes_moved(result);
}

std::optional<std::size_t> SocketStream::write(std::string_view bytes) {
  return bytes_moved(send(descriptor_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
}

void SocketStream::finish() { shutdown(descriptor_, SHUT_WR); }

}  // namespace tiptoe::net
