#include "server/live/cluster/redis_url.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "server/net/address.hpp"
#include "server/net/url.hpp"

namespace tiptoe::cluster {
namespace {

tl::unexpected<Error> url_mistake(const std::string& what) {
  return fail("the Redis URL " + what +
              "; expected redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]");
}

void read_credentials(std::string_view text, RedisUrl& url) {
  const std::size_t colon = text.find(':');
  if (colon != std::string_view::npos) url.user = net::percent_decoded(text.substr(0, colon));
  url.password = net::percent_decoded(text.substr(colon + 1));
}

std::optional<int> database_in(std::string_view path) {
  if (path.size() <= 1) return 0;
  unsigned number = 0;
  const auto parsed = std::from_chars(path.begin() + 1, path.end(), number);
  if (parsed.ec != std::errc{} || parsed.ptr != path.end() || number > 1'000'000)
    return std::nullopt;
  return static_cast<int>(number);
}

// The host is shown in the log, and anything else in its place may be a password.
bool is_host(std::string_view host, bool bracketed) {
  return std::ranges::all_of(host, [&](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_' ||
           (bracketed && letter == ':');
  });
}

}  // namespace

Result<RedisUrl> RedisUrl::parse(std::string_view text) {
  if (text.starts_with("rediss://") || text.starts_with("valkeys://")) {
    return fail(
        "the Redis URL asks for TLS, which Tiptoe lacks; use redis:// on a private network");
  }
  if (!text.starts_with("redis://") && !text.starts_with("valkey://")) {
    return url_mistake("does not begin with redis://");
  }
  text.remove_prefix(text.find("//") + 2);

  RedisUrl url;
  // These are cut off first, at the last @, so that a password may hold any character unescaped.
  if (const std::size_t at = text.rfind('@'); at != std::string_view::npos) {
    read_credentials(text.substr(0, at), url);
    text.remove_prefix(at + 1);
  }
  const auto place = net::Url::parse("//" + std::string(text));
  if (!place || place->port == 0 || !is_host(place->host, text.starts_with('[')))
    return url_mistake("names no host, or has a port that is not a number from 1 to 65535");
  if (place->has_query) return url_mistake("has options after a ?, which Tiptoe does not read");
  const std::optional<int> database = database_in(place->path);
  if (!database) return url_mistake("has a database that is not a number");
  url.host = place->host;
  url.port = place->port.value_or(url.port);
  url.database = *database;
  return url;
}

std::string RedisUrl::address() const { return net::HostPort{host, port}.text(); }

}  // namespace tiptoe::cluster
