#pragma once

#include <span>

#include "minigames/round_state.hpp"
#include "minigames/stage.hpp"
#include "protocol/packets.hpp"

// A game's enumerations travel as the protocol's. A value that is added to one alone stops the
// build.
namespace tiptoe::rounds {

static_assert(outcome_names == protocol::outcome_names);
constexpr auto on_wire(Outcome value) { return static_cast<protocol::Outcome>(value); }

// A script's own events, which come last, are not sent.
static_assert(std::ranges::equal(std::span(event_type_names).first<event_type_names.size() - 1>(),
                                 protocol::event_kind_names));
constexpr auto on_wire(EventType value) { return static_cast<protocol::EventKind>(value); }

static_assert(sight_mode_names == protocol::sight_mode_names);
constexpr auto on_wire(SightMode value) { return static_cast<protocol::SightMode>(value); }

static_assert(sight_rule_names == protocol::sight_rule_names);
constexpr auto on_wire(SightRule value) { return static_cast<protocol::SightRule>(value); }

static_assert(guard_model_names == protocol::guard_model_names);
constexpr auto on_wire(GuardModel value) { return static_cast<protocol::GuardModel>(value); }

static_assert(guard_pose_names == protocol::guard_pose_names);
constexpr auto on_wire(GuardPose value) { return static_cast<protocol::GuardPose>(value); }

static_assert(objective_kind_names == protocol::objective_kind_names);
constexpr auto on_wire(ObjectiveKind value) { return static_cast<protocol::ObjectiveKind>(value); }

static_assert(framing_names == protocol::framing_names);
constexpr auto on_wire(Framing value) { return static_cast<protocol::Framing>(value); }

static_assert(controls_names == protocol::controls_names);
constexpr auto on_wire(Controls value) { return static_cast<protocol::Controls>(value); }

static_assert(block_shape_names == protocol::block_shape_names);
constexpr auto on_wire(BlockShape value) { return static_cast<protocol::BlockShape>(value); }

static_assert(objective_status_names == protocol::objective_status_names);
constexpr auto on_wire(ObjectiveStatus value) {
  return static_cast<protocol::ObjectiveStatus>(value);
}

static_assert(thing_state_names == protocol::thing_state_names);
constexpr auto on_wire(ThingState value) { return static_cast<protocol::ThingState>(value); }

static_assert(device_kind_names == protocol::device_kind_names);
constexpr auto on_wire(DeviceKind value) { return static_cast<protocol::DeviceKind>(value); }

static_assert(int{half::down} == protocol::half::down && int{half::up} == protocol::half::up &&
              int{half::north} == protocol::half::north &&
              int{half::east} == protocol::half::east &&
              int{half::south} == protocol::half::south && int{half::west} == protocol::half::west);
static_assert(Input::move_units == protocol::move_units);

}  // namespace tiptoe::rounds
