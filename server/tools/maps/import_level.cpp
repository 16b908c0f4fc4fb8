#include "server/tools/maps/import_level.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "config/files/files.hpp"
#include "config/files/sources.hpp"
#include "config/game/load_game.hpp"
#include "server/tools/maps/level_name.hpp"
#include "server/tools/maps/starter_map.hpp"
#include "world/import/formats/write_mcstructure.hpp"
#include "world/import/translate.hpp"

namespace tiptoe::maps {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_game_text = R"({{
  "version": 1,
  "type": "azrael_sneak",{}
  "description": "Untie three ropes without the giant cat seeing you.",
  "map": "{}",
  // The meadow is small, so a runner would be done within two naps. These make him watch the cat.
  "round": {{ "lives": 3, "catch_price_seconds": 30 }},
  "objective": {{ "hold_seconds": 3 }},
  "sight": {{ "full_angle_deg": 100, "show_cone": true }},
  "meter": {{ "fill_seconds": 2 }},
  "guard": {{ "awake_seconds": [16, 22], "sweep_speed": 35, "follow_meter": 0.25, "wariness": 0.5 }}
}}
)";

constexpr std::string_view starter_server_text = R"({{
  "version": 1,
  "rooms": {{ "default_game": "{}" }}
}}
)";

std::string starter_game(const std::string& name, const std::optional<std::string>& title) {
  const std::string title_line =
      title ? fmt::format("\n  \"title\": {},", nlohmann::json(*title).dump()) : "";
  return fmt::format(starter_game_text, title_line, name);
}

/// A folder's name may be given as "castle/" or ".".
std::string stem_of(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).stem();
}

Result<std::string> choose_name(const std::string& stem, const std::optional<std::string>& given) {
  std::string name = level_name_from(given.value_or(stem));
  if (given && name != *given) {
    return fail(
        fmt::format("--name: found \"{}\", expected up to {} lower-case letters, digits "
                    "and _, such as \"{}\"",
                    *given, max_level_name_letters, name));
  }
  if (config::shipped_bytes("games/" + name + ".json") ||
      config::shipped_bytes("maps/" + name + ".json")) {
    return fail(fmt::format("\"{}\" would replace a shipped game or map; choose a --name", name));
  }
  return name;
}

/// Files and folders that are removed again, unless they are kept.
class NewFiles {
 public:
  NewFiles() = default;
  NewFiles(const NewFiles&) = delete;
  NewFiles& operator=(const NewFiles&) = delete;
  ~NewFiles() {
    std::error_code ignored;
    for (const fs::path& path : made_ | std::views::reverse) fs::remove(path, ignored);
  }

  Result<void> write(const fs::path& file, std::string_view bytes) {
    fs::path folder;
    for (const fs::path& part : file.parent_path()) {
      folder /= part;
      std::error_code error;
      if (fs::create_directory(folder, error)) made_.push_back(folder);
      if (error)
        return fail(fmt::format("{}: cannot be made: {}", folder.string(), error.message()));
    }
    made_.push_back(file);
    return config::write_file_atomically(file, bytes);
  }

  void keep() { made_.clear(); }

 private:
  std::vector<fs::path> made_;
};

using FileContents = std::vector<std::pair<fs::path, std::string>>;

Result<void> write_and_load(const FileContents& files, const fs::path& game_file) {
  for (const auto& [path, bytes] : files) {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(path, ignored))) continue;
    return fail(path.string() + " already exists, so nothing was written; choose another --name");
  }
  NewFiles new_files;
  for (const auto& [path, bytes] : files) {
    if (auto written = new_files.write(path, bytes); !written) return written;
  }
  if (const auto game = config::load_game(game_file.string()); !game) {
    return fail("the level would not load, so nothing was written:\n" + game.error().message);
  }
  new_files.keep();
  return {};
}

}  // namespace

Result<ImportedLevel> import_level(const fs::path& structure_file, const fs::path& folder,
                                   const std::optional<std::string>& name,
                                   const structures::Selection& selection) {
  Result<structures::Source> source = open_source(structure_file, selection);
  if (!source) return tl::unexpected(source.error());
  const Result<structures::Structure> structure = structure_of(*source);
  if (!structure) return tl::unexpected(structure.error());
  // One that was picked out of several goes by its own name.
  const std::string stem =
      stem_of(selection.entry.empty() ? structure_file : fs::path(selection.entry));
  const Result<std::string> chosen = choose_name(stem, name);
  if (!chosen) return tl::unexpected(chosen.error());
  const std::string copy = fmt::format(
      "structures/{}.{}", *chosen,
      extension_of(source->world ? structures::Format::mcstructure : structure->format));
  const Result<StarterMap> map = starter_map(*structure, "../" + copy);
  if (!map) return fail(source->name + ": " + map.error().message);
  std::string bytes = source->world ? mcstructure_bytes(*structure) : std::move(source->bytes);

  ImportedLevel level{*chosen, folder / "games" / (*chosen + ".json")};
  const auto title = name ? std::nullopt : level_title_from(stem);
  // The game comes after its parts, because a running server loads it as soon as it appears.
  FileContents files{{folder / copy, std::move(bytes)},
                     {folder / "maps" / (*chosen + ".json"), map->text},
                     {level.game_file, starter_game(*chosen, title)}};
  // In a new folder, the Play button starts this level.
  if (std::error_code ignored; !fs::exists(folder, ignored) || fs::is_empty(folder, ignored)) {
    files.emplace_back(folder / "server.json", fmt::format(starter_server_text, *chosen));
  }
  if (const auto written = write_and_load(files, level.game_file); !written) {
    return tl::unexpected(written.error());
  }
  for (const auto& [path, content] : files) level.written.push_back(path);
  level.notes = describe_changes(*structure, translate_palette(*structure));
  level.notes.insert(level.notes.end(), map->notes.begin(), map->notes.end());
  return level;
}

}  // namespace tiptoe::maps
