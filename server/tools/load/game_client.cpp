#include "server/tools/load/game_client.hpp"

#include <algorithm>

#include "protocol/packets.hpp"

namespace tiptoe::load {
namespace {

constexpr std::size_t max_server_message_bytes = 16 << 20;

std::int8_t stick_of(double move) {
  return static_cast<std::int8_t>(
      protocol::quantise(std::clamp(move, -1.0, 1.0), protocol::move_units));
}

}  // namespace

GameClient::GameClient(std::unique_ptr<net::Stream> stream)
    : socket_(std::move(stream), net::WebSocket::Role::client, max_server_message_bytes) {}

void GameClient::send_bytes(std::string_view message) {
  socket_.send(message);
  socket_.flush();
}

void GameClient::say_hello() { send(protocol::Hello{protocol::version}); }

std::uint32_t GameClient::press(double move_x, double move_z, std::uint8_t buttons) {
  const protocol::PlayerNumbers* player = view_.own_player();
  const std::uint32_t teleports =
      player != nullptr ? (*player)[protocol::player_field::teleports] : 0;
  send(
      protocol::PlayerInput{++last_input_, teleports, stick_of(move_x), stick_of(move_z), buttons});
  return last_input_;
}

void GameClient::receive(const std::function<void(const protocol::ServerPacket&)>& observe) {
  using Kind = Link::Incoming::Kind;
  while (!ended_) {
    const Link::Incoming incoming = socket_.receive();
    if (incoming.kind == Kind::nothing) break;
    if (incoming.kind == Kind::message) {
      if (const auto applied = view_.apply(incoming.bytes, observe); !applied)
        problem_ = applied.error().message;
    } else if (incoming.kind == Kind::broken || incoming.kind == Kind::too_large) {
      problem_ = "the server's WebSocket frames are broken";
    }
    ended_ = incoming.kind == Kind::ended || !problem_.empty();
  }
  socket_.flush();
}

Traffic GameClient::traffic() {
  socket_.count_traffic(traffic_);
  return traffic_;
}

}  // namespace tiptoe::load
