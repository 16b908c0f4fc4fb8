#pragma once

#include "protocol/wire.hpp"

// The contents of a recording's binary parts, laid out as the wire protocol lays out a struct.
namespace tiptoe::replay {

/// Who sits in a seat, from a tick on.
struct SeatName {
  std::uint32_t tick = 0;
  std::uint32_t seat = 0;
  std::string name{};

  auto fields() { return std::tie(tick, seat, name); }
};

/// A few seconds of a round. Each block goes on from the one before.
struct TickBlock {
  static constexpr std::size_t checksum_bytes = 4;

  std::uint32_t first_tick = 1;
  std::uint32_t ticks = 0;
  std::vector<SeatName> names{};
  protocol::Bytes inputs{};     ///< As InputCoder writes them.
  protocol::Bytes checksums{};  ///< Of the state after each tick, lowest byte first.
  protocol::Bytes packets{};    ///< What a spectator is sent, with every player's camera.

  auto fields() { return std::tie(first_tick, ticks, names, inputs, checksums, packets); }
};

/// The last part. A recording without one was cut short.
struct Ending {
  std::uint32_t ticks = 0;
  std::uint8_t outcome = 0;  ///< An Outcome. It is `playing` for a round that was abandoned.

  auto fields() { return std::tie(ticks, outcome); }
};

}  // namespace tiptoe::replay
