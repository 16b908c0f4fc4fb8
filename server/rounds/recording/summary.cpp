#include "server/rounds/recording/summary.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/json_text.hpp"

namespace tiptoe::replay {
namespace {

using config::quote;

std::string_view ending_word(const Recording& recording) {
  if (!recording.ending) return recording.damage.empty() ? "cut_short" : "damaged";
  const auto outcome = static_cast<Outcome>(recording.ending->outcome);
  if (outcome == Outcome::playing) return "unfinished";
  return outcome == Outcome::won ? "won" : "lost";
}

std::string clock_text(int ticks, int tick_rate) {
  const std::int64_t tenths = std::int64_t{ticks} * 10 / tick_rate;
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string_view type_word(const RecordedEvent& event) {
  return event_type_names[static_cast<std::size_t>(event.type)];
}

}  // namespace

std::vector<std::string> names_at(const Recording& recording, int tick) {
  std::vector<std::string> names(recording.header.seats);
  for (const TickBlock& block : recording.blocks) {
    for (const SeatName& named : block.names) {
      if (named.tick <= static_cast<std::uint32_t>(tick)) names[named.seat] = named.name;
    }
  }
  return names;
}

std::string shortfall_of(const Recording& recording) {
  if (!recording.damage.empty()) {
    return fmt::format("{}, so it stops after tick {}", recording.damage, recording.ticks);
  }
  return recording.ending ? "" : fmt::format("it is cut short after tick {}", recording.ticks);
}

std::string summary_text(const Recording& recording, std::span<const RecordedEvent> events) {
  const Header& header = recording.header;
  std::string text;
  const auto add_line = [&](std::string_view label, const std::string& value) {
    text += fmt::format("{:<10}{}\n", label, value);
  };
  add_line("game", fmt::format("{}, of type {}", quote(header.game), quote(header.type)));
  if (!header.id.empty()) add_line("id", quote(header.id));
  if (header.started_unix_ms != 0) {
    add_line("started",
             fmt::format("{:%Y-%m-%d %H:%M:%S} UTC", fmt::gmtime(header.started_unix_ms / 1000)));
  }
  add_line("length", fmt::format("{} ({} ticks at {} a second)",
                                 clock_text(recording.ticks, header.tick_rate), recording.ticks,
                                 header.tick_rate));
  add_line("outcome", std::string(ending_word(recording)));
  add_line("seed", std::to_string(header.seed));
  add_line("map", quote(header.map_hash));
  add_line("made by", "Tiptoe " + quote(header.program_version));
  for (const TickBlock& block : recording.blocks) {
    for (const SeatName& named : block.names) {
      add_line(fmt::format("player {}", named.seat),
               fmt::format("{} from tick {}", quote(named.name), named.tick));
    }
  }
  for (const RecordedEvent& event : events) {
    if (event.type == EventType::noise) continue;
    add_line(clock_text(event.tick, header.tick_rate),
             fmt::format("tick {}: {}{}", event.tick, type_word(event),
                         event.player == nobody ? "" : fmt::format(", player {}", event.player)));
  }
  return text;
}

std::string summary_json(const Recording& recording, std::span<const RecordedEvent> events) {
  std::vector<std::string> players;
  for (const TickBlock& block : recording.blocks) {
    for (const SeatName& named : block.names) {
      players.push_back(fmt::format(R"({{"player":{},"name":{},"from_tick":{}}})", named.seat,
                                    quote(named.name), named.tick));
    }
  }
  std::vector<std::string> listed;
  listed.reserve(events.size());
  for (const RecordedEvent& event : events) {
    listed.push_back(fmt::format(
        R"({{"tick":{},"type":"{}","player":{},"cause":{},"position":{}}})", event.tick,
        type_word(event), event.player == nobody ? "null" : std::to_string(event.player),
        event.cause.empty() ? "null" : quote(event.cause), scenario::exact_text(event.position)));
  }
  const Header& header = recording.header;
  return fmt::format(
      R"({{"id":{},"game":{},"type":{},"program_version":{},"started_unix_ms":{},"seed":{},)"
      R"("map_hash":{},"rules_hash":{},"tick_rate":{},"ticks":{},"outcome":"{}","players":[{}],)"
      R"("events":[{}]}})"
      "\n",
      header.id.empty() ? "null" : quote(header.id), quote(header.game), quote(header.type),
      quote(header.program_version),
      header.started_unix_ms == 0 ? "null" : std::to_string(header.started_unix_ms), header.seed,
      quote(header.map_hash), quote(header.rules_hash), header.tick_rate, recording.ticks,
      ending_word(recording), fmt::join(players, ","), fmt::join(listed, ","));
}

}  // namespace tiptoe::replay
