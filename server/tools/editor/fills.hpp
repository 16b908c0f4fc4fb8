#pragma once

#include <filesystem>

#include "config/json/field.hpp"

namespace tiptoe::editor {

/// The comment after which a map's fills are the editor's to tidy.
inline constexpr std::string_view own_fills_heading = "Built in the editor.";

/// A map's text with more fills at the end. Among the editor's own, boxes that line up are joined,
/// those that are covered go, and copies of a prefab share a fill, so the list stays short.
Result<std::string> with_fills(const std::filesystem::path& file, std::string_view map_text,
                               std::span<const config::Field> fills);

}  // namespace tiptoe::editor
