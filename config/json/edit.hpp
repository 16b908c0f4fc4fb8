#pragma once

#include <span>
#include <string>

#include "common/result.hpp"

namespace tiptoe::config {

struct KeyChange {
  std::string key;   ///< Such as "sight.range".
  std::string json;  ///< Its new value, such as "80".
};

/// A JSON file's bytes with keys changed or added. Comments, layout, line ends and encoding stay.
Result<std::string> change_keys(std::string_view bytes, const std::string& name,
                                std::span<const KeyChange> changes);

}  // namespace tiptoe::config
