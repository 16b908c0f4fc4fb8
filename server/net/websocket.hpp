#pragma once

#include <string>

#include "server/net/stream.hpp"
#include "server/rooms/link.hpp"

struct wslay_frame_context;
struct wslay_frame_iocb;  // NOLINT(readability-identifier-naming): the library's name.

namespace tiptoe::net {

/// Binary messages over a Stream, framed by wslay. A steady tick costs one read, one write and no
/// allocation.
class WebSocket final : public rooms::Link {
 public:
  enum class Role : std::uint8_t { server, client };

  /// `opening` is written before any frame: a server's reply to the upgrade.
  WebSocket(std::unique_ptr<Stream> stream, Role role, std::size_t max_message_bytes,
            std::string opening = {});
  ~WebSocket() override;
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;

  Incoming receive() override;
  void send(std::string_view message) override;
  void ping() override;
  void close(std::string_view reason) override;
  void flush() override;
  std::size_t backlog_bytes() const override { return unsent_.size(); }
  void count_traffic(rooms::Traffic& total) override;

 private:
  /// A server gives each client only so much of a tick. A client must take a map in one go.
  int reads_in_a_turn() const { return role_ == Role::server ? 4 : 1024; }
  std::size_t read_some(std::span<char> into);
  Incoming end_turn();
  Incoming take_data(const wslay_frame_iocb& frame, std::string_view part, bool starts, bool ends);
  Incoming take_control(const wslay_frame_iocb& frame, std::string_view part, bool ends);
  void send_frame(std::uint8_t opcode, std::string_view payload);

  std::unique_ptr<Stream> stream_;
  wslay_frame_context* frames_ = nullptr;
  Role role_;
  std::size_t max_message_bytes_;
  std::string unsent_;
  std::string message_;  ///< Only for one that comes in parts.
  std::string control_;
  std::uint64_t frame_bytes_left_ = 0;
  rooms::Traffic traffic_;
  int reads_left_ = reads_in_a_turn();
  std::uint16_t close_status_ = 1000;  ///< A normal closure.
  bool in_message_ = false;
  bool closing_ = false;
  bool ended_ = false;
};

}  // namespace tiptoe::net
