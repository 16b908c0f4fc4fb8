#include "world/import/formats/vox_file.hpp"

#include <fmt/format.h>

#include <charconv>

namespace tiptoe::structures {
namespace {

constexpr int max_model_side = 256;

/// The colours of a file with no palette: a cube of six levels without its black, and then ramps
/// of red, green, blue and grey through the ten levels that the cube skips.
std::array<std::uint32_t, 256> default_vox_colors() {
  std::array<std::uint32_t, 256> colors{};
  std::size_t index = 1;
  for (std::uint32_t step = 0; step < 215; ++step) {
    colors[index++] = 0xffffff - 0x33 * (((step / 36) << 16) | ((step / 6 % 6) << 8) | (step % 6));
  }
  for (const std::uint32_t channels : {0x110000, 0x001100, 0x000011, 0x111111}) {
    for (std::uint32_t level = 14; level > 0; --level) {
      if (level % 3 != 0) colors[index++] = channels * level;
    }
  }
  return colors;
}

/// The few keys of a chunk's dictionaries that say where blocks go or what they are.
struct VoxAttributes {
  std::string_view rotation;
  std::string_view translation;
  bool hidden = false;
  bool glass = false;
};

VoxAttributes read_attributes(ByteReader& chunk) {
  VoxAttributes attributes;
  for (auto pairs = chunk.read<std::uint32_t>(); pairs > 0; --pairs) {
    const std::string_view key = chunk.take(chunk.read<std::uint32_t>());
    const std::string_view value = chunk.take(chunk.read<std::uint32_t>());
    if (key == "_r") attributes.rotation = value;
    if (key == "_t") attributes.translation = value;
    if (key == "_hidden") attributes.hidden = value == "1";
    if (key == "_type") attributes.glass = value == "_glass";
  }
  return attributes;
}

int take_number(std::string_view& text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{}) {
    refuse(fmt::format("a transform has \"{}\" in place of a whole number", printable(text)));
  }
  text.remove_prefix(end - text.data());
  return number;
}

// A rotation is a matrix in one byte: two bits each for the column that rows 0 and 1 use, and then
// one bit for each row's sign.
VoxTransform transform_of(VoxAttributes frame) {
  VoxTransform transform;
  if (!frame.rotation.empty()) {
    const int bits = take_number(frame.rotation);
    const int first = bits & 3;
    const int second = (bits >> 2) & 3;
    if (first == second || first == 3 || second == 3) {
      refuse(fmt::format("a transform has {} as its rotation, which is not one", bits));
    }
    transform.source_axis = {first, second, 3 - first - second};
    for (int row = 0; row < 3; ++row) transform.sign[row] = (bits & (16 << row)) != 0 ? -1 : 1;
  }
  if (!frame.translation.empty()) {
    for (int axis = 0; axis < 3; ++axis) transform.shift[axis] = take_number(frame.translation);
  }
  return transform;
}

void read_node(std::string_view kind, ByteReader chunk, VoxFile& file) {
  VoxNode& node = file.nodes[chunk.read<std::int32_t>()];
  node = {.hidden = read_attributes(chunk).hidden};
  if (kind == "nGRP") {
    for (auto count = chunk.read<std::uint32_t>(); count > 0; --count) {
      node.children.push_back(chunk.read<std::int32_t>());
    }
    return;
  }
  if (kind == "nTRN") {
    node.children = {chunk.read<std::int32_t>()};
    chunk.take(sizeof(std::int32_t));  // Reserved.
    node.layer = chunk.read<std::int32_t>();
  }
  const auto frames = chunk.read<std::uint32_t>();
  if (frames == 0) return;
  file.later_frames += frames - 1;
  if (kind == "nTRN") node.transform = transform_of(read_attributes(chunk));
  if (kind == "nSHP") node.model = chunk.read<std::int32_t>();
}

VoxModel read_model_size(ByteReader chunk) {
  const BlockPos size{chunk.read<std::int32_t>(), chunk.read<std::int32_t>(),
                      chunk.read<std::int32_t>()};
  if (!BlockBox{BlockPos(1), BlockPos(max_model_side)}.contains(size)) {
    refuse(fmt::format("a model's size is {} x {} x {}, and each side must be from 1 to {}", size.x,
                       size.y, size.z, max_model_side));
  }
  return {size};
}

void read_colors(ByteReader chunk, VoxFile& file) {
  for (std::size_t index = 1; index < file.colors.size(); ++index) {
    file.colors[index] = ByteReader(chunk.take(4), std::endian::big).read<std::uint32_t>() >> 8;
  }
}

void read_chunk(std::string_view kind, ByteReader chunk, VoxFile& file) {
  if (kind == "SIZE") {
    file.models.push_back(read_model_size(chunk));
  } else if (kind == "XYZI") {
    if (file.models.empty()) refuse("it has voxels before any model's size");
    file.models.back().voxels = chunk.take(std::uint64_t{4} * chunk.read<std::uint32_t>());
  } else if (kind == "RGBA") {
    read_colors(chunk, file);
  } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
    read_node(kind, chunk, file);
  } else if (kind == "LAYR") {
    const int layer = chunk.read<std::int32_t>();
    if (read_attributes(chunk).hidden) file.hidden_layers.insert(layer);
  } else if (kind == "MATL") {
    const int color = chunk.read<std::int32_t>();
    if (read_attributes(chunk).glass) file.glass_colors.insert(color);
  }
}

struct VoxChunk {
  std::string_view kind;
  ByteReader content;
  ByteReader children;
};

VoxChunk take_chunk(ByteReader& reader) {
  const std::string_view kind = reader.take(4);
  const auto content_bytes = reader.read<std::uint32_t>();
  const auto children_bytes = reader.read<std::uint32_t>();
  return {kind,
          {reader.take(content_bytes), reader.order()},
          {reader.take(children_bytes), reader.order()}};
}

}  // namespace

VoxFile parse_vox(std::string_view bytes) {
  ByteReader reader(bytes, std::endian::little);
  reader.take(8);  // "VOX " and a version. Versions differ only by chunks, which can be skipped.
  VoxChunk main = take_chunk(reader);
  if (main.kind != "MAIN") refuse("its first chunk is not MAIN");

  VoxFile file{.colors = default_vox_colors()};
  while (!main.children.rest().empty()) {
    const VoxChunk chunk = take_chunk(main.children);
    read_chunk(chunk.kind, chunk.content, file);
    if (file.nodes.size() + file.models.size() > limits::scene_nodes) {
      refuse(fmt::format("it has more than the limit of {} models and nodes", limits::scene_nodes));
    }
  }
  if (file.models.empty()) refuse("it has no model");
  return file;
}

}  // namespace tiptoe::structures
