#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/base/secrets.hpp"

namespace tiptoe::rooms {

/// What shows that a client is somebody who was here before. Either may be empty.
struct Secrets {
  std::string token{};    ///< The server's, for one member.
  std::string browser{};  ///< The client's own, for all the tabs of one browser.

  bool share_token(const Secrets& other) const {
    return !token.empty() && same_secret(token, other.token);
  }
  bool share_browser(const Secrets& other) const {
    return !browser.empty() && same_secret(browser, other.browser);
  }
  bool share_any(const Secrets& other) const { return share_token(other) || share_browser(other); }
};

/// Who a member of a room is.
struct Identity {
  std::uint32_t id = 0;
  std::string name{};
  Secrets secrets{};

  /// For one who has no name, or whose name is erased.
  std::string plain_name() const { return "Player " + std::to_string(id); }
};

using NameTest = std::function<bool(std::string_view name)>;

}  // namespace tiptoe::rooms
