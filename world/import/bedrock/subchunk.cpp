#include "world/import/bedrock/subchunk.hpp"

#include <fmt/format.h>

#include "world/import/formats/formats.hpp"

namespace tiptoe::structures {

Structure::Cell WorldPalette::cell_of(std::string_view tag) {
  const auto [known, is_new] = cells_.try_emplace(std::string(tag), blocks_.size());
  if (!is_new) return known->second;
  check_palette_size(std::ssize(blocks_) + 1);
  ByteReader reader(tag, std::endian::little);
  blocks_.push_back(read_bedrock_block(nbt::take_named(reader)));
  return known->second;
}

std::optional<Subchunk> Subchunk::parse(std::string_view bytes, WorldPalette& palette) {
  constexpr unsigned volume = width * width * width;
  constexpr int one_layer = 1;
  constexpr int with_layers = 8;
  constexpr int with_its_height = 9;
  ByteReader reader(bytes, std::endian::little);
  const int version = reader.read<std::uint8_t>();
  if (version > with_its_height)
    refuse(fmt::format("it is of version {}, and only those up to {} can be read", version,
                       with_its_height));
  if (version != one_layer && version < with_layers) return std::nullopt;

  Subchunk subchunk;
  if (version != one_layer && reader.read<std::uint8_t>() == 0) {
    subchunk.cells_ = {Structure::void_cell};
    return subchunk;
  }
  if (version == with_its_height) reader.take(1);
  const unsigned header = reader.read<std::uint8_t>();
  const unsigned bits = subchunk.bits_ = header >> 1;
  if (header % 2 != 0 || bits > 16)
    refuse(fmt::format("it is damaged: no layer is of kind {}", header));

  std::uint32_t entries = 1;
  if (bits > 0) {
    subchunk.words_.resize((volume + 32 / bits - 1) / (32 / bits));
    for (std::uint32_t& word : subchunk.words_) word = reader.read<std::uint32_t>();
    entries = reader.read<std::uint32_t>();
  }
  while (subchunk.cells_.size() < entries) {
    const std::string_view before = reader.rest();
    nbt::take_named(reader);
    subchunk.cells_.push_back(
        palette.cell_of(before.substr(0, before.size() - reader.rest().size())));
  }
  std::uint32_t highest = 0;
  for (unsigned place = 0; place < volume; ++place)
    highest = std::max(highest, subchunk.index_at(place));
  checked_cell(highest, entries);
  return subchunk;
}

}  // namespace tiptoe::structures
