#pragma once

#include <memory>
#include <string_view>

#include "config/json/field.hpp"
#include "minigames/map.hpp"

namespace tiptoe::config {

/// A map object. Null if it has mistakes.
std::shared_ptr<const Map> read_map(const Field& object);

/// A shipped map by its name, or a map file by its path.
Result<std::shared_ptr<const Map>> load_map(std::string_view name_or_path);

/// A map from text that may name no file, such as what `map_to_json` wrote.
Result<std::shared_ptr<const Map>> parse_map(std::string_view json, std::string name);

}  // namespace tiptoe::config
