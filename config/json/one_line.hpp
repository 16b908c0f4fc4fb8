#pragma once

#include <string>

namespace tiptoe::config {

/// A JSON value as compact text. A byte that is not UTF-8 becomes U+FFFD, where `dump` would throw.
template <class Json>
std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tiptoe::config
