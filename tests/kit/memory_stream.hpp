#pragma once

#include <algorithm>
#include <memory>

#include "server/net/stream.hpp"

namespace tiptoe::test {

/// One direction of a simulated connection.
struct Pipe {
  std::string bytes;
  std::size_t capacity_bytes = 64 << 10;
  std::size_t max_read_bytes = SIZE_MAX;  ///< Low to split messages, and 0 to hold them up.
  bool finished = false;
  int reads = 0;
  int writes = 0;
};

struct Wire {
  Pipe up;    ///< To the server.
  Pipe down;  ///< To the client.

  void cut() { up.finished = down.finished = true; }
};

/// One end of a Wire.
class MemoryStream final : public net::Stream {
 public:
  enum class End : std::uint8_t { server, client };

  MemoryStream(std::shared_ptr<Wire> wire, End end)
      : wire_(std::move(wire)),
        in_(end == End::server ? wire_->up : wire_->down),
        out_(end == End::server ? wire_->down : wire_->up) {}
  ~MemoryStream() override { wire_->cut(); }
  MemoryStream(const MemoryStream&) = delete;
  MemoryStream& operator=(const MemoryStream&) = delete;

  std::optional<std::size_t> read(std::span<char> into) override {
    ++in_.reads;
    if (in_.bytes.empty() && in_.finished) return std::nullopt;
    const std::size_t count =
        in_.bytes.copy(into.data(), std::min(into.size(), in_.max_read_bytes));
    in_.bytes.erase(0, count);
    return count;
  }

  std::optional<std::size_t> write(std::string_view bytes) override {
    ++out_.writes;
    if (out_.finished) return std::nullopt;
    bytes = bytes.substr(0, out_.capacity_bytes - std::min(out_.capacity_bytes, out_.bytes.size()));
    out_.bytes += bytes;
    return bytes.size();
  }

  void finish() override { out_.finished = true; }

 private:
  std::shared_ptr<Wire> wire_;
  Pipe& in_;
  Pipe& out_;
};

}  // namespace tiptoe::test
