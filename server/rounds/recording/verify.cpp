#include "server/rounds/recording/verify.hpp"

#include <fmt/format.h>

#include "protocol/mirror.hpp"
#include "server/rounds/packets/round_encoder.hpp"
#include "server/rounds/recording/checksum.hpp"
#include "server/rounds/recording/parts.hpp"

namespace tiptoe::replay {
namespace {

/// A name for one of an actor's numbers, and how many of them make 1.
struct Measure {
  std::size_t field;
  std::string_view name;
  double units = 1;
};

constexpr auto player_measures = std::to_array<Measure>({
    {protocol::player_field::x, "x", protocol::units_per_block},
    {protocol::player_field::y, "y", protocol::units_per_block},
    {protocol::player_field::z, "z", protocol::units_per_block},
    {protocol::player_field::meter, "meter", protocol::units_per_whole},
    {protocol::player_field::catches, "catches"},
});
constexpr auto guard_measures = std::to_array<Measure>({
    {protocol::guard_field::x, "x", protocol::units_per_block},
    {protocol::guard_field::y, "y", protocol::units_per_block},
    {protocol::guard_field::z, "z", protocol::units_per_block},
    {protocol::guard_field::gaze, "yaw_deg", protocol::gaze_units_per_degree},
    {protocol::guard_field::noise_count, "noise_count"},
});

protocol::Actors recorded_actors(const Recording& recording, int tick) {
  protocol::Mirror mirror;
  protocol::Actors actors;
  const auto keep = [&](const protocol::ServerPacket& packet) {
    const auto* end = std::get_if<protocol::EndTick>(&packet);
    if (end != nullptr && end->tick == static_cast<std::uint32_t>(tick)) actors = mirror.actors;
  };
  for (const TickBlock& block : recording.blocks) {
    if (!mirror.apply(block.packets, keep) || !actors.players.empty()) break;
  }
  return actors;
}

template <class Numbers>
void add_differences(std::vector<std::string>& lines, std::string_view list,
                     std::span<const Measure> measures, const std::vector<Numbers>& recorded,
                     const std::vector<Numbers>& today) {
  for (std::size_t index = 0; index < recorded.size() && index < today.size(); ++index) {
    for (const Measure& measure : measures) {
      const int before = recorded[index][measure.field];
      const int now = today[index][measure.field];
      if (before == now) continue;
      lines.push_back(fmt::format("{}[{}] {}: recorded {:.3f}, now {:.3f}", list, index,
                                  measure.name, before / measure.units, now / measure.units));
    }
  }
}

Divergence divergence_at(const Recording& recording, int tick, const RoundState& state) {
  if (state.tick < tick) return {tick, {"the round is now over before this tick"}};
  rounds::RoundEncoder encoder;
  encoder.advance(state);
  const protocol::Actors recorded = recorded_actors(recording, tick);
  Divergence divergence{tick};
  add_differences(divergence.differences, "players", player_measures, recorded.players,
                  encoder.actors().players);
  add_differences(divergence.differences, "guards", guard_measures, recorded.guards,
                  encoder.actors().guards);
  return divergence;
}

}  // namespace

Result<std::optional<Divergence>> verify(const Recording& recording,
                                         const std::function<void(double)>& progress) {
  const Result<scenario::Script> script = script_of(recording);
  if (!script) return tl::unexpected(script.error());
  scenario::Playback playback(*script);
  int tick = 0;
  for (const TickBlock& block : recording.blocks) {
    for (std::size_t offset = 0; offset < block.checksums.size();
         offset += TickBlock::checksum_bytes) {
      ++tick;
      if (!playback.advance() ||
          state_checksum(playback.state()) != word_at(block.checksums, offset)) {
        return divergence_at(recording, tick, playback.state());
      }
    }
    if (progress && tick > 0) progress(static_cast<double>(tick) / recording.ticks);
  }
  return std::nullopt;
}

}  // namespace tiptoe::replay
