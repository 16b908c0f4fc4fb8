#include <charconv>
#include <map>

#include "server/base/log.hpp"
#include "server/live/admin/admin.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::admin {
namespace {

std::optional<int> party_size_of(const net::Request& request) {
  const std::string_view text = request.parameter("party_size");
  if (text.empty()) return 1;
  int size = 0;
  const char* const stop = std::from_chars(text.data(), text.data() + text.size(), size).ptr;
  if (stop != text.data() + text.size()) return std::nullopt;
  return size >= 1 && size <= RoundSetup::max_seats ? std::optional(size) : std::nullopt;
}

Json entries_json(const std::vector<storage::RoundResult>& times) {
  Json entries = Json::array();
  for (const storage::RoundResult& time : times) {
    entries.push_back({{"rank", entries.size() + 1},
                       {"id", time.id},
                       {"names", time.names},
                       {"time_ms", std::max<std::int64_t>(0, time.time_ms)},
                       {"catches", time.catches},
                       {"replay_id", time.replay_id.empty() ? Json() : Json(time.replay_id)},
                       {"finished_unix_ms", time.finished_unix_ms}});
    if (time.time_ms < 0) entries.back()["score"] = -time.time_ms;
  }
  return entries;
}

/// Without the cause, which names a path and is for the operator.
net::Response times_unavailable() {
  return net::error_response(503, "Best times cannot be read just now.", "storage");
}

void show_board(const Control& control, storage::Store& store, const net::Request& request,
                const net::Reply& reply) {
  const auto party_size = party_size_of(request);
  if (!party_size) {
    return reply(bad_request(
        fmt::format("party_size is a whole number from 1 to {}.", RoundSetup::max_seats)));
  }
  storage::BoardKey key{request.rest, std::string(request.parameter("rules_hash")), *party_size};
  if (key.rules_hash.empty()) {
    const auto game = find_game(control, key.game);
    if (!game) return reply(no_such_game(key.game));
    key.rules_hash = game->rules_hash;
  }
  store.board(key, [key, reply](const Result<storage::Board>& board) {
    if (!board) return reply(times_unavailable());
    reply(ok({{"game", key.game},
              {"party_size", key.party_size},
              {"rules_hash", key.rules_hash},
              {"party_sizes", board->party_sizes},
              {"entries", entries_json(board->times)}}));
  });
}

using Games = std::vector<std::shared_ptr<const config::Game>>;

/// Those of a daily game whose last time is over a week older than the game's newest.
void drop_old_days(std::vector<storage::BoardSummary>& boards, const Games& games) {
  constexpr std::int64_t week_ms = std::chrono::milliseconds(std::chrono::weeks(1)).count();
  // The shipped one has old days even after it is withdrawn.
  std::map<std::string, bool> is_daily{{std::string(config::shipped_daily_game), true}};
  for (const auto& game : games) is_daily[game->name] = game->daily;
  std::map<std::string, std::int64_t> newest;
  for (const storage::BoardSummary& board : boards)
    newest[board.key.game] = std::max(newest[board.key.game], board.last_unix_ms);
  std::erase_if(boards, [&](const storage::BoardSummary& board) {
    return is_daily[board.key.game] && board.last_unix_ms < newest[board.key.game] - week_ms;
  });
}

void list_boards(const Backend& backend, const net::Request& request, const net::Reply& reply) {
  backend.store.boards([games = backend.control.games(), all = request.parameter("all") == "1",
                        reply](Result<std::vector<storage::BoardSummary>> boards) {
    if (!boards) return reply(storage_failure(boards.error()));
    if (!all) drop_old_days(*boards, games);
    Json listed = Json::array();
    for (const storage::BoardSummary& board : *boards) {
      const bool is_current = std::ranges::any_of(games, [&](const auto& game) {
        return game->name == board.key.game && game->rules_hash == board.key.rules_hash;
      });
      listed.push_back({{"game", board.key.game},
                        {"rules_hash", board.key.rules_hash},
                        {"party_size", board.key.party_size},
                        {"current_rules", is_current},
                        {"times", board.times},
                        {"last_unix_ms", board.last_unix_ms}});
    }
    reply(ok({{"leaderboards", std::move(listed)}}));
  });
}

void remove_time(storage::Store& store, const net::Request& request, const net::Reply& reply) {
  store.remove_time(request.rest, [reply, id = request.rest](const Result<int>& changed) {
    if (!changed) return reply(storage_failure(changed.error()));
    if (*changed == 0) return reply(not_found({"No leaderboard has the time " + id + "."}));
    log::info("admin: removed the time {} from the leaderboards", id);
    reply(ok({{"changed", *changed}}));
  });
}

}  // namespace

void mount_leaderboards(net::Router& router, Control& control, storage::Store& store) {
  router.add("GET", "/api/leaderboards/*",
             std::bind_front(show_board, std::cref(control), std::ref(store)));
}

void add_leaderboard_routes(net::Router& router, const Backend& backend) {
  storage::Store& store = backend.store;
  router.add("GET", "/api/admin/leaderboards", std::bind_front(list_boards, backend));
  router.add("GET", "/api/admin/leaderboards/*",
             std::bind_front(show_board, std::cref(backend.control), std::ref(store)));
  router.add("DELETE", "/api/admin/times/*", std::bind_front(remove_time, std::ref(store)));
}

}  // namespace tiptoe::admin
