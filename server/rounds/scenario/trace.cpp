#include "server/rounds/scenario/trace.hpp"

#include "config/json/wording.hpp"
#include "server/rounds/scenario/fields.hpp"

namespace tiptoe::scenario {
namespace {

void append_separator(std::string& text) {
  if (text.back() != '{' && text.back() != '[') text += ',';
}

void append_key(std::string& text, std::string_view key) {
  append_separator(text);
  text += '"';
  text += key;
  text += "\":";
}

template <class Owner>
void append_members(std::string& text, std::span<const Field<Owner>> fields, const Owner& owner) {
  std::string_view open_group;
  for (const Field<Owner>& field : fields) {
    if (field.is_traced != nullptr && !field.is_traced(owner)) continue;
    const std::size_t dot = field.name.find('.');
    const std::string_view group = field.name.substr(0, dot == std::string_view::npos ? 0 : dot);
    if (group != open_group && !open_group.empty()) text += '}';
    if (group != open_group && !group.empty()) {
      append_key(text, group);
      text += '{';
    }
    open_group = group;
    append_key(text, group.empty() ? field.name : field.name.substr(dot + 1));
    append_value(text, field.read(owner));
  }
  if (!open_group.empty()) text += '}';
}

template <class Owner>
void append_object(std::string& text, std::span<const Field<Owner>> fields, const Owner& owner) {
  append_separator(text);
  text += '{';
  append_members(text, fields, owner);
  text += '}';
}

bool is_unset(const FieldValue& value) {
  return value == FieldValue(double{nobody}) || value == FieldValue(std::string_view());
}

}  // namespace

void append_events(std::string& text, const std::vector<Event>& events) {
  text += '[';
  for (const Event& event : events) {
    append_separator(text);
    text += '{';
    for (const Field<Event>& field : event_fields()) {
      const FieldValue value = field.read(event);
      if (field.is_traced != nullptr ? !field.is_traced(event) : is_unset(value)) continue;
      append_key(text, field.name);
      // A script's own number is given in full.
      if (const auto* number = field.name == "value" ? std::get_if<double>(&value) : nullptr) {
        text += config::number_text(*number);
      } else {
        append_value(text, value);
      }
    }
    text += '}';
  }
  text += ']';
}

void append_trace_line(std::string& text, const RoundState& state, const Stage& stage) {
  text += '{';
  append_members(text, round_fields(), state);
  text += ",\"guards\":[";
  for (const GuardState& guard : state.guards) append_object(text, guard_fields(), guard);
  text += "],\"players\":[";
  for (std::size_t seat = 0; seat < state.players.size(); ++seat) {
    append_object(text, player_fields(), reported_player(state, stage, seat));
  }
  text += "],\"objectives\":[";
  for (std::size_t index = 0; index < stage.objectives.size(); ++index) {
    append_object(text, objective_fields(), reported_objective(state, stage, index));
  }
  text += "],\"events\":";
  append_events(text, state.events);
  text += "}\n";
}

}  // namespace tiptoe::scenario
