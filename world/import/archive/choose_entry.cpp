#include "world/import/archive/choose_entry.hpp"

#include <fmt/format.h>

#include <cctype>
#include <optional>
#include <vector>

#include "world/import/blocks/name_pattern.hpp"
#include "world/import/formats/byte_reader.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {
namespace {

using Paths = std::vector<std::string>;

constexpr std::size_t max_listed_paths = 20;

bool has_ending(std::string path, std::string_view patterns) {
  for (char& letter : path)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return matches_any(path, patterns);
}

/// Whether the last whole parts of `path` are `tail`.
bool ends_in_parts(std::string_view path, std::string_view tail) {
  return path == tail || (path.ends_with(tail) && path[path.size() - tail.size() - 1] == '/');
}

Paths folders_with(const FileTree& tree, std::string_view file) {
  Paths folders;
  for (const auto& [path, content] : tree) {
    if (ends_in_parts(path, file)) folders.push_back(path.substr(0, path.size() - file.size()));
  }
  return folders;
}

Paths files_with(const FileTree& tree, std::string_view endings) {
  Paths files;
  for (const auto& [path, content] : tree) {
    if (has_ending(path, endings)) files.push_back(path);
  }
  return files;
}

std::string listing(const Paths& paths) {
  std::string text;
  for (std::size_t index = 0; index < std::min(paths.size(), max_listed_paths); ++index)
    text += "\n  " + printable(paths[index].empty() ? "(the world)" : paths[index], 240);
  if (paths.size() > max_listed_paths)
    text += fmt::format("\n  and {} more", paths.size() - max_listed_paths);
  return text;
}

void open_inner_archives(FileTree& tree) {
  std::uint64_t held_bytes = 0;
  for (const std::string& path :
       files_with(tree, "*.mcpack *.mcaddon *.mcworld *.mctemplate *.zip")) {
    FileTree inner = in_file(path, [&] {
      std::string bytes = tree.at(path).read();
      held_bytes += bytes.size();
      if (held_bytes > limits::file_bytes) {
        refuse(fmt::format("the archives inside it unpack to more than the limit of {} MiB",
                           limits::file_bytes >> 20));
      }
      return zip_tree(std::move(bytes));
    });
    for (auto& [name, file] : inner)
      tree.emplace(fmt::format("{}/{}", printable(path, 240), name), std::move(file));
    if (std::ssize(tree) > limits::archive_files)
      refuse(fmt::format("it holds more than the limit of {} files", limits::archive_files));
  }
}

void refuse_unusable_world(const FileTree& tree, const Paths& structures) {
  if (folders_with(tree, "level.dat").empty()) return;
  const char* cause =
      "it is a world that was never opened in Minecraft, so it has no db folder and no blocks";
  if (!files_with(tree, "*.ldb *.log").empty())
    cause = "its db folder is not whole: the file CURRENT is missing";
  if (!files_with(tree, "*.mca *.mcr").empty())
    cause =
        "it is a Java world, and only Bedrock's can be read; save a part as a .schem or a "
        ".litematic";
  if (structures.empty()) refuse(cause);
  refuse(fmt::format("{}. To read a structure in it, name one with --entry:{}", cause,
                     listing(structures)));
}

/// An encrypted pack's files look like noise, and only its list of them says why.
void refuse_if_pack_is_encrypted(const FileTree& tree, std::string_view path) {
  std::optional<std::string> nearest;
  for (const std::string& pack : folders_with(tree, "contents.json")) {
    if (path.starts_with(pack) && (!nearest || pack.size() > nearest->size())) nearest = pack;
  }
  if (nearest) in_file(path, [&] { return tree.at(*nearest + "contents.json").read(); });
}

}  // namespace

ChosenEntry choose_entry(FileTree& tree, std::string_view wanted) {
  constexpr std::string_view sign_of_world = "db/CURRENT";
  if (wanted.empty() && tree.contains(sign_of_world)) return {"", true};
  open_inner_archives(tree);
  const Paths worlds = folders_with(tree, sign_of_world);
  Paths structures = files_with(tree, "*.mcstructure *.schem *.schematic *.nbt *.litematic *.vox");
  if (wanted.empty() && worlds.empty()) refuse_unusable_world(tree, structures);
  if (tree.size() == 1 && worlds.empty()) structures = {tree.begin()->first};

  Paths all = worlds;
  all.insert(all.end(), structures.begin(), structures.end());
  if (all.empty()) {
    refuse(
        "it holds no Bedrock world, and no .mcstructure, .schem, .schematic, .nbt, .litematic or "
        ".vox file");
  }
  Paths fitting = wanted.empty() && !worlds.empty() ? worlds : all;
  if (std::ranges::count(all, wanted) > 0) {
    fitting = {std::string(wanted)};
  } else if (!wanted.empty()) {
    const std::string folder = std::string(wanted) + '/';
    std::erase_if(fitting, [&](const std::string& path) {
      return !ends_in_parts(path, wanted) && !ends_in_parts(path, folder);
    });
  }
  if (fitting.empty())
    refuse(fmt::format("it has no entry \"{}\", only:{}", printable(wanted), listing(all)));
  if (fitting.size() > 1)
    refuse(fmt::format("it holds {} to choose from; name one with --entry:{}", fitting.size(),
                       listing(fitting)));
  const bool is_world = std::ranges::count(worlds, fitting.front()) > 0;
  if (!is_world) refuse_if_pack_is_encrypted(tree, fitting.front());
  return {fitting.front(), is_world};
}

}  // namespace tiptoe::structures
