#include "server/live/events/ledger.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::events {
namespace {

using Json = nlohmann::ordered_json;

// An event's key is its code, and the others' is CODE/ROOM. One with no text has been removed.
constexpr const char* event_kind = "event";
constexpr const char* best_kind = "event_best";
constexpr const char* presence_kind = "event_room";
constexpr int note_format = 1;

std::int64_t expiry_of(const Event& event) {
  return event.opened_unix_ms + std::chrono::milliseconds(std::chrono::days(90)).count();
}

std::string text_of(Json members) {
  members["format"] = note_format;
  return config::one_line(members);
}

/// Nothing for a note that is removed, damaged or of a later format.
template <class Value>
std::optional<Value> read_note(const storage::Note& note,
                               Value (*read)(const storage::Note&, const Json&)) {
  if (note.text.empty()) return std::nullopt;
  try {
    const Json json = Json::parse(note.text);
    if (json.at("format") != note_format) return std::nullopt;
    return read(note, json);
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

Event event_in(const storage::Note& note, const Json& json) {
  return {.code = note.key,
          .title = json.at("title"),
          .game = json.at("game"),
          .game_title = json.at("game_title"),
          .seed = json.at("seed"),
          .seats = json.at("seats"),
          .phase = std::min(json.at("phase").get<Phase>(), Phase::over),
          .opened_unix_ms = note.unix_ms};
}

Team team_in(const storage::Note& note, const Json& json) {
  Run best{.won = json.at("won"),
           .time_ms = json.at("time_ms"),
           .catches = json.at("catches"),
           .replay_id = json.at("replay_id"),
           .names = note.names,
           .winners = json.at("winners")};
  if (json.contains("score")) best.score = json["score"].get<std::int64_t>();
  std::erase_if(best.winners, [&](std::size_t place) { return place >= best.names.size(); });
  return {.rounds = json.at("rounds"), .best = std::move(best)};
}

Presence presence_in(const storage::Note& note, const Json& json) {
  return {note.names, json.at("playing"), json.at("done"), json.at("of")};
}

Run run_of(const rooms::RoundReport& report) {
  Run run{.won = report.won && !report.winners.empty(),
          .time_ms = std::llround(report.seconds * 1000),
          .catches = report.catches,
          .replay_id = report.replay_id,
          .names = report.names};
  if (report.ranks_by_score) run.score = report.score;
  for (std::size_t place = 0; place < run.names.size(); ++place) {
    if (std::ranges::count(report.winners, run.names[place]) > 0) run.winners.push_back(place);
  }
  return run;
}

/// Those with a win come first, and then those who are furthest in their round.
void rank_teams(std::vector<Team>& teams) {
  std::ranges::sort(teams, {}, [](const Team& team) {
    const Run none;
    const auto order = (team.best ? *team.best : none).order();
    const int progress = team.best && team.best->won ? 0 : team.now.objectives_done;
    return std::tuple(order, -progress, std::string_view(team.room));
  });
  std::optional<decltype(Run().order())> before;
  int rank = 0;
  for (int place = 0; Team & team : teams) {
    if (!team.best || !team.best->won) break;
    ++place;
    if (std::exchange(before, team.best->order()) != team.best->order()) rank = place;
    team.rank = rank;
  }
}

}  // namespace

void Ledger::write(const Event& event) {
  notes_.write({.kind = event_kind,
                .key = event.code,
                .text = text_of({{"title", event.title},
                                 {"game", event.game},
                                 {"game_title", event.game_title},
                                 {"seed", event.seed},
                                 {"seats", event.seats},
                                 {"phase", event.phase}}),
                .unix_ms = event.opened_unix_ms,
                .expires_unix_ms = expiry_of(event)});
}

std::optional<Event> Ledger::find(const std::string& code) const {
  const auto note = notes_.find(event_kind, code);
  return note ? read_note(*note, event_in) : std::nullopt;
}

std::vector<Event> Ledger::list() const {
  std::vector<Event> events;
  for (const storage::Note& note : notes_.list(event_kind)) {
    if (auto event = read_note(note, event_in)) events.push_back(std::move(*event));
  }
  std::ranges::sort(events, std::greater(), &Event::opened_unix_ms);
  return events;
}

void Ledger::remove(const Event& event) {
  for (const char* kind : {event_kind, best_kind}) {
    for (const storage::Note& note : notes_.list(kind, event.code))
      notes_.write({.kind = kind, .key = note.key, .expires_unix_ms = expiry_of(event)});
  }
}

void Ledger::drop_older(std::int64_t unix_ms) {
  for (const Event& event : list()) {
    if (event.opened_unix_ms < unix_ms) remove(event);
  }
}

void Ledger::add_round(const rooms::RoundReport& report) {
  if (report.event.empty() || report.names.empty()) return;
  const std::optional<Event> event = find(report.event);
  if (!event || event->phase != Phase::running) return;

  const std::string key = event->code + "/" + report.room;
  const storage::Note earlier = notes_.find(best_kind, key).value_or(storage::Note{});
  const Team team = read_note(earlier, team_in).value_or(Team{});
  const Run run = run_of(report);
  const bool stands = team.best && team.best->won && team.best->order() <= run.order();
  const Run& best = stands ? *team.best : run;
  Json members{{"rounds", team.rounds + 1},   {"won", best.won},
               {"time_ms", best.time_ms},     {"catches", best.catches},
               {"replay_id", best.replay_id}, {"winners", best.winners}};
  if (best.score) members["score"] = *best.score;
  notes_.write({.kind = best_kind,
                .key = key,
                .text = text_of(std::move(members)),
                .names = best.names,
                .unix_ms = stands ? earlier.unix_ms : storage::now_unix_ms() - run.time_ms,
                .expires_unix_ms = expiry_of(*event)});
}

void Ledger::write_presence(const std::string& code, const std::string& room,
                            const Presence& presence, std::int64_t room_opened_unix_ms) {
  notes_.write({.kind = presence_kind,
                .key = code + "/" + room,
                .text = text_of({{"playing", presence.is_playing},
                                 {"done", presence.objectives_done},
                                 {"of", presence.objectives}}),
                .names = presence.names,
                .unix_ms = room_opened_unix_ms,
                .expires_unix_ms = storage::now_unix_ms() + presence_ms});
}

std::vector<Team> Ledger::standings(const Event& event) const {
  const std::string prefix = event.code + "/";
  std::map<std::string, Team> by_key;
  for (const storage::Note& note : notes_.list(best_kind, prefix)) {
    if (auto team = read_note(note, team_in)) by_key[note.key] = std::move(*team);
  }
  for (const storage::Note& note : notes_.list(presence_kind, prefix)) {
    if (event.phase == Phase::over || note.names.empty()) continue;
    if (auto presence = read_note(note, presence_in)) by_key[note.key].now = std::move(*presence);
  }
  std::vector<Team> teams;
  for (auto& [key, team] : by_key) {
    team.room = key.substr(prefix.size());
    teams.push_back(std::move(team));
  }
  rank_teams(teams);
  return teams;
}

std::uint64_t Ledger::version() const {
  return notes_.version(event_kind) + notes_.version(best_kind) + notes_.version(presence_kind);
}

}  // namespace tiptoe::events
