#include "server/live/serve/refused_origins.hpp"

#include <fmt/format.h>

#include "config/json/wording.hpp"
#include "server/base/text.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::size_t max_origin_characters = 100;

}  // namespace

std::optional<std::string> RefusedOrigins::warning(const net::Request& request,
                                                   std::span<const std::string> allowed_origins,
                                                   net::Allowance::Time now) {
  const std::string origin = clean_text(request.header("origin"), max_origin_characters);
  if (for_each_.is_spent({origin}, 1, now) || !for_all_.take({}, warnings_per_minute, now))
    return std::nullopt;
  for_each_.charge({origin}, 1, now);

  const std::vector<std::string_view> allowed(allowed_origins.begin(), allowed_origins.end());
  const std::string_view nearest = config::nearest_name(origin, allowed);
  return fmt::format(
      "refused a page of {}, which is neither the Host {} nor in http.allowed_origins{}; "
      "if the page is yours, list it there",
      config::quote(origin),
      config::quote(clean_text(request.header("host"), max_origin_characters)),
      nearest.empty() ? "" : fmt::format(" (the nearest is {})", config::quote(nearest)));
}

}  // namespace tiptoe::serve
