#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tiptoe::structures {

/// What a block is made of, whatever its shape.
struct Material {
  std::string_view texture;  ///< One of `block_texture_names`.
  std::uint32_t color;
  std::uint32_t top_color = color;
};

/// For a Minecraft name without its namespace, such as "dark_oak_stairs".
std::optional<Material> material_of(std::string_view name);

/// The colour of a dye that the name starts with.
std::optional<std::uint32_t> dye_of(std::string_view name);

}  // namespace tiptoe::structures
