#pragma once

#include <span>
#include <string>

#include "common/result.hpp"

namespace tiptoe::config {

struct KeyChange {
  std::string key;   ///< Such as "sight.range".
  std::string json;  ///< Its new value, such as "80".
};

/// A JSON file with keys changed or added, which makes it UTF-8. Comments, layout and line ends
/// stay.
Result<std::string> change_keys(std::string_view bytes, const std::string& name,
                                std::span<const KeyChange> changes);

}  // namespace tiptoe::config
