#include "server/rounds/scenario/fields.hpp"

#include <type_traits>

#include "server/rounds/scenario/json_text.hpp"

namespace tiptoe::scenario {
namespace {

template <class Owner, auto Member>
FieldValue member_value(const Owner& owner) {
  if constexpr (std::is_same_v<decltype(owner.*Member), const int&>) {
    return static_cast<double>(owner.*Member);
  } else {
    return owner.*Member;
  }
}

template <class Owner, auto Member, const auto& Names>
FieldValue member_name(const Owner& owner) {
  return Names[static_cast<std::size_t>(owner.*Member)];
}

template <class Owner>
FieldValue yaw_value(const Owner& owner) {
  return reportable_yaw(owner.yaw_deg);
}

bool has_stakes(const RoundState& state) { return state.stakes.has_value(); }

template <auto Member>
FieldValue stakes_value(const RoundState& state) {
  return state.stakes ? static_cast<double>(*state.stakes.*Member) : 0.0;
}

FieldValue caged_count(const RoundState& state) {
  return state.stakes ? static_cast<double>(state.stakes->caged.size()) : 0.0;
}

bool is_emitted(const Event& event) { return event.type == EventType::script; }
bool is_built_in(const Event& event) { return !is_emitted(event); }
bool has_value(const Event& event) { return !std::holds_alternative<std::monostate>(event.value); }

FieldValue emitted_value(const Event& event) {
  if (const auto* flag = std::get_if<bool>(&event.value)) return *flag;
  if (const auto* number = std::get_if<double>(&event.value)) return *number;
  const auto* text = std::get_if<std::string>(&event.value);
  return text != nullptr ? std::string_view(*text) : std::string_view();
}

bool has_devices(const RoundState& state) { return !state.devices.empty(); }

FieldValue active_count(const RoundState& state) {
  return static_cast<double>(std::ranges::count(state.devices, true, &DeviceState::active));
}

}  // namespace

std::span<const Field<RoundState>> round_fields() {
  using Round = RoundState;
  static constexpr auto fields = std::to_array<Field<Round>>({
      {"tick", member_value<Round, &Round::tick>},
      {"outcome", member_name<Round, &Round::outcome, outcome_names>, outcome_names},
      {"objectives_done", member_value<Round, &Round::objectives_done>},
      {"objective_progress", member_value<Round, &Round::objective_progress>},
      {"stakes.lives_left", stakes_value<&Stakes::lives_left>, {}, has_stakes},
      {"stakes.price_seconds", stakes_value<&Stakes::price_seconds>, {}, has_stakes},
      {"stakes.wariness", stakes_value<&Stakes::wariness>, {}, has_stakes},
      {"stakes.caged", caged_count, {}, has_stakes},
      {"active_devices", active_count, {}, has_devices},
  });
  return fields;
}

std::span<const Field<GuardState>> guard_fields() {
  using Guard = GuardState;
  static constexpr auto fields = std::to_array<Field<Guard>>({
      {"position", member_value<Guard, &Guard::position>},
      {"yaw_deg", yaw_value<Guard>},
      {"state", member_value<Guard, &Guard::state>},
      {"noise_count", member_value<Guard, &Guard::noise_count>},
      {"pose", member_name<Guard, &Guard::pose, guard_pose_names>, guard_pose_names},
  });
  return fields;
}

std::span<const Field<ReportedPlayer>> player_fields() {
  using Player = ReportedPlayer;
  static constexpr auto fields = std::to_array<Field<Player>>({
      {"position", [](const Player& player) -> FieldValue { return player.body.position; }},
      {"seen", [](const Player& player) -> FieldValue { return player.sight.seen(); }},
      {"weight", [](const Player& player) -> FieldValue { return player.sight.weight; }},
      {"meter", member_value<Player, &Player::meter>},
      {"camera.position",
       [](const Player& player) -> FieldValue { return player.camera.position; }},
      {"camera.facing", [](const Player& player) -> FieldValue { return player.camera.facing; }},
      {"present", member_value<Player, &Player::present>},
      {"out", member_value<Player, &Player::out>},
      {"yaw_deg", yaw_value<Player>},
      {"catches", member_value<Player, &Player::catches>},
      {"rule",
       [](const Player& player) {
         return member_name<SightVerdict, &SightVerdict::rule, sight_rule_names>(player.sight);
       },
       sight_rule_names},
      {"role",
       [](const Player& player) -> FieldValue { return player.role.value_or(""); },
       {},
       [](const Player& player) { return player.role.has_value(); }},
  });
  return fields;
}

std::span<const Field<ReportedObjective>> objective_fields() {
  static constexpr auto fields = std::to_array<Field<ReportedObjective>>({
      {"position", member_value<ReportedObjective, &ReportedObjective::position>},
      {"done", member_value<ReportedObjective, &ReportedObjective::done>},
  });
  return fields;
}

std::span<const Field<Event>> event_fields() {
  static constexpr auto fields = std::to_array<Field<Event>>({
      {"type", member_name<Event, &Event::type, event_type_names>, event_type_names},
      {"player", member_value<Event, &Event::player>},
      {"guard", member_value<Event, &Event::guard>},
      {"objective", member_value<Event, &Event::objective>},
      {"cause", member_value<Event, &Event::cause>},
      {"position", member_value<Event, &Event::position>, {}, is_built_in},
      {"name",
       [](const Event& event) -> FieldValue { return std::string_view(event.name); },
       {},
       is_emitted},
      {"value", emitted_value, {}, has_value},
  });
  return fields;
}

ReportedPlayer reported_player(const RoundState& state, const Stage& stage, std::size_t seat) {
  const bool present = state.players[seat].present;
  ReportedPlayer player{present ? state.players[seat] : PlayerState{}};
  if (stage.roles.empty()) return player;
  player.role.emplace();
  if (present) player.role = stage.roles[state.role_of(static_cast<int>(seat))].name;
  return player;
}

ReportedObjective reported_objective(const RoundState& state, const Stage& stage,
                                     std::size_t index) {
  const bool done = state.objectives.empty()
                        ? static_cast<int>(index) < state.objectives_done
                        : state.objectives[index].status == ObjectiveStatus::done;
  return {stage.objectives[index].position, done};
}

void append_value(std::string& text, const FieldValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) {
    text += *flag ? "true" : "false";
  } else if (const auto* number = std::get_if<double>(&value)) {
    append_rounded(text, *number);
  } else if (const auto* point = std::get_if<Vec3>(&value)) {
    append_rounded(text, *point);
  } else {
    text += config::quote(std::get<std::string_view>(value));
  }
}

}  // namespace tiptoe::scenario
