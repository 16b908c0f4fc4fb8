#include "server/live/cluster/gateway.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "server/live/archive/replay_id.hpp"
#include "server/live/cluster/node.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/live/rooms/names.hpp"
#include "server/net/json_body.hpp"
#include "server/net/upgrade.hpp"

namespace tiptoe::cluster {
namespace {

net::Response match_response(const std::optional<std::string>& code) {
  const nlohmann::json body{{"code", code ? nlohmann::json(*code) : nlohmann::json()}};
  return net::json_response(200, body.dump());
}

net::Response refusal_for(const rooms::Reason& reason) {
  return net::error_response(reason.http_status, reason.message, reason.code);
}

net::Response out_of_reach(std::string_view message) {
  return net::error_response(503, message, "node_away");
}

/// Empty for the default game, and nothing for a body that is not understood.
std::optional<std::string> game_asked_for(const std::string& body) {
  const auto asked = net::json_body(body);
  if (!asked.is_object()) return std::nullopt;
  if (!asked.contains("game")) return "";
  if (!asked["game"].is_string()) return std::nullopt;
  return asked["game"].get<std::string>();
}

bool spend(net::Allowance& allowance, const net::Caller& caller, int per_minute) {
  return allowance.take(caller, per_minute, std::chrono::steady_clock::now());
}

std::string gauge_text(std::string_view name, std::string_view help, std::size_t value) {
  return fmt::format("# HELP {0} {1}\n# TYPE {0} gauge\n{0} {2}\n", name, help, value);
}

}  // namespace

void Gateway::stand_before(net::Router& router) {
  const net::Router& own = own_routes_.emplace_back(std::exchange(router, {}));
  const auto add = [&](const char* method, const char* pattern, auto answer) {
    router.add(method, pattern, std::bind_front(answer, this, std::cref(own)));
  };
  add("POST", "/api/match", &Gateway::match);
  add("GET", "/api/rooms/*", &Gateway::find_room);
  add("GET", "/api/replays/*", &Gateway::find_replay);
  add("GET", "/ws", &Gateway::upgrade);
  add("GET", "/vacancy", &Gateway::vacancy);
  add("GET", "/metrics", &Gateway::metrics);
  for (const char* method : {"GET", "POST", "PATCH", "DELETE"}) {
    router.add(method, "*", std::bind_front(&net::Router::dispatch, &own));
  }
}

bool Gateway::is_elsewhere(std::string_view code_or_replay_id) const {
  const std::string code = rooms::normal_code(code_or_replay_id);
  return !code.empty() && !code.starts_with(node_.id());
}

// Whatever keeps it from promising a seat, the player can still be matched on one node alone.
void Gateway::match(const net::Router& /*own*/, const net::Request& request,
                    const net::Reply& reply) {
  const std::optional<std::string> name = game_asked_for(request.body);
  if (!name) {
    return reply(net::error_response(
        400, R"(The body must be a JSON object such as {"game": "vault"}.)", "bad_request"));
  }
  const rooms::ActiveConfig& active = lobby_.active();
  const auto served = name->empty() ? active.default_game() : active.find(*name);
  if (!served || !net::origin_allowed(request, active.settings.allowed_origins) ||
      !spend(promises_, request.caller, active.settings.limits.new_rooms_per_minute)) {
    return reply(match_response(std::nullopt));
  }
  node_.promise_seat(served->game->name, [reply](const auto& code) {
    reply(match_response(code.value_or(std::nullopt)));
  });
}

void Gateway::find_room(const net::Router& own, const net::Request& request,
                        const net::Reply& reply) {
  if (!is_elsewhere(request.rest)) return own.dispatch(request, reply);
  if (!spend(lookups_, request.caller, lobby_.active().settings.limits.wrong_codes_per_minute)) {
    return reply(refusal_for(rooms::reason::too_many_codes));
  }
  node_.describe_room(rooms::normal_code(request.rest), [reply](const auto& room) {
    if (!room) return reply(out_of_reach("That room cannot be looked up just now."));
    reply(*room ? net::json_response(200, **room) : refusal_for(rooms::reason::no_such_room));
  });
}

// The proxy sends another node's replay here only while that node is down.
void Gateway::find_replay(const net::Router& own, const net::Request& request,
                          const net::Reply& reply) {
  if (!is_elsewhere(request.rest) || !replay::is_replay_id(request.rest)) {
    return own.dispatch(request, reply);
  }
  own.dispatch(request, [reply](net::Response response) {
    if (response.status == 200) return reply(std::move(response));
    reply(out_of_reach("The machine that keeps this replay is away. Try again later."));
  });
}

// A refusal inside the socket would reach the player. A 503 makes the proxy try another node.
void Gateway::upgrade(const net::Router& own, const net::Request& request,
                      const net::Reply& reply) {
  const bool needs_room = request.parameter("room").empty() && !lobby_.has_vacancy() &&
                          !lobby_.find_match(request.parameter("game"));
  const auto would_do = [&](const Report& other) {
    return other.has_vacancy && other.node != node_.id();
  };
  if (needs_room && std::ranges::any_of(node_.outlook().nodes, would_do)) {
    return reply(refusal_for(rooms::reason::server_full));
  }
  own.dispatch(request, reply);
}

void Gateway::vacancy(const net::Router& /*own*/, const net::Request& /*request*/,
                      const net::Reply& reply) {
  if (lobby_.has_vacancy()) return reply(net::text_response(200, "vacant\n"));
  reply(net::text_response(503, lobby_.draining() ? "draining\n" : "full\n"));
}

void Gateway::metrics(const net::Router& own, const net::Request& request,
                      const net::Reply& reply) {
  const Outlook outlook = node_.outlook();
  const bool connected = !outlook.lease_problem && !outlook.results_problem;
  const std::string gauges =
      gauge_text("tiptoe_cluster_connected", "1 while rooms and results reach Redis.",
                 connected ? 1 : 0) +
      gauge_text("tiptoe_cluster_nodes", "Live nodes that this one knows of.",
                 outlook.nodes.size()) +
      gauge_text("tiptoe_cluster_differences", "Ways in which other nodes differ from this one.",
                 outlook.differences.size());
  own.dispatch(request, [reply, gauges](net::Response response) {
    if (response.status == 200) response.body += gauges;
    reply(std::move(response));
  });
}

void mount_lone_match(net::Router& router) {
  router.add("POST", "/api/match", [](const net::Request&, const net::Reply& reply) {
    reply(match_response(std::nullopt));
  });
}

}  // namespace tiptoe::cluster
