#include "world/import/read_structure.hpp"

#include <fmt/format.h>

#include "world/import/archive/choose_entry.hpp"
#include "world/import/bedrock/bedrock_world.hpp"
#include "world/import/formats/formats.hpp"
#include "world/import/formats/gzip.hpp"
#include "world/import/formats/vox_file.hpp"

namespace tiptoe::structures {
namespace {

[[noreturn]] void refuse_format(std::string_view what_it_is) {
  refuse(fmt::format(
      "{}; expected a .mcstructure, .schem, .schematic, .nbt, .litematic, .vox or .mcworld file",
      what_it_is));
}

Structure read_any_nbt(std::string_view bytes) {
  const nbt::Compound root = nbt::read_root(bytes);
  if (root.has("format_version") && root.has("structure")) return read_mcstructure(root);
  if (root.has("Regions")) return read_litematic(root);
  if (root.has("Materials")) return read_legacy_schematic(root);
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
  const std::string unpacked =
      is_gzip(bytes) ? inflated(bytes, Wrapper::gzip, limits::file_bytes) : "";
  if (is_gzip(bytes)) bytes = unpacked;
  if (!nbt::looks_like_nbt(bytes)) refuse_format("it is not a structure");
  return read_any_nbt(bytes);
}

void check_no_box(const Selection& selection) {
  if (selection.box) refuse("it is a structure, and only a world can be cut with a box");
}

Source source_in(FileTree tree, const Selection& selection) {
  const ChosenEntry chosen = choose_entry(tree, selection.entry);
  if (chosen.is_world)
    return {.world = std::make_shared<const BedrockWorld>(tree, chosen.path, selection.box)};
  check_no_box(selection);
  return {.name = printable(chosen.path),
          .entry = chosen.path,
          .bytes = in_file(chosen.path, [&] { return tree.at(chosen.path).read(); })};
}

Source source_from(std::string bytes, const Selection& selection) {
  if (is_zip(bytes)) return source_in(zip_tree(std::move(bytes)), selection);
  if (!selection.entry.empty()) refuse("it is not an archive, so it has no entry to choose");
  check_no_box(selection);
  return {.bytes = std::move(bytes)};
}

/// A refusal becomes an error, which begins with `name` if there is one.
template <class Read>
Result<std::invoke_result_t<Read>> or_refusal(const std::string& name, const Read& read) {
  const std::string start = name.empty() ? "" : name + ": ";
  try {
    return read();
  } catch (const BadFile& bad) {
    return fail(start + bad.what());
  } catch (const std::bad_alloc&) {
    return fail(start + "ran out of memory while reading it");
  }
}

}  // namespace

Result<Source> open_source(const std::filesystem::path& path, const Selection& selection) {
  return or_refusal(path.string(), [&] {
    std::error_code reported_by_the_read;
    Source source = std::filesystem::is_directory(path, reported_by_the_read)
                        ? source_in(folder_tree(path), selection)
                        : source_from(read_disk_file(path), selection);
    source.name = path.string() + (source.name.empty() ? "" : ": ") + source.name;
    return source;
  });
}

Result<Structure> structure_of(const Source& source, VoxPart part) {
  return or_refusal(source.name, [&] {
    return source.world ? source.world->to_structure() : read_any_format(source.bytes, part);
  });
}

Result<Structure> read_structure(const std::filesystem::path& path, VoxPart part,
                                 const Selection& selection) {
  return open_source(path, selection).and_then([&](const Source& source) {
    return structure_of(source, part);
  });
}

Result<Structure> parse_structure(std::string_view bytes, VoxPart part,
                                  const Selection& selection) {
  return or_refusal("", [&] { return source_from(std::string(bytes), selection); })
      .and_then([&](const Source& source) { return structure_of(source, part); });
}

}  // namespace tiptoe::structures
