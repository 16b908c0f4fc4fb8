// Zip archives, and the choice of a structure or a world in one. An input that is no archive is a
// list of paths, one a line, of which the first is the entry that is asked for.

#include <sstream>

#include "../kit/world_files.hpp"
#include "structure_checks.hpp"

namespace tiptoe::fuzz {
namespace {

const std::string& small_structure() {
  static const std::string file = mcstructure_file(test::numbered_sketch({2, 1, 1}, 2));
  return file;
}

}  // namespace

std::vector<std::string> seeds() {
  using namespace test;
  const std::string pack = zip_file({{"structures/a.mcstructure", small_structure()}});
  const DbWrite stone{subchunk_key({}), subchunk_full_of("minecraft:stone")};
  return {pack, zip_file({{"a.mcpack", pack}, {"b/contents.json", "{}"}}),
          zip_file(world_files(table_file({table_block(1, {stone})}), "")),
          "b.nbt\na/b.nbt\nc\\b.schem\nlevel.dat\na/contents.json",
          "\nw/db/CURRENT\nw/level.dat\nr.mca\nx.zip\n__MACOSX/a.vox"};
}

void run(std::string_view input) {
  if (input.starts_with("PK")) return import_structure(input, structures::VoxPart::scene);
  std::istringstream lines{std::string(input.substr(0, 500))};
  structures::Selection selection;
  std::getline(lines, selection.entry);
  test::Files files;
  for (std::string path; files.size() < 6 && std::getline(lines, path);)
    files[path] = small_structure();
  const auto read = parse_structure(test::zip_file(files), structures::VoxPart::scene, selection);
  require(read ? read->size.x == 2 : read.error().message.find('\x1b') == std::string::npos);
}

}  // namespace tiptoe::fuzz
