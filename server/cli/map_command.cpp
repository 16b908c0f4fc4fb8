#include <fmt/format.h>

#include "server/cli/command.hpp"
#include "server/tools/maps/import_level.hpp"
#include "server/tools/maps/map_info.hpp"

namespace tiptoe::cli {
namespace {

Parameter entry_parameter() {
  return {.name = "--entry",
          .help = "Which structure or world to read, in an archive that has several",
          .placeholder = "PATH"};
}

Parameter box_parameter() {
  return {.name = "--box",
          .help = "Which part of a world to read: two opposite corners, in its own coordinates",
          .placeholder = "X,Y,Z,X,Y,Z"};
}

Result<structures::Selection> selection_of(const Arguments& arguments) {
  const std::string entry = arguments.text("--entry").value_or("");
  if (!arguments.has("--box")) return structures::Selection{entry};
  return maps::parse_box(*arguments.text("--box")).map([&](const BlockBox& box) {
    return structures::Selection{entry, box};
  });
}

Result<Exit> run_map_info(const Arguments& arguments) {
  const auto selection = selection_of(arguments);
  if (!selection) return tl::unexpected(selection.error());
  std::vector<BlockPos> positions;
  for (const std::string& text : arguments.list("--at")) {
    const Result<BlockPos> position = maps::parse_position(text);
    if (!position) return tl::unexpected(position.error());
    positions.push_back(*position);
  }
  const Result<maps::MapInfo> info =
      maps::inspect_map(*arguments.text("FILE"), positions, *selection);
  if (!info) return tl::unexpected(info.error());
  fmt::print("{}", arguments.has("--json") ? info_as_json(*info) : info_as_text(*info));
  return Exit::success;
}

Result<Exit> run_map_import(const Arguments& arguments) {
  const auto selection = selection_of(arguments);
  if (!selection) return tl::unexpected(selection.error());
  const std::string folder = *arguments.text("--out");
  const auto level =
      maps::import_level(*arguments.text("FILE"), folder, arguments.text("--name"), *selection);
  if (!level) return tl::unexpected(level.error());
  for (const std::string& note : level->notes) fmt::print("note: {}\n", note);
  for (const auto& file : level->written) fmt::print("wrote {}\n", file.string());
  fmt::print("\nPlay it:     tiptoe serve --config {}\n", folder);
  fmt::print("Look at it:  tiptoe heatmap {} --out {}.png\n", level->game_file.string(),
             level->name);
  return Exit::success;
}

const Registration map_info_command([] {
  return Command{
      .name = "map info",
      .summary = "Describe a structure file, a Bedrock world or a map",
      .parameters =
          {{.name = "FILE",
            .help = "A file or folder that `map import` takes, a map file, or a shipped map's name",
            .required = true},
           {.name = "--json", .help = "Print JSON", .kind = Parameter::Kind::flag},
           {.name = "--at",
            .help = "Name the block there, counting from the lowest corner, or in a world's own "
                    "coordinates. Can be repeated",
            .kind = Parameter::Kind::list,
            .placeholder = "X,Y,Z"},
           entry_parameter(),
           box_parameter()},
      .examples = {"tiptoe map info mill.schem", "tiptoe map info clearing --json --at 60,0,60"},
      .run = run_map_info};
});

const Registration map_import_command([] {
  return Command{
      .name = "map import",
      .summary = "Make a playable game from a structure file or a part of a Bedrock world",
      .parameters =
          {{.name = "FILE",
            .help = "A .mcstructure, .schem, .schematic, .nbt, .litematic or .vox file; a .zip, "
                    ".mcpack or .mcaddon with one inside; a .mcworld; or a world's folder",
            .required = true},
           {.name = "--out",
            .help = "The config folder to make or add to. Nothing is overwritten",
            .placeholder = "DIR",
            .required = true},
           {.name = "--name",
            .help = "The game's name. By default it is made from the file's",
            .placeholder = "NAME"},
           entry_parameter(),
           box_parameter()},
      .examples = {"tiptoe map import mill.schem --out my-config",
                   "tiptoe map import town.mcworld --box -40,60,0,20,90,50 --out my-config",
                   "tiptoe serve --config my-config"},
      .run = run_map_import};
});

}  // namespace
}  // namespace tiptoe::cli
