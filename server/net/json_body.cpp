#include "server/net/json_body.hpp"

#include <nlohmann/json.hpp>

namespace tiptoe::net {

nlohmann::ordered_json json_body(std::string_view body) {
  using Json = nlohmann::ordered_json;
  constexpr int max_depth = 32;
  if (body.empty()) return Json::object();

  bool too_deep = false;
  const auto keep = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    too_deep |= depth > max_depth;
    return !too_deep;
  };
  Json parsed = Json::parse(body, keep, false);
  return too_deep || parsed.is_discarded() ? Json() : std::move(parsed);
}

}  // namespace tiptoe::net
