#include "server/live/admin/routes.hpp"

#include "config/json/one_line.hpp"
#include "config/json/wording.hpp"
#include "server/net/json_body.hpp"

namespace tiptoe::admin {

net::Response ok(const Json& body) { return net::json_response(200, config::one_line(body)); }

net::Response bad_request(std::string_view message) {
  return net::error_response(400, message, "bad_request");
}

net::Response not_found(const Error& error) {
  return net::error_response(404, error.message, "not_found");
}

net::Response no_such_game(std::string_view name) {
  return net::error_response(404, "There is no game called " + config::quote(name) + ".",
                             "no_such_game");
}

net::Response storage_failure(const Error& error) {
  return net::error_response(503, "The database cannot be used: " + error.message, "storage");
}

Json body_member(const net::Request& request, std::string_view key) {
  const Json body = net::json_body(request.body);
  const auto found = body.find(std::string(key));
  return found == body.end() ? Json() : *found;
}

std::optional<std::uint32_t> member_id_in(const net::Request& request) {
  const Json member = body_member(request, "member");
  if (!member.is_number_unsigned() || member.get<std::uint64_t>() > UINT32_MAX) return std::nullopt;
  return member.get<std::uint32_t>();
}

std::shared_ptr<const config::Game> find_game(const Control& control, std::string_view name) {
  for (const auto& game : control.games()) {
    if (game->name == name) return game;
  }
  return nullptr;
}

}  // namespace tiptoe::admin
