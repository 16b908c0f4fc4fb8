#include "config/check.hpp"
#include "config/game/catalog.hpp"
#include "config/init.hpp"
#include "config/server/server_settings.hpp"
#include "config/settings/reference.hpp"
#include "config/settings/schema.hpp"
#include "config/settings/settings.hpp"
#include "minigames/settings/binder.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

TEST(Reference, IsUpToDate) {
  EXPECT_TRUE(contents_of("docs/settings.md") == settings_reference())
      << "docs/settings.md is stale. Run: build/tiptoe settings > docs/settings.md";
}

TEST(Init, WritesFilesThatMeanTheSameAsTheShippedOnes) {
  const TempFolder folder;
  EXPECT_TRUE(value_of(init_folder(folder.path() / "new")).kept.empty());
  const Catalog written = value_of(ConfigFolder(folder.path() / "new").load());
  const Catalog shipped = value_of(ConfigFolder(std::nullopt).load());
  for (const auto& game : shipped.games) {
    const Game& copy = *written.find(game->name);
    EXPECT_EQ(copy.rules_hash + copy.title + copy.description,
              game->rules_hash + game->title + game->description);
    EXPECT_THAT(contents_of(copy.file), HasSubstr("// How far"));
  }
  EXPECT_TRUE(value_of(check((folder.path() / "new").string())).notes.empty());
}

TEST(Init, EachFilePointsAtASchemaThatIsThere) {
  const TempFolder folder;
  for (const auto& file : value_of(init_folder(folder.path())).written) {
    if (file.parent_path().filename() == "schemas" || file.extension() == ".lua") continue;
    const Document document = value_of(Document::load(file));
    Diagnostics diagnostics;
    EXPECT_TRUE(Field(document, diagnostics)["$schema"].file_path()) << file;
  }
}

TEST(Init, NeverOverwrites) {
  const TempFolder folder;
  const auto mine = folder.write("games/vault.json", "mine");
  EXPECT_THAT(value_of(init_folder(folder.path())).kept, ElementsAre(mine));
  EXPECT_EQ(contents_of(mine), "mine");
  EXPECT_THAT(error_of(init_folder(mine)), HasSubstr("cannot write"));
}

void expect_schema_to_cover(const Field& schema, const SettingTable& table) {
  for (const Setting& setting : table) {
    const Field entry =
        schema.nearest("properties." + replaced(std::string(setting.key), ".", ".properties."));
    Setting copy = setting;
    read_setting(entry.required("default"), copy);
    EXPECT_TRUE(copy == setting) << setting.key;
    EXPECT_THAT(entry["description"].text().value_or(""), HasSubstr(setting.help));
    if (!std::holds_alternative<double>(setting.value)) continue;
    EXPECT_EQ(entry["minimum"].number(-1e9, 1e9), setting.allowed.min) << setting.key;
    EXPECT_EQ(entry["maximum"].number(-1e9, 1e9), setting.allowed.max) << setting.key;
  }
  EXPECT_TRUE(schema.diagnostics().ok()) << schema.diagnostics().failure().value().message;
}

TEST(Schema, CoversEverySettingWithADefaultThatIsAllowed) {
  Diagnostics diagnostics;
  const SettingTable server_table = table_of<ServerSettings>();
  const Document server = value_of(Document::parse(server_schema(server_table), "server"));
  expect_schema_to_cover(Field(server, diagnostics), server_table);

  const Document game = value_of(Document::parse(game_schema(), "game"));
  const std::vector<Field> cases = Field(game, diagnostics)["allOf"].items();
  ASSERT_EQ(cases.size(), game_types().size());
  for (const Field& each : cases) {
    const GameType* type = find_game_type(each.nearest("if.properties.type.const").text().value());
    expect_schema_to_cover(each["then"], type->default_settings());
  }
}

TEST(Check, SaysWhatTheNumbersMean) {
  EXPECT_THAT(value_of(check("azrael_sneak")).summary, HasSubstr("caught after 3.0 s in view"));
}

TEST(Check, ReportsAWholeFolderAtOnceUnusedMapsIncluded) {
  const TempFolder folder;
  folder.write("server.json", R"({"port": -1})");
  folder.write("games/a.json", R"({"type": "vault", "map": 3})");
  folder.write("maps/unused.json", "{}");
  EXPECT_THAT(error_of(check(folder.path().string())),
              AllOf(HasSubstr("server.json:1:10: port"), HasSubstr("a.json:1:26: map"),
                    HasSubstr("unused.json:1:1: the key \"bounds\" is missing")));
}

TEST(Check, TellsMapAndServerFilesFromGames) {
  const TempFolder folder;
  EXPECT_THAT(value_of(check(folder.write("m.json", yard_map).string())).summary,
              HasSubstr("41 by 22 by 41"));
  EXPECT_THAT(error_of(check(folder.write("staging.JSON", R"({"port": -1})").string())),
              HasSubstr("port: found -1"));
}

}  // namespace
}  // namespace tiptoe::config
