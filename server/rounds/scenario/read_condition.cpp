#include "server/rounds/scenario/read_condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <glm/vector_relational.hpp>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/json_text.hpp"

namespace tiptoe::scenario {
namespace {

using config::JsonKind;

// A number copied from a trace to four decimals still matches.
constexpr double usual_tolerance = 1e-4;
constexpr double largest_measure = 1e9;

std::optional<Vec3> read_measure(const config::Field& value, bool is_point) {
  if (is_point) return value.point();
  const auto number = value.number(-largest_measure, largest_measure);
  return number ? std::optional(Vec3(*number)) : std::nullopt;
}

Wanted read_range(const config::Field& value, bool is_point) {
  const auto text = [&](Vec3 point) { return is_point ? exact_text(point) : exact_text(point.x); };
  if (!value.is(JsonKind::object)) {
    const Vec3 exact = read_measure(value, is_point).value_or(Vec3{});
    return {.min = exact - usual_tolerance, .max = exact + usual_tolerance, .text = text(exact)};
  }
  if (value["about"] || value["within"]) {
    value.expect_object({"about", "within"});
    const Vec3 middle = read_measure(value.required("about"), is_point).value_or(Vec3{});
    const double margin = value.required("within").number(0, largest_measure).value_or(0);
    return {.min = middle - margin,
            .max = middle + margin,
            .text = fmt::format("within {} of {}", margin, text(middle))};
  }
  value.expect_object({"min", "max"});
  const auto min = read_measure(value["min"], is_point);
  const auto max = read_measure(value["max"], is_point);
  Wanted wanted{.min = min.value_or(Vec3(-HUGE_VAL)), .max = max.value_or(Vec3(HUGE_VAL))};
  if (!value["min"] && !value["max"]) value.reject(R"(give "min", "max", or "about" and "within")");
  if (glm::any(glm::greaterThan(wanted.min, wanted.max))) value.reject(R"("min" is above "max")");
  if (min) wanted.text = "at least " + text(*min) + (max ? " and " : "");
  if (max) wanted.text += "at most " + text(*max);
  return wanted;
}

template <class Owner>
Wanted read_wanted(const config::Field& value, Field<Owner> field) {
  FieldValue sample = field.read(Owner{});
  // What a script emits is of any kind.
  if (field.name == "value" && value.is(JsonKind::flag)) sample = false;
  if (field.name == "value" && !value.is(JsonKind::flag) && !value.is(JsonKind::text)) sample = 0.0;
  if (std::holds_alternative<bool>(sample)) {
    const bool flag = value.flag().value_or(false);
    return {.flag = flag, .text = flag ? "true" : "false"};
  }
  if (std::holds_alternative<std::string_view>(sample)) {
    const bool is_known = field.choices.empty() || value.choice(field.choices);
    const std::string word = is_known ? value.text().value_or("") : "";
    return {.word = word, .text = config::quote(word)};
  }
  Wanted wanted = read_range(value, std::holds_alternative<Vec3>(sample));
  wanted.wraps = field.name == "yaw_deg" && std::isfinite(wanted.max.x - wanted.min.x);
  return wanted;
}

template <class Owner>
std::optional<std::size_t> find_field(const config::Field& value, std::string_view name,
                                      std::span<const Field<Owner>> fields,
                                      std::vector<std::string_view> other_names = {}) {
  const auto found = std::ranges::find(fields, name, &Field<Owner>::name);
  if (found != fields.end()) return found - fields.begin();
  for (const Field<Owner>& field : fields) other_names.push_back(field.name);
  value.reject_key(
      fmt::format("unknown name {}; {}", config::quote(name), config::suggest(name, other_names)));
  return std::nullopt;
}

struct IndexedPath {
  std::size_t index = 0;
  std::string_view name;
};

/// Takes "players[2].seen" apart.
std::optional<IndexedPath> split_path(std::string_view path, std::string_view list) {
  if (!path.starts_with(list) || !path.substr(list.size()).starts_with('[')) return std::nullopt;
  IndexedPath parts;
  const char* end = path.data() + path.size();
  const auto parsed = std::from_chars(path.data() + list.size() + 1, end, parts.index);
  const std::string_view rest(parsed.ptr, end);
  if (parsed.ec != std::errc{} || !rest.starts_with("].")) return std::nullopt;
  parts.name = rest.substr(2);
  return parts;
}

template <class Owner>
Claim read_indexed_claim(const config::Field& value, Claim::Subject subject, IndexedPath path,
                         std::size_t count, std::span<const Field<Owner>> fields,
                         std::span<const std::string_view> states = {}) {
  if (path.index >= count) {
    value.reject_key(fmt::format("there is no such {}: the round has {}, counted from 0",
                                 subject == Claim::Subject::guard ? "guard" : "player", count));
  }
  const auto index = find_field(value, path.name, fields);
  if (!index) return {};
  Field<Owner> field = fields[*index];
  if (field.name == "state") field.choices = states;
  return {subject, path.index, *index, std::string(value.key()), read_wanted(value, field)};
}

Claim read_claim(const config::Field& value, const Script& script) {
  if (const auto path = split_path(value.key(), "guards")) {
    return read_indexed_claim(value, Claim::Subject::guard, *path, script.game.map->guards.size(),
                              guard_fields(), script.game.type->guard_states);
  }
  if (const auto path = split_path(value.key(), "players")) {
    return read_indexed_claim(value, Claim::Subject::player, *path, script.seats.size(),
                              player_fields());
  }
  const auto index = find_field(value, value.key(), round_fields(),
                                {"event", "players[0].seen", "guards[0].state"});
  if (!index) return {};
  return {Claim::Subject::round, 0, *index, std::string(value.key()),
          read_wanted(value, round_fields()[*index])};
}

EventClaim read_event_claim(const config::Field& value) {
  // A word alone is the event's type.
  if (!value.is(JsonKind::object)) return {{{0, read_wanted(value, event_fields().front())}}};
  value.required("type");
  EventClaim claim;
  for (const config::Field& member : value.members()) {
    if (const auto index = find_field(member, member.key(), event_fields())) {
      claim.parts.push_back({*index, read_wanted(member, event_fields()[*index])});
    }
  }
  return claim;
}

}  // namespace

Condition read_condition(const config::Field& object, const Script& script) {
  if (object.is(JsonKind::object) && object.children().empty()) {
    object.reject(R"(it says nothing; write a path and a value, such as "players[0].seen": true)");
  }
  Condition condition;
  for (const config::Field& member : object.members()) {
    if (member.key() == "event") {
      condition.event = read_event_claim(member);
    } else {
      condition.claims.push_back(read_claim(member, script));
    }
  }
  return condition;
}

}  // namespace tiptoe::scenario
