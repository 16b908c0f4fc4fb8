#include "server/rounds/packets/extras_encoder.hpp"

#include <bit>

#include "protocol/codec.hpp"
#include "server/rounds/packets/enumerations.hpp"

namespace tiptoe::rounds {

void ExtrasEncoder::advance(protocol::Bytes& message, const RoundState& state) {
  const auto takes_change = [](auto& known, const auto& now) {
    const bool changed = known != now;
    if (changed) known = now;
    return changed;
  };
  if (takes_change(stakes_, state.stakes)) append_stakes(message);
  if (takes_change(objectives_, state.objectives)) append_objectives(message);
  if (takes_change(things_, state.things)) append_things(message);
  if (takes_change(devices_, state.devices)) append_devices(message);
  if (takes_change(standings_, state.standings)) append_standings(message);
  if (takes_change(sidebar_, state.sidebar)) protocol::append(message, protocol::Sidebar{sidebar_});
  if (!state.block_changes.empty()) advance_blocks(message, state);
}

void ExtrasEncoder::advance_blocks(protocol::Bytes& message, const RoundState& state) {
  protocol::BlockChanges packet;
  const auto order_of = [](const protocol::ChangedBlock& each) {
    return std::tuple(each.position.x, each.position.y, each.position.z);
  };
  std::vector<protocol::ChangedBlock>& standing = blocks_.changes;
  for (const BlockChange& change : state.block_changes) {
    const protocol::ChangedBlock& sent =
        packet.changes.emplace_back(protocol::ChangedBlock{change.at, change.block});
    auto place = std::ranges::lower_bound(standing, order_of(sent), {}, order_of);
    if (place != standing.end() && place->position == change.at) place = standing.erase(place);
    if (!change.restores) standing.insert(place, sent);
  }
  protocol::append(message, packet);
}

void ExtrasEncoder::append_whole(protocol::Bytes& message) const {
  append_stakes(message);
  append_objectives(message);
  append_things(message);
  append_devices(message);
  append_standings(message);
  if (!sidebar_.empty()) protocol::append(message, protocol::Sidebar{sidebar_});
  if (!blocks_.changes.empty()) protocol::append(message, blocks_);
}

void ExtrasEncoder::append_stakes(protocol::Bytes& message) const {
  if (!stakes_) return;
  protocol::Stakes packet{.lives_left = stakes_->lives_left,
                          .catches = stakes_->catches,
                          .wariness = stakes_->wariness};
  for (const Captive& captive : stakes_->caged)
    packet.caged.push_back({captive.seat, captive.until_tick});
  protocol::append(message, packet);
}

void ExtrasEncoder::append_objectives(protocol::Bytes& message) const {
  if (objectives_.empty()) return;
  protocol::Objectives packet;
  for (const ObjectiveState& objective : objectives_) {
    packet.objectives.push_back(
        {on_wire(objective.status),
         protocol::quantise(objective.progress, protocol::units_per_whole)});
  }
  protocol::append(message, packet);
}

void ExtrasEncoder::append_things(protocol::Bytes& message) const {
  if (things_.empty()) return;
  protocol::Things packet;
  for (const Thing& thing : things_) {
    packet.things.push_back({std::string(thing.model), protocol::point_of(thing.position),
                             on_wire(thing.state), thing.holder,
                             static_cast<int>(std::lround(thing.yaw_deg)), thing.size});
  }
  protocol::append(message, packet);
}

void ExtrasEncoder::append_standings(protocol::Bytes& message) const {
  if (standings_.empty()) return;
  protocol::Standings packet;
  for (const auto& [team, score, speed, won, role, disguise, settled] : standings_)
    packet.standings.push_back({team, score, speed, won, role, disguise, settled});
  protocol::append(message, packet);
}

void ExtrasEncoder::append_devices(protocol::Bytes& message) const {
  if (devices_.empty()) return;
  protocol::DeviceStates packet;
  for (const DeviceState& device : devices_) {
    packet.states.push_back({device.active, device.until_tick});
    for (std::uint64_t seats = device.seats; seats != 0; seats &= seats - 1)
      packet.states.back().seats.push_back(std::countr_zero(seats));
  }
  protocol::append(message, packet);
}

}  // namespace tiptoe::rounds
