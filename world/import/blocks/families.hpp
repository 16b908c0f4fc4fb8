#pragma once

#include <optional>
#include <string_view>

#include "world/import/blocks/materials.hpp"

namespace tiptoe::structures {

/// How a family of Minecraft blocks is built from the shapes that a map has.
enum class Build : std::uint8_t {
  air,
  keep,         ///< Leaves what the map already has.
  solid,        ///< A cube that stops movement and sight.
  see_through,  ///< A cube that stops only movement.
  slab,         ///< The lower half of a solid cube.
  stairs,       ///< That, and the northern half.
  fence,        ///< A post that stops only movement.
  bush,         ///< A cube that stops only sight.
  plant,        ///< Stops nothing.
  liquid,       ///< Stops nothing.
};

struct Family {
  std::string_view patterns;
  Build build;
  std::string_view approximation{};    ///< How it differs from Minecraft's. Empty if it does not.
  std::optional<Material> material{};  ///< For a family whose names do not give one.
};

/// For a Minecraft name without its namespace. Any name that fits no other family is a solid cube.
const Family& family_of(std::string_view name);

}  // namespace tiptoe::structures
