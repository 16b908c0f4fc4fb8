#include "world/import/read_structure.hpp"

#include <fmt/format.h>

#include <fstream>

#include "world/import/formats/formats.hpp"
#include "world/import/formats/gzip.hpp"
#include "world/import/formats/vox_file.hpp"

namespace tiptoe::structures {
namespace {

[[noreturn]] void refuse_format(std::string_view what_it_is) {
  refuse(fmt::format("{}; expected a .mcstructure, .schem, .nbt, .litematic or .vox file",
                     what_it_is));
}

Structure read_any_nbt(std::string_view bytes) {
  const nbt::Compound root = nbt::read_root(bytes);
  if (root.has("format_version") && root.has("structure")) return read_mcstructure(root);
  if (root.has("Regions")) return read_litematic(root);
  if (root.has("Materials")) {
    refuse("it is an MCEdit .schematic, with numbered blocks; save it again as a .schem");
  }
  if (root.has("Schematic")) return read_schem(root["Schematic"].compound());
  if (root.has("Width")) return read_schem(root);
  if (root.has("blocks")) return read_java_structure(root);
  refuse_format("it is NBT, but holds no structure");
}

Structure read_any_format(std::string_view bytes, VoxPart part) {
  if (bytes.empty()) refuse("the file is empty");
  if (bytes.starts_with("VOX ")) {
    const VoxFile file = parse_vox(bytes);
    return part == VoxPart::scene ? assemble_vox_scene(file) : first_vox_model(file);
  }
  if (bytes.starts_with("PK")) refuse_format("it is a zip archive, such as a world or a pack");
  const std::string unpacked = is_gzip(bytes) ? gunzip(bytes, limits::file_bytes) : "";
  if (is_gzip(bytes)) bytes = unpacked;
  if (!nbt::looks_like_nbt(bytes)) refuse_format("it is not a structure");
  return read_any_nbt(bytes);
}

Result<std::string> read_bytes_within_limit(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return fail("cannot be read: " + error.message());
  if (size > limits::file_bytes) {
    return fail(fmt::format("the file has {} bytes, and the limit is {} MiB", size,
                            limits::file_bytes >> 20));
  }
  std::string bytes(size, '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), std::ssize(bytes))) {
    return fail("cannot be read: " + std::generic_category().message(errno));
  }
  return bytes;
}

}  // namespace

Result<Structure> parse_structure(std::string_view bytes, VoxPart part) {
  try {
    return read_any_format(bytes, part);
  } catch (const BadFile& bad) {
    return fail(bad.what());
  }
}

Result<Structure> read_structure(const std::filesystem::path& file, VoxPart part) {
  const Result<std::string> bytes = read_bytes_within_limit(file);
  Result<Structure> structure = bytes ? parse_structure(*bytes, part) : fail(bytes.error().message);
  if (!structure) return fail(file.string() + ": " + structure.error().message);
  return structure;
}

}  // namespace tiptoe::structures
