#include "server/live/cluster/redis_url.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "server/net/address.hpp"

namespace tiptoe::cluster {
namespace {

tl::unexpected<Error> url_mistake(const std::string& what) {
  return fail("the Redis URL " + what +
              "; expected redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]");
}

std::optional<int> url_number(std::string_view text, unsigned most, int base = 10) {
  unsigned value = 0;
  const auto parsed = std::from_chars(text.begin(), text.end(), value, base);
  if (parsed.ec != std::errc{} || parsed.ptr != text.end() || value > most) return std::nullopt;
  return static_cast<int>(value);
}

/// A percent sign that begins no escape stands for itself.
std::string without_escapes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const bool may_escape = text.front() == '%' && text.size() >= 3;
    const auto byte = may_escape ? url_number(text.substr(1, 2), 255, 16) : std::nullopt;
    plain += byte ? static_cast<char>(*byte) : text.front();
    text.remove_prefix(byte ? 3 : 1);
  }
  return plain;
}

void read_credentials(std::string_view text, RedisUrl& url) {
  const std::size_t colon = text.find(':');
  if (colon != std::string_view::npos) url.user = without_escapes(text.substr(0, colon));
  url.password = without_escapes(colon == std::string_view::npos ? text : text.substr(colon + 1));
}

Result<RedisUrl> with_address(RedisUrl url, std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon != std::string_view::npos && !text.ends_with(']')) {
    url.port = url_number(text.substr(colon + 1), 65'535).value_or(0);
    if (url.port == 0) return url_mistake("has a port that is not a number from 1 to 65535");
    text = text.substr(0, colon);
  }
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  url.host = bracketed ? text.substr(1, text.size() - 2) : text;
  const auto fits = [&](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_' ||
           (bracketed && letter == ':');
  };
  if (url.host.empty() || !std::ranges::all_of(url.host, fits)) {
    return url_mistake("names no host");
  }
  return url;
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
  // The last one, so that a password may hold any character unescaped.
  if (const std::size_t at = text.rfind('@'); at != std::string_view::npos) {
    read_credentials(text.substr(0, at), url);
    text.remove_prefix(at + 1);
  }
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos && slash + 1 < text.size()) {
    const auto database = url_number(text.substr(slash + 1), 1'000'000);
    if (!database) return url_mistake("has a database that is not a number");
    url.database = *database;
  }
  return with_address(std::move(url), text.substr(0, slash));
}

std::string RedisUrl::address() const { return net::HostPort{host, port}.text(); }

}  // namespace tiptoe::cluster
