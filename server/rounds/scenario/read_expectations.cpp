#include "server/rounds/scenario/read_expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/read_condition.hpp"

namespace tiptoe::scenario {
namespace {

constexpr std::size_t max_expectations = 100'000;

// In the order of Expectation::When.
constexpr auto when_keys = std::to_array<std::string_view>(
    {"at_tick", "first_on_tick", "always", "never", "sometime", "at_end"});

int read_expected_tick(const config::Field& value, int least, int otherwise) {
  return static_cast<int>(value.integer(least, Script::max_ticks).value_or(otherwise));
}

void read_tick_or_pair(const config::Field& value, Expectation& expectation) {
  const std::vector<config::Field> ends = value.children();
  const bool is_pair = expectation.when == Expectation::When::first_on_tick &&
                       value.is(config::JsonKind::list) && ends.size() == 2;
  expectation.from_tick = read_expected_tick(is_pair ? ends[0] : value, 1, 1);
  expectation.to_tick =
      is_pair ? read_expected_tick(ends[1], expectation.from_tick, 1) : expectation.from_tick;
}

Expectation read_expectation(const config::Field& entry, const Script& script) {
  const auto key = std::ranges::find_if(when_keys, [&](auto name) { return bool(entry[name]); });
  if (key == when_keys.end()) {
    std::vector<std::string_view> keys(when_keys.begin(), when_keys.end());
    keys.insert(keys.end(), {"that", "from_tick", "to_tick"});
    if (entry.expect_object(keys)) entry.reject("say when, with " + config::list_of(when_keys));
    return {};
  }
  Expectation expectation{.when = static_cast<Expectation::When>(key - when_keys.begin())};
  config::Field condition = entry[*key];
  if (key->ends_with("_tick")) {
    entry.expect_object({*key, "that"});
    read_tick_or_pair(entry[*key], expectation);
    condition = entry.required("that");
  } else if (expectation.when == Expectation::When::at_end) {
    entry.expect_object({*key});
  } else {
    entry.expect_object({*key, "from_tick", "to_tick"});
    expectation.from_tick = read_expected_tick(entry["from_tick"], 1, 1);
    expectation.to_tick =
        read_expected_tick(entry["to_tick"], expectation.from_tick, Expectation::no_last_tick);
  }
  expectation.condition = read_condition(condition, script);
  return expectation;
}

/// Gives what `Document::place_of` does for rising offsets, without starting over for each.
class PlaceCounter {
 public:
  explicit PlaceCounter(const config::Document& document) : document_(document) {}

  std::string place_of(std::size_t offset) {
    const std::string& text = document_.text();
    for (; at_ < offset; ++at_) {
      if (text[at_] == '\n' || (text[at_] == '\r' && text[at_ + 1] != '\n')) {
        ++line_;
        column_ = 1;
      } else if (const bool continues_character = (text[at_] & 0xc0) == 0x80;
                 !continues_character) {
        ++column_;
      }
    }
    return fmt::format("{}:{}:{}", document_.name(), line_, column_);
  }

 private:
  const config::Document& document_;
  std::size_t at_ = 0;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace

std::vector<Expectation> read_expectations(const config::Field& list, const Script& script) {
  std::vector<Expectation> expectations;
  PlaceCounter places(list.document());
  for (const config::Field& entry : list.items(max_expectations)) {
    expectations.push_back(read_expectation(entry, script));
    expectations.back().place = fmt::format(
        "{}: expect[{}]", places.place_of(entry.node().source.begin), expectations.size() - 1);
  }
  return expectations;
}

}  // namespace tiptoe::scenario
