#pragma once

#include <string>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::cluster {

/// redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]
struct RedisUrl {
  std::string host;
  int port = 6379;
  int database = 0;
  std::string user{};
  std::string password{};

  /// An error repeats no part of `text`: in a mistyped URL, any part may be the password.
  static Result<RedisUrl> parse(std::string_view text);

  /// HOST:PORT, which is safe to show.
  std::string address() const;
};

}  // namespace tiptoe::cluster
