#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tiptoe::rooms {

struct RoomOptions {
  std::optional<std::uint64_t> seed{};  ///< Of every round. Such rounds are not ranked.
  /// An event's code. The room then keeps its game, has no host to speak of, and waits for
  /// `Room::start_event`.
  std::string event{};
  int seats = 0;  ///< At 0, as many as the settings say.
};

}  // namespace tiptoe::rooms
