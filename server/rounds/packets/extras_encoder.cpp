#include "server/rounds/packets/extras_encoder.hpp"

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
}

void ExtrasEncoder::append_whole(protocol::Bytes& message) const {
  append_stakes(message);
  append_objectives(message);
  append_things(message);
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
                             on_wire(thing.state), thing.holder});
  }
  protocol::append(message, packet);
}

}  // namespace tiptoe::rounds
