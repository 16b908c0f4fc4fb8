#pragma once

#include "protocol/mirror.hpp"
#include "server/net/websocket.hpp"

namespace tiptoe::load {

/// The client's end of a game socket, for bots and tests.
class GameClient {
 public:
  explicit GameClient(std::unique_ptr<net::Stream> stream);

  template <protocol::Record Packet>
  void send(const Packet& packet) {
    send_bytes(protocol::encode(packet));
  }
  void send_bytes(std::string_view message);
  void say_hello();
  /// Sends the next input, as a page would, and gives its number.
  std::uint32_t press(double move_x, double move_z, std::uint8_t buttons = 0);

  /// Applies all that has come, and answers pings. `observe` is shown each packet.
  void receive(const std::function<void(const protocol::ServerPacket&)>& observe = {});

  const protocol::Mirror& view() const { return view_; }
  bool ended() const { return ended_; }
  /// What was wrong with the server's bytes, if anything.
  const std::string& problem() const { return problem_; }
  Traffic traffic();

 private:
  net::WebSocket socket_;
  protocol::Mirror view_;
  Traffic traffic_;
  std::string problem_;
  std::uint32_t last_input_ = 0;
  bool ended_ = false;
};

}  // namespace tiptoe::load
