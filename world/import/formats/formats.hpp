#pragma once

#include <glm/vec3.hpp>

#include "world/import/formats/nbt.hpp"
#include "world/import/structure.hpp"

// The readers of the NBT formats, and the steps that all the formats share.
namespace tiptoe::structures {

Structure read_mcstructure(const nbt::Compound& root);
Structure read_schem(const nbt::Compound& schematic);
Structure read_legacy_schematic(const nbt::Compound& schematic);
Structure read_java_structure(const nbt::Compound& root);
Structure read_litematic(const nbt::Compound& root);

/// A position or a size from a file, before it is known to fit an int.
using WidePos = glm::vec<3, std::int64_t>;

/// The number of cells in a box. Refuses one that is empty or over the limits.
std::int64_t checked_volume(WidePos size);
/// A structure of void cells, with the same checks.
Structure void_structure(Format format, WidePos size);

void check_version(Format format, std::int64_t version, int newest);
void check_palette_size(std::int64_t entries);
/// Refuses an index that the palette does not have.
Structure::Cell checked_cell(std::int64_t index, std::size_t palette_entries);

void add_state(StoredBlock& block, std::string_view key, std::string_view value);

/// A list of three whole numbers.
WidePos read_triple(const nbt::Tag& tag);
/// A schematic's `Width`, `Height` and `Length`.
WidePos read_sides(const nbt::Compound& schematic);
/// Reads "minecraft:oak_slab[type=top,waterlogged=false]".
StoredBlock parse_block_text(std::string_view text);
/// A compound that holds a `name` and perhaps `states`.
StoredBlock read_bedrock_block(const nbt::Tag& entry);
/// A list of those.
std::vector<StoredBlock> read_bedrock_palette(const nbt::Tag& list);
/// A list of `{Name, Properties}`, or since Java 26.3 of `{id, properties}` and bare names.
std::vector<StoredBlock> read_java_palette(const nbt::Tag& list);
/// For a Java block named as in 1.13 or later, where a state that is left out has its default.
void add_default_states(StoredBlock& block);

/// The length of a list that may be absent.
std::int64_t count_items(const nbt::Compound& parent, std::string_view key);
/// Adds "`what`: `count` left out" to the notes, unless there are none.
void note_left_out(Structure& structure, std::string_view what, std::int64_t count);

}  // namespace tiptoe::structures
