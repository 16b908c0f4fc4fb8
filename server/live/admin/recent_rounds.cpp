#include "server/live/admin/recent_rounds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "config/json/one_line.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/storage/store.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::admin {
namespace {

// Its key begins with the time. Its text is the API's, but has the winners' places among the names.
constexpr const char* round_kind = "round";

Json filled_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json round_json(const storage::Note& note) {
  Json round = Json::parse(note.text);
  round["names"] = note.names;
  for (Json& winner : round["winners"]) winner = note.names.at(winner.get<std::size_t>());
  return round;
}

void list_rounds(const Backend& backend, const net::Request& /*request*/, const net::Reply& reply) {
  const std::vector<storage::Note> notes = backend.store.notes().list(round_kind);
  Json listed = Json::array();
  for (auto note = notes.rbegin(); note != notes.rend() && listed.size() < max_recent_rounds;
       ++note)
    listed.push_back(round_json(*note));
  reply(ok({{"rounds", std::move(listed)}}));
}

}  // namespace

void note_round(storage::Notebook& notes, const rooms::RoundReport& report) {
  const std::int64_t now = storage::now_unix_ms();
  Json winners = Json::array();
  for (std::size_t place = 0; place < report.names.size(); ++place) {
    if (std::ranges::count(report.winners, report.names[place]) > 0) winners.push_back(place);
  }
  const std::int64_t time_ms = std::llround(report.seconds * 1000);
  const Json round{{"finished_unix_ms", now},
                   {"room", report.room},
                   {"event", filled_or_null(report.event)},
                   {"game", report.game},
                   {"title", report.title},
                   {"outcome", report.won ? "won" : "lost"},
                   {"cause", filled_or_null(report.cause)},
                   {"time_ms", time_ms},
                   {"score", report.ranks_by_score ? Json(report.score) : Json()},
                   {"catches", report.catches},
                   {"ranked", report.ranked},
                   {"rank", report.rank > 0 ? Json(report.rank) : Json()},
                   {"replay_id", filled_or_null(report.replay_id)},
                   {"winners", std::move(winners)}};
  notes.write({.kind = round_kind,
               .key = fmt::format("{:015}-{}", now, report.room),
               .text = config::one_line(round),
               .names = report.names,
               .unix_ms = now - time_ms});
}

void drop_old_rounds(storage::Notebook& notes, std::int64_t oldest_unix_ms) {
  notes.trim(round_kind, max_recent_rounds, oldest_unix_ms);
}

void add_round_routes(net::Router& router, const Backend& backend) {
  router.add("GET", "/api/admin/rounds", std::bind_front(list_rounds, std::cref(backend)));
}

}  // namespace tiptoe::admin
