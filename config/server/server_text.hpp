#pragma once

#include <optional>
#include <string_view>

namespace tiptoe::config {

/// Some of the server's texts must have a form: an address, an origin, a long enough token. Gives
/// what the key expects if `text`, its value or one entry of its list, does not have it.
std::optional<std::string_view> expected_form(std::string_view key, std::string_view text);

}  // namespace tiptoe::config
