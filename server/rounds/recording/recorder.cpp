#include "server/rounds/recording/recorder.hpp"

#include <algorithm>

#include "protocol/codec.hpp"
#include "server/rounds/recording/checksum.hpp"
#include "server/rounds/recording/parts.hpp"

namespace tiptoe::replay {
namespace {

// A block is handed over at any of these, which also bounds what a crash can lose.
constexpr std::size_t full_packet_bytes = 3584;
constexpr std::size_t full_input_bytes = 896;
constexpr int longest_block_seconds = 5;
constexpr int most_block_ticks = 300;

// Room for the tick that fills a block.
constexpr std::size_t spare_packet_bytes = 512;
constexpr std::size_t spare_input_bytes = 128;

}  // namespace

Recorder::Recorder(std::string id, const RoundSetup& setup, std::unique_ptr<BlockSink> sink)
    : id_(std::move(id)),
      sink_(std::move(sink)),
      max_block_ticks_(std::min(longest_block_seconds * setup.tick_rate, most_block_ticks)),
      coder_(setup.seats) {
  block_.packets.reserve(full_packet_bytes + spare_packet_bytes);
  block_.inputs.reserve(full_input_bytes + spare_input_bytes);
  block_.checksums.reserve(max_block_ticks_ * TickBlock::checksum_bytes);
}

Recorder::~Recorder() {
  if (block_.ticks > 0) hand_over_block();
  sink_->finish(ending_);
}

void Recorder::name_seat(int seat, const std::string& name) {
  const SeatName named{ending_.ticks + 1, static_cast<std::uint32_t>(seat), name};
  std::erase_if(block_.names, [&](const SeatName& earlier) {
    return earlier.tick == named.tick && earlier.seat == named.seat;
  });
  block_.names.push_back(named);
}

void Recorder::record_tick(std::span<const SeatInput> seats, const RoundState& state,
                           const rounds::RoundEncoder& encoder) {
  // A round that has ended stands still.
  if (static_cast<Outcome>(ending_.outcome) != Outcome::playing) return;
  protocol::Writer inputs(block_.inputs);
  coder_.write(seats, inputs);
  append_word(block_.checksums, state_checksum(state));
  add_packets(state, encoder);

  ending_ = {ending_.ticks + 1, static_cast<std::uint8_t>(state.outcome)};
  if (++block_.ticks == max_block_ticks_ || block_.packets.size() >= full_packet_bytes ||
      block_.inputs.size() >= full_input_bytes) {
    hand_over_block();
  }
}

void Recorder::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  coder_.list_hot_memory(hot);
  hot.add_end(block_.inputs);
  hot.add_end(block_.checksums);
  hot.add_end(block_.packets);
}

void Recorder::add_packets(const RoundState& state, const rounds::RoundEncoder& encoder) {
  const bool is_first = ending_.ticks == 0;
  if (is_first) {
    encoder.append_whole(block_.packets, 0, nobody, nobody);
  } else {
    encoder.append_changes(block_.packets, nobody);
  }
  for (int seat = 0; seat < std::ssize(state.players); ++seat) {
    if (state.players[seat].present) encoder.append_camera(block_.packets, seat, is_first);
  }
  protocol::append(block_.packets, protocol::EndTick{ending_.ticks + 1, 0});
}

void Recorder::hand_over_block() {
  sink_->take(block_);
  block_.first_tick += block_.ticks;
  block_.ticks = 0;
  block_.names.clear();
  block_.inputs.clear();
  block_.checksums.clear();
  block_.packets.clear();
}

}  // namespace tiptoe::replay
