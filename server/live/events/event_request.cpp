#include "server/live/events/event_request.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "config/json/wording.hpp"
#include "server/base/text.hpp"
#include "server/net/json_body.hpp"

namespace tiptoe::events {
namespace {

constexpr std::size_t max_title_characters = 80;
constexpr int usual_seats = 4;

Result<void> take_member(EventRequest& request, const std::string& key,
                         const nlohmann::ordered_json& value, int max_seats) {
  constexpr auto keys = std::to_array<std::string_view>({"game", "title", "seed", "seats"});
  if (key == "game") {
    if (!value.is_string()) return fail(R"("game" must be a game's name, such as "vault".)");
    request.game = value.get<std::string>();
  } else if (key == "title") {
    if (value.is_string())
      request.title = clean_text(value.get<std::string>(), max_title_characters + 2);
    if (!value.is_string() || request.title != clean_text(request.title, max_title_characters))
      return fail(fmt::format(R"("title" must be up to {} characters.)", max_title_characters));
  } else if (key == "seed") {
    if (!value.is_number_unsigned()) return fail(R"("seed" must be a whole number from 0 up.)");
    request.seed = value.get<std::uint64_t>();
  } else if (key == "seats") {
    if (!value.is_number_unsigned() || value < 1 || value > max_seats) {
      return fail(
          fmt::format(R"("seats" must be from 1 to {}, which is rooms.max_players.)", max_seats));
    }
    request.seats = value.get<int>();
  } else {
    return fail(fmt::format("The key {} is unknown; {}", config::quote(config::excerpt(key)),
                            config::suggest(key, keys)));
  }
  return {};
}

}  // namespace

Result<EventRequest> EventRequest::parse(std::string_view body, int max_seats) {
  const auto object = net::json_body(body);
  if (!object.is_object())
    return fail(R"(The body must be a JSON object such as {"game": "vault", "seats": 4}.)");
  EventRequest request{.seats = std::min(usual_seats, max_seats)};
  for (const auto& [key, value] : object.items()) {
    if (const auto taken = take_member(request, key, value, max_seats); !taken)
      return tl::unexpected(taken.error());
  }
  return request;
}

Result<Phase> phase_asked_for(std::string_view body) {
  const auto object = net::json_body(body);
  const auto phase = object.find("phase");
  if (phase != object.end() && *phase == "running") return Phase::running;
  if (phase != object.end() && *phase == "over") return Phase::over;
  return fail(R"(Send {"phase": "running"} to start it, or {"phase": "over"} to end it.)");
}

}  // namespace tiptoe::events
