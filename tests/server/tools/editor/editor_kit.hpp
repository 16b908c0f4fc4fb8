#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "config/files/files.hpp"
#include "tests/kit/editor_page.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::editor {

using testing::HasSubstr;
using testing::Not;

inline constexpr std::string_view yard_map = R"(// A yard.
{
  "bounds": { "min": [-8, -1, -8], "max": [7, 9, 7] },
  "spawn": [0.5, 0, -6.5], // behind the hedge
  "objectives": [[5.5, 0, -6.5]],
  "guards": [{ "position": [0.5, 0, 6.5], "yaw_deg": 180 }],
  "prefabs": {
    "post": [{ "from": [0, 0, 0], "to": [0, 1, 1], "block": "log" }]
  },
  "fills": [
    // The lawn.
    { "from": [-8, -1, -8], "to": [7, -1, 7], "block": "grass" } // mown
  ]
}
)";

inline constexpr std::string_view yard_game = R"({
  "type": "azrael_sneak", // the cat
  "map": "yard",
  "sight": { "close_range": 2 }
}
)";

/// An editor that has a small level open.
class Editor : public testing::Test {
 protected:
  Editor() {
    folder.write("maps/yard.json", yard_map);
    folder.write("games/yard.json", yard_game);
    restart();
  }

  void restart(const std::string& level = "yard") { page.emplace(folder.path(), level); }

  nlohmann::json ask(const std::string& action, const std::string& body = "",
                     const std::string& file = "") {
    const net::Response reply = page->post(action, body, file);
    EXPECT_EQ(reply.status, 200) << action << ": " << reply.body;
    return nlohmann::json::parse(reply.body);
  }

  std::string refusal(const std::string& action, const std::string& body = "",
                      const std::string& file = "") {
    return nlohmann::json::parse(page->post(action, body, file).body)
        .value("error", "(no refusal)");
  }

  nlohmann::json fill(std::string_view from, std::string_view to, std::string_view block) {
    return ask("change", fmt::format(R"({{"fills":[{{"from":[{}],"to":[{}],"block":"{}"}}]}})",
                                     from, to, block));
  }

  nlohmann::json change(std::string_view changes) {
    return ask("change", fmt::format(R"({{"changes":[{}]}})", changes));
  }

  std::string on_disk(const std::string& file = "maps/yard.json") const {
    return config::read_file(folder.path() / file, 1 << 24).value_or("(no file)");
  }

  std::string saved(const std::string& file = "maps/yard.json") {
    ask("save");
    return on_disk(file);
  }

  test::TempFolder folder;
  std::optional<test::EditorPage> page;
};

}  // namespace tiptoe::editor
