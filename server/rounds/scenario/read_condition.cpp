#include "server/rounds/scenario/read_condition.hpp"

#include <fmt/format.h>

#include <algorithm>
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

Wanted read_wanted(const config::Field& value, const FieldValue& sample,
                   std::span<const std::string_view> choices) {
  if (std::holds_alternative<bool>(sample)) {
    const bool flag = value.flag().value_or(false);
    return {.flag = flag, .text = flag ? "true" : "false"};
  }
  if (std::holds_alternative<std::string_view>(sample)) {
    const bool is_known = choices.empty() || value.choice(choices);
    const std::string word = is_known ? value.text().value_or("") : "";
    return {.word = word, .text = config::quote(word)};
  }
  return read_range(value, std::holds_alternative<Vec3>(sample));
}

Claim read_claim(const config::Field& value, const Script& script) {
  Result<Probe> probe = find_probe(value.key(), script);
  if (!probe) {
    value.reject_key(probe.error().message);
    return {};
  }
  Wanted wanted = read_wanted(value, probe->sample, probe->choices);
  wanted.wraps = probe->path.ends_with(".yaw_deg") && std::isfinite(wanted.max.x - wanted.min.x);
  return {std::move(*probe), std::move(wanted)};
}

EventClaim::Part read_event_part(const config::Field& value, std::size_t index) {
  const Field<Event>& field = event_fields()[index];
  FieldValue sample = field.read(Event{});
  // What a script emits is of any kind.
  if (field.name == "value" && value.is(JsonKind::flag)) sample = false;
  if (field.name == "value" && !value.is(JsonKind::flag) && !value.is(JsonKind::text)) sample = 0.0;
  return {index, read_wanted(value, sample, field.choices)};
}

EventClaim read_event_claim(const config::Field& value) {
  // A word alone is the event's type.
  if (!value.is(JsonKind::object)) return {{read_event_part(value, 0)}};
  value.required("type");
  EventClaim claim;
  for (const config::Field& member : value.members()) {
    if (const auto index = find_field(event_fields(), member.key())) {
      claim.parts.push_back(read_event_part(member, *index));
    } else {
      member.reject_key(index.error().message);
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
