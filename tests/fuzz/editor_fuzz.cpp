// The editor's requests, which rewrite a builder's text.
//
// An input is an action, a line break and a body. After a line of "---" it may give the map's text.

#include <nlohmann/json.hpp>

#include "config/files/files.hpp"
#include "target.hpp"
#include "tests/kit/editor_page.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::fuzz {
namespace {

constexpr std::string_view usual_map = R"({ // A yard.
  "bounds": {"min": [-4, -1, -4], "max": [3, 9, 3]}, "spawn": [0.5, 0, /* y */ -3.5],
  "objectives": [[2.5, 0, -3.5],], "guards": [{"position": [0.5, 0, 2.5], "yaw_deg": 180}],
  "prefabs": {"post": [{"from": [0, 0, 0], "to": [0, 1, 0], "block": "log"}]},
  "fills": [
    {"from": [-4, -1, -4], "to": [3, -1, 3], "block": "grass"},
    // Built in the editor.
    {"from": [0, 0, 0], "to": [2, 0, 0], "block": "stone"}, // a wall
    {"prefab": "post", "at": [-2, 0, 0]}
  ]
})";

std::pair<std::string, std::string> split_at(std::string_view text, std::string_view mark) {
  const std::size_t at = std::min(text.find(mark), text.size());
  return {std::string(text.substr(0, at)),
          std::string(text.substr(std::min(at + mark.size(), text.size())))};
}

// A map may name files, and escapes and other encodings could spell a path too.
bool may_name_a_path(std::string_view text) {
  using namespace std::string_view_literals;
  return std::ranges::any_of(std::array{"\"/"sv, ".."sv, "\\"sv, "\0"sv},
                             [&](std::string_view part) { return text.find(part) != text.npos; });
}

}  // namespace

std::vector<std::string> seeds() {
  const std::string erasing = R"(change
    {"fills": [{"from": [2, 0, 0], "to": [2, 0, 0], "block": "air"},
               {"from": [0, 1, 0], "to": [1, 1, 0], "block": "stone"}], "label": "erasing"})";
  return {erasing,
          erasing + "\n---\n" + std::string(usual_map),
          R"(change
    {"fills": [{"prefab": "post", "at": [-3, 0, 0]}]})",
          R"(change
    {"changes": [{"path": ["objectives", 0], "remove": true}, {"path": ["spawn"], "set": [1, 0, 1]},
      {"path": ["guards", 0, "patrol"], "add": [1, 0, 1]},
      {"file": "game", "path": ["sight", "range"], "set": 8}]})",
          R"(verdict
    {"guards": [{"position": [1, 0, 1], "yaw_deg": 90}], "player": [0, 0, -2], "crouch": true})",
          "prefab\n{\"name\": \"post\"}",
          "keep\n{\"title\": \"A wall\", \"scene\": {\"player\": [0, 0, -2]}}",
          "create\n{\"title\": \"Hall\", \"copy_of\": \"yard\"}"};
}

void run(std::string_view input) {
  const auto [request, given_map] = split_at(input, "\n---\n");
  const auto [action, body] = split_at(request, "\n");
  // These two play many whole rounds.
  if (may_name_a_path(input) || action == "bots" || action == "heat") return;
  const std::string map = given_map.empty() ? std::string(usual_map) : given_map;
  const test::TempFolder folder;
  const std::filesystem::path file = folder.write("maps/yard.json", map);
  folder.write("games/yard.json", R"({"type": "azrael_sneak", "map": "yard"})");
  const net::Response reply = test::EditorPage(folder.path(), "yard").post(action, body);
  require(reply.status != 500 && (action == "picture" || nlohmann::json::accept(reply.body)));
  if (action != "change" || reply.status != 200) return;

  // The next run takes the work up, and dropping it leaves the file as it was.
  const test::EditorPage next(folder.path(), "yard");
  const net::Response resumed = next.post("open");
  require(resumed.status == 200);
  require(nlohmann::json::parse(resumed.body)["map"] == nlohmann::json::parse(reply.body)["map"]);
  require(next.post("undo").status == 200 && next.post("save").status == 200);
  require(config::read_file(file, map.size()) == map);
}

}  // namespace tiptoe::fuzz
