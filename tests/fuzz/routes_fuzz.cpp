// The routes of a whole server in this process, on loopback, called with the admin token.
//
// An input is a method, a space, a target, a line break and a body. Each @ in it stands for the
// code of a room that has a player, and each $ for that of an event.

#include "server/live/archive/replay_id.hpp"
#include "target.hpp"
#include "tests/kit/live_server.hpp"

namespace tiptoe::fuzz {
namespace {

constexpr std::string_view token_header = "Authorization: Bearer the-token-of-the-fuzzer\r\n";

const test::LiveServer& live() {
  static const test::LiveServer server(R"({"admin": {"token": "the-token-of-the-fuzzer"},
    "log": {"level": "error"}, "limits": {"rooms": 30, "silence_seconds": 3600, "tick_load": 1},
    "rooms": {"default_game": "yard", "held_seat_seconds": 0, "first_player_seconds": 0.5}})");
  return server;
}

std::string occupied_room() {
  static std::unique_ptr<load::GameClient> resident;
  static std::string code;
  if (resident) resident->receive();
  while (!resident || resident->ended() || !resident->view().welcome) {
    resident = live().join("game=yard");
    code = resident->view().room.code;
  }
  return code;
}

/// Its predecessor is deleted, since only so many are kept.
std::string fresh_event() {
  static std::string code;
  std::ignore = load::fetch(live().url, "DELETE", "/api/admin/events/" + code, "", token_header);
  const auto reply = load::fetch(live().url, "POST", "/api/admin/events", "{}", token_header);
  code = nlohmann::json::parse(reply.value().body).value("code", "");
  return code;
}

std::string with_codes(std::string_view input) {
  std::string text;
  const std::string event = input.find('$') == std::string_view::npos ? "" : fresh_event();
  for (const char letter : input)
    text += letter == '@' ? occupied_room() : letter == '$' ? event : std::string(1, letter);
  return text;
}

std::pair<std::string_view, std::string_view> split_at(std::string_view text, char mark) {
  const std::size_t at = std::min(text.find(mark), text.size());
  return {text.substr(0, at), text.substr(std::min(at + 1, text.size()))};
}

}  // namespace

std::vector<std::string> seeds() {
  return {"GET /?room=@",
          "HEAD /admin",
          "GET /metrics",
          "GET /readyz",
          "GET /ws?room=@&name=Zo%C3%AB%E2%80%8B+a&token=00&spectate=1&version=1",
          "GET /ws?game=vault",
          "GET /api/games",
          "POST /api/rooms\n{\"game\": \"vault\", \"public\": true}",
          "POST /api/match\n{\"game\": \"yard\"}",
          "POST /api/rooms\n{\"seed\": 7}",
          "GET /api/rooms/@",
          "GET /api/site?pass=00",
          "GET /api/site/logo",
          "GET /api/sounds/ab",
          "GET /languages/fr.json",
          "POST /api/access\n{\"passphrase\": \"caf\\u00e9\"}",
          "GET /api/admin/pass",
          "GET /event.html?id=$",
          "GET /api/events/$",
          "POST /api/events/$\n{\"browser\": \"0123456789abcdef0123456789abcdef\"}",
          "GET /api/admin/events",
          "POST /api/admin/events\n{\"title\": \"=1\", \"seats\": 2, \"seed\": 7}",
          "GET /api/admin/events/$.csv",
          "PATCH /api/admin/events/$\n{\"phase\": \"running\"}",
          "DELETE /api/admin/events/$",
          "GET /api/replays/" + replay::new_replay_id("A"),
          "GET /api/leaderboards/yard?party_size=2&rules_hash=ab",
          "GET /api/admin/status",
          "GET /api/admin/history",
          "GET /api/admin/cluster",
          "GET /api/admin/rooms?search=ya",
          "GET /api/admin/rooms/@",
          "DELETE /api/admin/rooms/@",
          "GET /api/admin/maps/ab",
          "POST /api/admin/kick\n{\"room\": \"@\", \"member\": 2}",
          "POST /api/admin/announce\n{\"room\": \"@\", \"text\": \"caf\\u00e9\"}",
          "GET /api/admin/games",
          "GET /api/admin/games/yard",
          "PATCH /api/admin/games/yard\n{\"sight\": {\"range\": 80, \"mode\": \"falloff\"}}",
          "GET /api/admin/leaderboards",
          "DELETE /api/admin/times/1",
          "POST /api/admin/remove-name\n{\"name\": [[\"a\"]]}"};
}

void run(std::string_view input) {
  const std::string text = with_codes(input);
  const auto [line, body] = split_at(text, '\n');
  const auto [method, target] = split_at(line, ' ');
  if (target.starts_with("/ws?")) {
    std::ignore = load::open_game_socket(live().url, target.substr(4));
    return;
  }
  // The server skips a line break before a method, and the client would not know a HEAD behind it.
  if (method.starts_with('\r')) return;
  Result<load::Fetched> reply = load::fetch(live().url, method, target, body, token_header);
  require(reply && reply->status != 500);
  const bool is_json = reply->headers["content-type"] == "application/json";
  require(!is_json || reply->body.empty() || nlohmann::json::accept(reply->body));
}

}  // namespace tiptoe::fuzz
