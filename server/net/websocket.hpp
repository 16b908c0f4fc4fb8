#pragma once

#include <string>

#include "server/base/link.hpp"
#include "server/net/frames.hpp"
#include "server/net/stream.hpp"

namespace tiptoe::net {

/// Binary messages over a Stream. A steady tick costs one read, one write and no allocation.
class WebSocket final : public Link, private FrameReader::Source {
 public:
  enum class Role : std::uint8_t { server, client };

  /// `opening` is written before any frame: a server's reply to the upgrade.
  WebSocket(std::unique_ptr<Stream> stream, Role role, std::size_t max_message_bytes,
            std::string opening = {});

  Incoming receive() override;
  void send(std::string_view message) override;
  void ping() override;
  void close(Closing how, std::string_view reason) override;
  void flush() override;
  std::size_t backlog_bytes() const override { return unsent_.size(); }
  void count_traffic(Traffic& total) override;
  void list_hot_memory(HotMemory& hot) const override;

 private:
  /// A server gives each client only so much of a tick. A client must take a map in one go.
  int reads_in_a_turn() const { return role_ == Role::server ? 4 : 1024; }
  std::size_t read_some(std::span<char> into) override;
  Incoming end_turn();
  Incoming take_data(const FramePart& part);
  Incoming take_control(const FramePart& part);
  void send_frame(std::uint8_t opcode, std::string_view payload);

  std::unique_ptr<Stream> stream_;
  FrameReader frames_;
  Role role_;
  std::size_t max_message_bytes_;
  std::string unsent_;
  std::string message_;  ///< Only for one that comes in parts.
  std::string control_;
  Traffic traffic_;
  int reads_left_ = reads_in_a_turn();
  std::uint16_t close_status_ = 1000;  ///< A normal closure.
  bool in_message_ = false;
  bool closing_ = false;
  bool ended_ = false;
};

}  // namespace tiptoe::net
