#include "server/live/serve/placement_routes.hpp"

#include <nlohmann/json.hpp>

#include "server/net/json_body.hpp"
#include "server/net/upgrade.hpp"

namespace tiptoe::serve {
namespace {

net::Response match_response(const std::optional<std::string>& code) {
  const nlohmann::json body{{"code", code ? nlohmann::json(*code) : nlohmann::json()}};
  return net::json_response(200, body.dump());
}

/// Empty for the default game, and nothing for a body that is not understood.
std::optional<std::string> game_asked_for(const std::string& body) {
  const auto asked = net::json_body(body);
  if (!asked.is_object()) return std::nullopt;
  if (!asked.contains("game")) return "";
  if (!asked["game"].is_string()) return std::nullopt;
  return asked["game"].get<std::string>();
}

}  // namespace

void PlacementRoutes::mount(net::Router& router) {
  router.add("POST", "/api/match", std::bind_front(&PlacementRoutes::match, this));
  router.add("GET", "/vacancy", std::bind_front(&PlacementRoutes::vacancy, this));
}

// Whatever keeps it from promising a seat, the player can still be matched on one node alone.
void PlacementRoutes::match(const net::Request& request, const net::Reply& reply) {
  if (placement_.is_alone()) return reply(match_response(std::nullopt));
  const std::optional<std::string> name = game_asked_for(request.body);
  if (!name) {
    return reply(net::error_response(
        400, R"(The body must be a JSON object such as {"game": "vault"}.)", "bad_request"));
  }
  const rooms::ActiveConfig& active = lobby_.active();
  const auto served = name->empty() ? active.default_game() : active.find(*name);
  if (!served || !net::origin_allowed(request, active.settings.allowed_origins) ||
      !promises_.take(request.caller, active.settings.limits.new_rooms_per_minute,
                      std::chrono::steady_clock::now())) {
    return reply(match_response(std::nullopt));
  }
  placement_.promise_seat(served->game->name, [reply](const auto& code) {
    reply(match_response(code.value_or(std::nullopt)));
  });
}

void PlacementRoutes::vacancy(const net::Request& /*request*/, const net::Reply& reply) const {
  if (lobby_.has_vacancy()) return reply(net::text_response(200, "vacant\n"));
  reply(net::text_response(503, lobby_.draining() ? "draining\n" : "full\n"));
}

}  // namespace tiptoe::serve
