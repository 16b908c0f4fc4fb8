#pragma once

#include <optional>
#include <string>
#include <string_view>

// URLs, read by uriparser. Only this file's twin knows the library.
namespace tiptoe::net {

/// [SCHEME:]//HOST[:PORT][/PATH][?QUERY]
struct Url {
  std::string scheme;  ///< In lower case.
  std::string host;    ///< Without an IPv6 address's brackets.
  std::optional<int> port;
  std::string path;  ///< Percent-encoded. Empty, or with a slash at its start.
  bool has_query = false;

  /// Any character may stand unescaped where it cannot be mistaken. Nothing for a text with no
  /// host, with a user's name before it, or with a port that is no number up to 65535.
  static std::optional<Url> parse(std::string_view text);
};

/// A percent sign that starts no escape stands for itself.
std::string percent_decoded(std::string_view text, bool plus_is_space = false);

}  // namespace tiptoe::net
