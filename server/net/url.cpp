#include "server/net/url.hpp"

#include <fmt/format.h>
#include <uriparser/Uri.h>

#include <charconv>
#include <cstdint>
#include <memory>

#include "server/net/http.hpp"

namespace tiptoe::net {
namespace {

// Brackets and the colons of an IPv6 address are escaped too, so that uriparser takes the address
// for a name. The resolver accepts more than RFC 3986 does, such as [10.0.0.5] and [fe80::1%eth0].
bool needs_escape(std::string_view rest) {
  const auto letter = static_cast<unsigned char>(rest.front());
  if (letter == '%') return percent_decoded(rest.substr(0, 3)).size() != 1 || rest.size() < 3;
  if (letter == ':') {
    const std::size_t next = rest.find_first_of(":]/?", 1);
    return next != std::string_view::npos && (rest[next] == ':' || rest[next] == ']');
  }
  return std::isalnum(letter) == 0 &&
         std::string_view("-._~/?@!$&'()*+,;=").find(rest.front()) == std::string_view::npos;
}

std::string strictly_written(std::string_view text) {
  std::string strict;
  for (; !text.empty(); text.remove_prefix(1)) {
    strict += needs_escape(text) ? fmt::format("%{:02X}", static_cast<std::uint8_t>(text.front()))
                                 : std::string(1, text.front());
  }
  return strict;
}

std::string_view text_of(const UriTextRangeA& range) { return {range.first, range.afterLast}; }

}  // namespace

std::optional<Url> Url::parse(std::string_view text) {
  const std::string strict = strictly_written(text);
  UriUriA uri{};
  if (uriParseSingleUriA(&uri, strict.c_str(), nullptr) != URI_SUCCESS) return std::nullopt;
  const std::unique_ptr<UriUriA, decltype(&uriFreeUriMembersA)> owner(&uri, uriFreeUriMembersA);

  Url url{.scheme = lower_case(text_of(uri.scheme)),
          .host = percent_decoded(text_of(uri.hostText)),
          .port = std::nullopt,
          .path = "",
          .has_query = uri.query.first != nullptr};
  if (url.host.starts_with('[') && url.host.ends_with(']'))
    url.host = url.host.substr(1, url.host.size() - 2);
  if (url.host.empty() || uri.userInfo.first != nullptr) return std::nullopt;
  if (const std::string_view digits = text_of(uri.portText); !digits.empty()) {
    std::uint16_t port = 0;
    if (std::from_chars(digits.begin(), digits.end(), port).ec != std::errc{}) return std::nullopt;
    url.port = port;
  }
  for (const UriPathSegmentA* step = uri.pathHead; step != nullptr; step = step->next)
    url.path.append("/").append(text_of(step->text));
  return url;
}

std::string percent_decoded(std::string_view text, bool plus_is_space) {
  std::string plain(text);
  const char* end =
      uriUnescapeInPlaceExA(plain.data(), plus_is_space ? URI_TRUE : URI_FALSE, URI_BR_DONT_TOUCH);
  plain.resize(end - plain.data());
  return plain;
}

}  // namespace tiptoe::net
