#include "server/live/serve/room_request.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "config/json/wording.hpp"
#include "server/net/json_body.hpp"

namespace tiptoe::serve {

Result<RoomRequest> RoomRequest::parse(std::string_view body) {
  constexpr auto keys = std::to_array<std::string_view>({"game", "public", "seed"});
  const auto object = net::json_body(body);
  if (!object.is_object())
    return fail(R"(The body must be a JSON object such as {"game": "vault", "public": false}.)");

  RoomRequest request;
  for (const auto& [key, value] : object.items()) {
    if (key == "game") {
      if (!value.is_string()) return fail(R"("game" must be a game's name, such as "vault".)");
      request.game = value.get<std::string>();
    } else if (key == "public") {
      if (!value.is_boolean()) return fail(R"("public" must be true or false, without quotes.)");
      request.is_public = value.get<bool>();
    } else if (key == "seed") {
      if (!value.is_number_unsigned()) return fail(R"("seed" must be a whole number from 0 up.)");
      request.seed = value.get<std::uint64_t>();
    } else {
      return fail(fmt::format("The key {} is unknown; {}", config::quote(config::excerpt(key)),
                              config::suggest(key, keys)));
    }
  }
  return request;
}

}  // namespace tiptoe::serve
