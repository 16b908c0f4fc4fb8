#include "world/import/bedrock/leveldb.hpp"

#include <fmt/format.h>

#include <charconv>
#include <set>

#include "world/import/structure.hpp"

namespace tiptoe::structures::leveldb {
namespace {

/// Which files are live, by their numbers. Others may be left over, and hold what was since
/// deleted.
struct Manifest {
  std::set<std::pair<std::uint64_t, std::uint64_t>> tables;  ///< Each after its level.
  std::optional<std::uint64_t> first_log;
  std::uint64_t earlier_log = 0;

  void apply(std::string_view edit);
};

void Manifest::apply(std::string_view edit) {
  enum Tag : std::uint8_t {
    comparator = 1,
    log,
    next_file,
    last_sequence,
    compacted_to,
    table_gone,
    new_table,
    previous_log = 9
  };
  for (ByteReader reader(edit, std::endian::little); !reader.rest().empty();) {
    const std::uint64_t tag = take_varint(reader);
    const std::uint64_t number = take_varint(reader);
    switch (tag) {
      case comparator:
        reader.take(number);
        break;
      case log:
        first_log = number;
        break;
      case previous_log:
        earlier_log = number;
        break;
      case next_file:
      case last_sequence:
        break;
      case compacted_to:
        take_counted(reader);
        break;
      case table_gone:
        tables.erase({number, take_varint(reader)});
        break;
      case new_table:
        tables.emplace(number, take_varint(reader));
        take_varint(reader);  // Its size, its first key and its last.
        take_counted(reader);
        take_counted(reader);
        break;
      default:
        refuse(fmt::format("it is damaged: there is no change of kind {}", tag));
    }
    if (std::ssize(tables) > limits::archive_files)
      refuse(fmt::format("it lists more than the limit of {} files", limits::archive_files));
  }
}

const TreeFile& file_at(const FileTree& tree, const std::string& path) {
  const auto found = tree.find(path);
  if (found == tree.end()) refuse(printable(path) + " is missing");
  return found->second;
}

std::string manifest_name(const std::string& current) {
  std::string name = current.substr(0, current.find_first_of("\r\n"));
  if (!name.starts_with("MANIFEST-")) refuse("it is damaged or encrypted: it names no manifest");
  return name;
}

Manifest read_manifest(const FileTree& tree, const std::string& folder) {
  const std::string current = folder + "CURRENT";
  const std::string path =
      folder + in_file(current, [&] { return manifest_name(file_at(tree, current).read()); });
  const TreeFile& file = file_at(tree, path);
  return in_file(path, [&] {
    Manifest manifest;
    const bool is_whole =
        for_each_record(file.read(), [&](std::string_view edit) { manifest.apply(edit); });
    if (!is_whole || !manifest.first_log) refuse("it is cut off");
    return manifest;
  });
}

std::vector<std::string> live_files(const FileTree& tree, const std::string& folder) {
  const Manifest manifest = read_manifest(tree, folder);
  std::vector<std::string> paths;
  for (const auto& [level, number] : manifest.tables) {
    const std::string older_name = fmt::format("{}{:06}.sst", folder, number);
    paths.push_back(tree.contains(older_name) ? older_name
                                              : fmt::format("{}{:06}.ldb", folder, number));
  }
  for (const auto& [path, file] : tree) {
    if (!path.starts_with(folder)) continue;
    std::uint64_t number = 0;
    const auto [rest, error] =
        std::from_chars(path.data() + folder.size(), path.data() + path.size(), number);
    if (error == std::errc{} && std::string_view(rest) == ".log" &&
        (number >= manifest.first_log || number == manifest.earlier_log))
      paths.push_back(path);
  }
  return paths;
}

}  // namespace

std::vector<std::string> read_database(const FileTree& tree, const std::string& folder,
                                       const WriteVisitor& visit) {
  const std::vector<std::string> paths = live_files(tree, folder);
  // Before any is unpacked, so that a world that is plainly too large is refused at once.
  Budget files;
  for (const std::string& path : paths) files.spend(file_at(tree, path).size);

  Budget blocks;
  std::vector<std::string> notes;
  for (const std::string& path : paths) {
    in_file(path, [&] {
      const std::string bytes = tree.at(path).read();
      if (!path.ends_with(".log")) return read_table(bytes, blocks, visit);
      if (!for_each_record(bytes, [&](std::string_view record) { read_batch(record, visit); }))
        notes.push_back(printable(path) + " is cut off, so its last change is left out");
    });
  }
  return notes;
}

}  // namespace tiptoe::structures::leveldb
