#include "config/files/shipped_files.hpp"
#include "config/game/load_game.hpp"
#include "tests/server/tools/editor/editor_kit.hpp"

namespace tiptoe::editor {
namespace {

namespace fs = std::filesystem;

TEST_F(Editor, OpeningAndSavingEachShippedMapChangesNoByte) {
  std::set<std::string> maps;
  for (const std::string_view game : config::shipped_names("games")) {
    if (game == config::shipped_daily_game) continue;
    restart(std::string(game));
    const nlohmann::json files = ask("save")["files"];
    for (const std::string file : files) EXPECT_EQ(on_disk(file), config::shipped_bytes(file));
    maps.insert(fs::path(files[0].get<std::string>()).stem());
  }
  for (const std::string_view map : config::shipped_names("maps")) {
    if (maps.contains(std::string(map))) continue;
    folder.write("games/other.json",
                 fmt::format(R"({{"type": "azrael_sneak", "map": "{}"}})", map));
    restart("other");
    const std::string file = fmt::format("maps/{}.json", map);
    EXPECT_EQ(saved(file), config::shipped_bytes(file));
  }
}

TEST_F(Editor, LeavesAFileOfAnotherEncodingAloneUntilItIsChanged) {
  const std::string marked = "\xef\xbb\xbf" + std::string(yard_map) + "// caf\xe9\r\n";
  folder.write("maps/yard.json", marked);
  change(R"({"file":"game","path":["title"],"set":"Yard"})");
  fill("0,0,0", "0,0,0", "stone");
  ask("undo");
  EXPECT_EQ(saved(), marked);
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string saved;
  for (const char letter : text) saved += letter == '\n' ? line_end : std::string_view(&letter, 1);
  return saved;
}

/// Of ASCII, with its byte order mark.
std::string utf16_of(std::string_view text, bool is_big_endian) {
  std::string bytes = is_big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char letter : text)
    bytes += is_big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST_F(Editor, KeepsTheFormInWhichAFileWasSaved) {
  using Form = std::string (*)(std::string_view);
  const auto edited = [&](const Form form) {
    folder.write("maps/yard.json", form(yard_map));
    folder.write("games/yard.json", form(yard_game));
    restart();
    fill("0,0,0", "2,0,0", "stone");
    fill("2,0,0", "2,0,0", "air");
    restart();
    change(R"({"path":["lights"],"add":{"name":"lamp","position":[4,0,4]}},
              {"path":["objectives",0],"remove":true},
              {"file":"game","path":["meter","fill_seconds"],"set":2})");
    return Texts{saved(), on_disk("games/yard.json")};
  };
  const Texts plain = edited([](std::string_view text) { return std::string(text); });
  for (const Form form : std::initializer_list<Form>{
           [](std::string_view text) { return "\xef\xbb\xbf" + std::string(text); },
           [](std::string_view text) { return with_line_ends(text, "\r\n"); },
           [](std::string_view text) { return with_line_ends(text, "\r"); },
           [](std::string_view text) { return utf16_of(with_line_ends(text, "\r\n"), false); },
           [](std::string_view text) { return utf16_of(text, true); }})
    EXPECT_EQ(edited(form), (Texts{form(plain[map_file]), form(plain[game_file])}));
}

TEST_F(Editor, NeverSavesOverAChangeMadeMeanwhile) {
  fill("0,0,0", "0,0,0", "gold");
  const std::string theirs = std::string(yard_map) + "// theirs\n";
  folder.write("maps/yard.json", theirs);
  EXPECT_THAT(refusal("save"), HasSubstr("maps/yard.json was changed by another program"));
  restart();
  EXPECT_THAT(refusal("save"), HasSubstr("another program"));
  EXPECT_EQ(on_disk(), theirs);

  ask("create", R"({"title": "My Yard", "copy_of": "yard"})");
  EXPECT_EQ(ask("revert")["unsaved"], false);
  EXPECT_EQ(saved(), theirs);
  page->level = "my_yard";
  EXPECT_THAT(saved("maps/my_yard.json"), HasSubstr("gold"));
}

TEST_F(Editor, FollowsAFileThatItHasNotChanged) {
  fill("0,0,0", "0,0,0", "gold");
  const std::string theirs = R"({"type": "azrael_sneak", "map": "yard", "title": "Theirs"})";
  folder.write("games/yard.json", "{ half written");
  EXPECT_THAT(ask("open")["clash"].get<std::string>(), HasSubstr("games/yard.json:1:"));
  folder.write("games/yard.json", theirs);
  EXPECT_EQ(ask("open")["title"], "Theirs");
  EXPECT_THAT(saved(), HasSubstr("gold"));
  EXPECT_EQ(on_disk("games/yard.json"), theirs);
}

TEST_F(Editor, KeepsUnsavedWorkForItsNextRun) {
  fill("0,0,0", "0,0,0", "gold");
  ask("create", R"({"title": "Old Hall", "starter": "museum"})");
  EXPECT_EQ(on_disk(), yard_map);
  EXPECT_EQ(on_disk("games/old_hall.json"), "(no file)");

  restart();
  EXPECT_THAT(ask("levels").dump(), HasSubstr(R"({"name":"old_hall","own":true,"unsaved":true})"));
  EXPECT_THAT(saved(), HasSubstr("gold"));
  EXPECT_FALSE(fs::exists(folder.path() / ".tiptoe-edit/yard.draft"));
  page->level = "old_hall";
  change(
      R"({"path":["objectives"],"add":[9.5,0,0.5]}, {"path":["guards"],"add":{"position":[0.5,0,0.5]}})");
  ask("save");
  EXPECT_EQ(config::load_game((folder.path() / "games/old_hall.json").string()).value().title,
            "Old Hall");
}

TEST_F(Editor, MakesNoLevelOverAnother) {
  folder.write("maps/spare.json", yard_map);
  for (const char* title : {"Yard", "Heist", "Clearing", "Spare", "Daily"})
    EXPECT_THAT(refusal("create", fmt::format(R"({{"title": "{}"}})", title)),
                HasSubstr("already"));
}

TEST_F(Editor, WritesOnlyInsideItsFolder) {
  const test::TempFolder outside;
  const fs::path their_map = outside.write("map.json", yard_map);
  fs::create_symlink(their_map, folder.path() / "maps/linked.json");
  for (const std::string& map : {std::string("linked"), their_map.string(),
                                 "../../" + outside.path().filename().string() + "/map.json"}) {
    folder.write("games/astray.json", fmt::format(R"({{"type": "vault", "map": "{}"}})", map));
    restart("astray");
    EXPECT_THAT(refusal("save"), HasSubstr("writes only inside")) << map;
  }
  EXPECT_FALSE(Folder::open(folder.path())->write(folder.path() / "no/../maps/linked.json", ""));
  restart("../yard");
  EXPECT_THAT(refusal("open"), HasSubstr("no game's name"));

  restart();
  for (const char* part : {"tests", "structures", ".tiptoe-edit"})
    fs::create_directory_symlink(outside.path(), folder.path() / part);
  EXPECT_THAT(fill("0,0,0", "0,0,0", "gold")["notes"].dump(), HasSubstr("writes only inside"));
  EXPECT_THAT(refusal("keep", R"({"title": "t", "scene": {"player": [3, 0, 0]}})"),
              HasSubstr("writes only inside"));
  EXPECT_THAT(refusal("import", "bytes", "hut.vox"), HasSubstr("writes only inside"));

  // A link that is made while the level is open, to a file with the same bytes.
  fill("1,0,0", "1,0,0", "stone");
  const std::string before = on_disk();
  outside.write("map.json", before);
  fs::remove(folder.path() / "maps/yard.json");
  fs::create_symlink(their_map, folder.path() / "maps/yard.json");
  EXPECT_THAT(refusal("save"), HasSubstr("writes only inside"));
  EXPECT_EQ(on_disk(), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(outside.path()), {}), 1);
}

TEST_F(Editor, AnswersOnlyBehindItsSecret) {
  net::Router outer;
  mount_behind_secret(outer, "0123abcd", page->router);
  const auto status_of = [&](const std::string& path) {
    int status = 0;
    outer.dispatch({.method = "POST", .path = path},
                   [&](const net::Response& response) { status = response.status; });
    return status;
  };
  EXPECT_EQ(status_of("/0123abcd/edit/levels"), 200);
  for (const char* path :
       {"/edit/levels", "/0123abce/edit/levels", "/0123abcde/edit/levels", "/", ""})
    EXPECT_EQ(status_of(path), 403) << path;
}

}  // namespace
}  // namespace tiptoe::editor
