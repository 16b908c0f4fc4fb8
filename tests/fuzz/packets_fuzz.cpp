// Packets in both directions. What decodes must encode to bytes that decode to the same.

#include "protocol/dialect.hpp"
#include "protocol/mirror.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {
namespace {

using namespace protocol;

Bytes bytes_of(const auto& any_packet) {
  return std::visit([](const auto& packet) { return encode(packet); }, any_packet);
}

void check_round_trips(std::string_view message, const auto& read_packet) {
  for (Reader reader(message); !reader.at_end();) {
    const auto packet = read_packet(reader, version);
    if (!packet) return;
    const Bytes bytes = bytes_of(*packet);
    Reader second_reader(bytes);
    const auto again = read_packet(second_reader, version);
    require(again && second_reader.at_end() && bytes_of(*again) == bytes);
  }
}

template <class... Packets>
void add_one_of_each(const std::variant<Packets...>& /*list*/, std::vector<std::string>& messages) {
  (messages.push_back(encode(Packets{})), ...);
  messages.push_back((encode(Packets{}) + ...));
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> messages{encode(Rename{"Mouse"}),
                                    encode(PlayerInput{300, 2, -127, 5, 9})};
  add_one_of_each(ClientPacket{}, messages);
  add_one_of_each(ServerPacket{}, messages);
  return messages;
}

void run(std::string_view input) {
  check_round_trips(input, read_client_packet);
  check_round_trips(input, read_server_packet);
  require(Dialect::announced("2", input).has_value());
  Mirror mirror;
  if (!mirror.apply(input)) return;
  if (const PlayerNumbers* player = mirror.own_player()) {
    require(std::isfinite(position_of(*player).x));
  }
}

}  // namespace tiptoe::fuzz
