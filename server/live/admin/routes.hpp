#pragma once

#include <nlohmann/json.hpp>

#include "config/game/game.hpp"
#include "server/live/admin/backend.hpp"
#include "server/live/admin/control.hpp"
#include "server/net/http.hpp"

// What this folder's route files share.
namespace tiptoe::admin {

using Json = nlohmann::ordered_json;

void add_room_routes(net::Router& router, const Backend& backend);
void add_game_routes(net::Router& router, const Backend& backend);
void add_leaderboard_routes(net::Router& router, const Backend& backend);
void add_round_routes(net::Router& router, const Backend& backend);
void add_ban_routes(net::Router& router, const Backend& backend);
void add_erasure_routes(net::Router& router, const Backend& backend);

net::Response ok(const Json& body = Json::object());
net::Response bad_request(std::string_view message);
net::Response not_found(const Error& error);
net::Response no_such_game(std::string_view name);
net::Response storage_failure(const Error& error);

/// One member of the request's JSON object. It is null where the body holds no such thing.
Json body_member(const net::Request& request, std::string_view key);
std::optional<std::uint32_t> member_id_in(const net::Request& request);

/// Null if it is not offered.
std::shared_ptr<const config::Game> find_game(const Control& control, std::string_view name);

}  // namespace tiptoe::admin
