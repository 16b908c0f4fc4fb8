#include "server/live/serve/game_routes.hpp"

#include <nlohmann/json.hpp>

#include "config/game/catalog.hpp"
#include "config/game/looks.hpp"
#include "config/json/one_line.hpp"
#include "server/base/log.hpp"
#include "server/live/serve/link_preview.hpp"
#include "server/net/upgrade.hpp"
#include "server/net/websocket.hpp"

namespace tiptoe::serve {
namespace {

using Json = nlohmann::ordered_json;

constexpr rooms::Reason node_away{"node_away", "That room cannot be looked up just now.", 503};
constexpr rooms::Reason bad_origin{
    "bad_origin", "Pages of that origin may not use this server. See http.allowed_origins.", 403};

net::Response response_of(int status, const Json& body) {
  return net::json_response(status, config::one_line(body));
}

}  // namespace

GameRoutes::GameRoutes(rooms::Lobby& lobby, cluster::Placement& placement,
                       monitoring::Metrics& metrics, Clock clock)
    : lobby_(lobby), placement_(placement), metrics_(metrics), clock_(std::move(clock)) {
  metrics_.refusals.declare(bad_origin.code);
  if (!placement_.is_alone()) metrics_.refusals.declare(node_away.code);
}

void GameRoutes::mount(net::Router& router) {
  const auto add = [&](const char* method, const char* pattern, auto answer) {
    router.add(method, pattern,
               [this, answer](const net::Request& request, const net::Reply& reply) {
                 reply((this->*answer)(request));
               });
  };
  add("GET", "/api/games", &GameRoutes::list_games);
  router.add("GET", "/api/pictures/*",
             [this](const net::Request& request, const net::Reply& reply) {
               pictures_.answer(lobby_.active(), request, reply);
             });
  add("GET", "/api/sounds/*", &GameRoutes::get_sound);
  add("POST", "/api/rooms", &GameRoutes::post_room);
  router.add("GET", "/api/rooms/*", [this](const net::Request& request, const net::Reply& reply) {
    placement_.is_elsewhere(request.rest) ? get_room_elsewhere(request, reply)
                                          : reply(get_room(request));
  });
  add("GET", "/ws", &GameRoutes::upgrade);
}

net::Response GameRoutes::list_games(const net::Request& /*request*/) {
  Json games = Json::array();
  for (const auto& served : lobby_.active().games) {
    const config::Game& game = *served->game;
    games.push_back({{"name", game.name},
                     {"title", game.title},
                     {"description", game.description},
                     {"type", game.type->name},
                     {"rules_hash", game.rules_hash},
                     {"par_seconds", served->game->rules->stage().par_seconds},
                     {"ranks_by", game.rules->stage().ranks_by_score ? "score" : "time"},
                     {"picture", Pictures::path_of(game)}});
    if (game.daily) games.back()["day"] = game.day;
  }
  return response_of(200, {{"default", lobby_.active().default_game()->game->name},
                           {"default_is_set", settings().rooms.default_game_is_set},
                           {"games", games}});
}

net::Response GameRoutes::get_sound(const net::Request& request) {
  for (const auto& served : lobby_.active().games) {
    if (!served->game->looks) continue;
    for (const config::SoundFile& sound : served->game->looks->sounds) {
      if (sound.hash != request.rest) continue;
      return {.content_type = std::string(sound.media_type),
              .body = sound.bytes,
              .headers = {{"Cache-Control", "private, max-age=86400"}}};
    }
  }
  return net::error_response(404, "There is nothing at this address.");
}

PageHead GameRoutes::link_preview(const net::Request& request) {
  if (!settings().passphrase.empty()) return preview_head(lobby_.active(), nullptr, request);
  const std::string_view code = request.parameter("room");
  auto served = lobby_.active().find(request.parameter("game"));
  // The proxy sends an invite here for another node's room only while that node is down.
  if (!code.empty() && !placement_.is_elsewhere(code)) {
    if (const auto room = find_room(request.caller, code))
      served = lobby_.active().find(room->game);
  }
  return preview_head(lobby_.active(), served ? served->game.get() : nullptr, request);
}

net::Response GameRoutes::post_room(const net::Request& request) {
  if (!admit_origin(request)) return refusal(bad_origin);
  const Result<RoomRequest> wanted = RoomRequest::parse(request.body);
  if (!wanted) return refusal({"bad_request", wanted.error().message});
  const auto code = create_room(request.caller, *wanted);
  if (code) return response_of(201, {{"code", *code}});
  if (code.error().code != rooms::reason::no_such_game.code) return refusal(code.error());

  std::vector<std::shared_ptr<const config::Game>> games;
  for (const auto& served : lobby_.active().games) games.push_back(served->game);
  return refusal({code.error().code, "This server has no game of that name; " +
                                         config::suggest_game(wanted->game, games)});
}

net::Response GameRoutes::get_room(const net::Request& request) {
  const auto room = find_room(request.caller, request.rest);
  if (!room) return refusal(room.error());
  return response_of(200, {{"game", room->game},
                           {"players", room->players},
                           {"seats", room->seats},
                           {"spectators", room->spectators},
                           {"phase", protocol::phase_names[static_cast<std::size_t>(room->phase)]},
                           {"public", room->is_public}});
}

void GameRoutes::get_room_elsewhere(const net::Request& request, const net::Reply& reply) {
  if (!lookups_elsewhere_.take(request.caller, settings().limits.wrong_codes_per_minute, clock_()))
    return reply(refusal(rooms::reason::too_many_codes));
  placement_.describe_room(request.rest, [this, reply](const auto& room) {
    if (!room) return reply(refusal(node_away));
    reply(*room ? net::json_response(200, **room) : refusal(rooms::reason::no_such_room));
  });
}

bool GameRoutes::is_better_elsewhere(const net::Request& request) const {
  return request.parameter("room").empty() && !lobby_.has_vacancy() &&
         !lobby_.find_match(request.parameter("game")) && placement_.has_vacancy_elsewhere();
}

net::Response GameRoutes::upgrade(const net::Request& request) {
  // A refusal inside the socket would reach the player. A 503 makes the proxy try another node, so
  // nobody is turned away and it is not counted.
  if (is_better_elsewhere(request)) {
    const rooms::Reason& full = rooms::reason::server_full;
    return net::error_response(full.http_status, full.message, full.code);
  }
  if (auto refused = net::upgrade_refusal(request)) return std::move(*refused);
  if (!admit_origin(request)) return refusal(bad_origin);
  return {.take_over = [this, request](std::unique_ptr<net::Stream> stream) {
    join(request, std::move(stream));
  }};
}

// A page cannot read the status of a failed upgrade, so a player's refusal travels as a packet.
void GameRoutes::join(const net::Request& request, std::unique_ptr<net::Stream> stream) {
  auto link = std::make_unique<net::WebSocket>(std::move(stream), net::WebSocket::Role::server,
                                               settings().limits.message_bytes,
                                               net::upgrade_reply(request));
  const auto dialect =
      protocol::Dialect::announced(request.parameter("version"), request.parameter("knows"));
  if (!dialect) return lobby_.refuse(std::move(link), rooms::reason::outdated);
  if (is_banned_(request.parameter("browser"), request.caller.address))
    return lobby_.refuse(std::move(link), rooms::reason::banned);
  const Answer<std::string> code = room_for(request);
  if (!code) return lobby_.refuse(std::move(link), code.error());
  lobby_.join({.room = *code,
               .name = std::string(request.parameter("name")),
               .token = std::string(request.parameter("token")),
               .spectate = request.parameter("spectate") == "1",
               .browser = std::string(request.parameter("browser")),
               .dialect = *dialect,
               .address = request.caller.address},
              std::move(link));
}

GameRoutes::Answer<std::string> GameRoutes::room_for(const net::Request& request) {
  // Each join is sent the map, out of a budget that it shares with everybody else's.
  if (!joins_.take(request.caller, settings().limits.joins_per_minute, clock_()))
    return tl::unexpected(rooms::reason::too_many_joins);
  if (const std::string_view code = request.parameter("room"); !code.empty()) {
    const auto room = find_room(request.caller, code);
    if (!room) return tl::unexpected(room.error());
    return std::string(code);
  }
  const std::string_view game = request.parameter("game");
  if (auto match = lobby_.find_match(game)) return std::move(*match);
  return create_room(request.caller, {.game = std::string(game), .is_public = true});
}

GameRoutes::Answer<std::string> GameRoutes::create_room(const net::Caller& caller,
                                                        const RoomRequest& wanted) {
  const int per_minute = settings().limits.new_rooms_per_minute;
  if (new_rooms_.is_spent(caller, per_minute, clock_()))
    return tl::unexpected(rooms::reason::too_many_rooms);
  auto code = lobby_.create_room(wanted.game, wanted.is_public, {.seed = wanted.seed});
  if (code) new_rooms_.charge(caller, per_minute, clock_());
  return code;
}

// A right code is refused too once the allowance is spent, or else guessing could go on.
GameRoutes::Answer<rooms::Listing> GameRoutes::find_room(const net::Caller& caller,
                                                         std::string_view code) {
  const int per_minute = settings().limits.wrong_codes_per_minute;
  if (wrong_codes_.is_spent(caller, per_minute, clock_()))
    return tl::unexpected(rooms::reason::too_many_codes);
  if (auto room = lobby_.find_room(code)) return std::move(*room);
  wrong_codes_.charge(caller, per_minute, clock_());
  return tl::unexpected(rooms::reason::no_such_room);
}

bool GameRoutes::admit_origin(const net::Request& request) {
  if (net::origin_allowed(request, settings().allowed_origins)) return true;
  if (const auto warning = refused_origins_.warning(request, settings().allowed_origins, clock_()))
    log::warning("{}", *warning);
  return false;
}

net::Response GameRoutes::refusal(const rooms::Reason& reason) {
  metrics_.refusals.add(reason.code);
  return net::error_response(reason.http_status, reason.message, reason.code);
}

}  // namespace tiptoe::serve
