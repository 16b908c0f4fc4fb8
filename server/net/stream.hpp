#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tiptoe::net {

/// Bytes to and from one peer. No call waits.
class Stream {
 public:
  virtual ~Stream() = default;

  /// Each gives how many bytes it moved, which may be 0, or nothing once the connection has ended.
  virtual std::optional<std::size_t> read(std::span<char> into) = 0;
  virtual std::optional<std::size_t> write(std::string_view bytes) = 0;
  /// Tells the peer that nothing more will be written.
  virtual void finish() = 0;
};

/// A TCP socket that no event loop watches: its owner reads it once a tick.
class SocketStream final : public Stream {
 public:
  /// `early` was read from the socket already. `ticket` is kept until the socket closes.
  explicit SocketStream(int descriptor, std::string early = {}, std::shared_ptr<void> ticket = {});
  ~SocketStream() override;
  SocketStream(const SocketStream&) = delete;
  SocketStream& operator=(const SocketStream&) = delete;

  std::optional<std::size_t> read(std::span<char> into) override;
  std::optional<std::size_t> write(std::string_view bytes) override;
  void finish() override;

 private:
  int descriptor_;
  std::string early_;
  std::shared_ptr<void> ticket_;
};

}  // namespace tiptoe::net
