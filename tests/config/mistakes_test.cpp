#include <fmt/format.h>

#include <algorithm>

#include "config/json/wording.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

std::string syntax_error_in(std::string_view text) { return error_of(Document::parse(text, "f")); }

TEST(Syntax, AnErrorGivesTheFileTheLineTheColumnAndTheCause) {
  EXPECT_EQ(syntax_error_in("{\n  \"a\": 1\n  \"b\": 2\n}"),
            "f:3:3: syntax error: found text, expected a comma before it, or }");
  EXPECT_EQ(syntax_error_in("{\"é\": True}"),
            "f:1:7: syntax error: found \"True\", expected a number, text in double quotes, true, "
            "false, a list or an object");
}

TEST(Syntax, CommonSlipsAreNamed) {
  const std::map<std::string, std::string> causes{
      {"", "empty"},
      {"// nothing\n", "empty"},
      {"{\"a\": [1,", "ends too early"},
      {"{'a': 1}", "straight double quotes"},
      {"{“a”: 1}", "straight double quotes"},
      {"{a: 1}", "a key in double quotes"},
      {R"({"a" = 1})", "a colon"},
      {R"({"a": 1,5})", "a decimal point is a dot"},
      {R"({"a": 1.})", "such as 0.5"},
      {std::string(400, '9'), "a smaller number"},
      {"```json\n{}\n```", "Markdown"},
      {R"({"a": "C:\maps"})", "write a backslash as"},
      {"{\"a\": \"open\n}", "no closing quote"},
      {"{ # why\n}", "a comment starts with //"},
      {"{ /* why }", "no */ closes"},
      {"{} {}", "nothing more"},
      {"[,]", "found \",\""},
      {"[1,,]", "found \"]\""},
      {std::string("{} \0 {}", 7), "zero byte"},
      {std::string(100'000, '['), "nested over the limit of 64"},
  };
  for (const auto& [text, cause] : causes) {
    EXPECT_THAT(syntax_error_in(text), AllOf(testing::StartsWith("f:"), HasSubstr(cause)));
  }
}

TEST(Syntax, EveryCutOffFileIsRefused) {
  for (std::size_t length = 0; length < yard_map.size(); ++length) {
    EXPECT_THAT(syntax_error_in(yard_map.substr(0, length)), HasSubstr("syntax error")) << length;
  }
}

TEST(Mistakes, AllAreReportedAtOnceInTheOrderOfTheFile) {
  EXPECT_EQ(
      error_of(game_from(R"({
  "type": "azrael_sneak",
  "sight": { "rnage": 80, "mode": "fallof" },
  "meter": { "fill_seconds": "3" },
  "title": 7
})")),
      R"(game.json:3:14: sight.rnage: unknown key; did you mean "range"?
game.json:3:35: sight.mode: found "fallof", expected "binary" or "falloff"; did you mean "falloff"?
game.json:4:30: meter.fill_seconds: found "3", expected a number from )" +
          [] {
            const SettingTable table = find_game_type("azrael_sneak")->default_settings();
            const Interval range = find_setting(table, "meter.fill_seconds")->allowed;
            return number_text(range.min) + " to " + number_text(range.max);
          }() +
          "\ngame.json:5:12: title: found 7, expected text in double quotes");
}

TEST(Mistakes, ARepeatedKeyGivesBothLines) {
  EXPECT_EQ(
      error_of(game_from("{\"type\": \"vault\", \"sight\": {\n\"range\": 1,\n\n\"range\": 2}}")),
      "game.json:4:1: sight.range: the key is repeated, on line 2 and line 4; keep one");
}

TEST(Mistakes, AKeyInTheWrongPlaceIsShownWhereItBelongs) {
  for (const std::string key : {"range", "sight.range"}) {
    EXPECT_THAT(error_of(game_from(R"({"type": "vault", ")" + key + "\": 5}")),
                HasSubstr(R"(did you mean "range" inside "sight"?)"));
  }
}

TEST(Mistakes, TheNearestNameAllowsForCaseSwapsAndAMissingUnit) {
  const std::vector<std::string_view> names{"position", "yaw_deg", "full_angle_deg", "to"};
  EXPECT_EQ(nearest_name("fullAngleDeg", names), "full_angle_deg");
  EXPECT_EQ(nearest_name("ot", names), "to");
  EXPECT_EQ(nearest_name("yaw", names), "yaw_deg");
  EXPECT_EQ(nearest_name("colour", names), "");
}

TEST(Mistakes, AValueThatWouldDivideByZeroIsRefusedWithItsKeyAndRange) {
  for (const std::string key :
       {"meter.fill_seconds", "meter.drain_seconds", "sight.range", "sight.full_angle_deg",
        "player.walk_speed", "round.limit_seconds"}) {
    for (const std::string value :
         {"0", "-0.0", "-1", "1e-400", "1e999", "NaN", "-Infinity", "null"}) {
      const std::string setting = replaced(key, ".", "\": {\"") + "\": " + value;
      EXPECT_THAT(error_of(game_from(R"({"type": "azrael_sneak", ")" + setting + "}}")),
                  HasSubstr(fmt::format("{}: found {}, expected a number from ", key, value)));
    }
  }
}

TEST(Mistakes, AnIntervalHasTwoEndsInOrder) {
  const std::string start = R"({"type": "azrael_sneak", "guard": {"asleep_seconds": )";
  EXPECT_THAT(error_of(game_from(start + "[8, 5]}}")), HasSubstr("the smaller number first"));
  EXPECT_THAT(error_of(game_from(start + "[8]}}")), HasSubstr("[min, max]"));
  EXPECT_TRUE(game_from(start + "[5, 5]}}"));
}

TEST(Mistakes, ANewerVersionIsRefusedWithNoOtherComplaint) {
  EXPECT_EQ(
      error_of(game_from(R"({"version": 2, "type": "future", "new": 1})")),
      "game.json:1:13: version: found 2, but this Tiptoe reads only up to version 1; upgrade it");
  EXPECT_THAT(error_of(map_with(R"("version": 2, "new": 1)")),
              AllOf(HasSubstr("upgrade"), Not(HasSubstr("unknown key"))));
}

TEST(Mistakes, AFileMustBeAnObjectWithAKnownType) {
  EXPECT_EQ(error_of(game_from("[]")), "game.json:1:1: found [], expected an object");
  EXPECT_EQ(error_of(game_from("{}")), "game.json:1:1: the key \"type\" is missing");
  EXPECT_THAT(error_of(game_from(R"({"type": "valut"})")), HasSubstr("did you mean \"vault\"?"));
}

TEST(Mistakes, TheListHasAnEnd) {
  std::string fills = R"("fills": [1)";
  for (int more = 0; more < 5000; ++more) fills += ", 1";
  const std::string message = error_of(map_with(fills + "]"));
  EXPECT_EQ(std::ranges::count(message, '\n'), 100);
  EXPECT_THAT(message, testing::EndsWith("Only the first 100 are listed."));
}

TEST(Numbers, WholeNumbersAreExactHoweverTheyAreWritten) {
  const Document document =
      value_of(Document::parse("[18446744073709551615, 2e1, 20.0, 1.5, -1]", "f"));
  Diagnostics diagnostics;
  const std::vector<Field> items = Field(document, diagnostics).items();
  EXPECT_EQ(items[0].seed(), UINT64_MAX);
  EXPECT_EQ(items[1].integer(0, 99), 20);
  EXPECT_EQ(items[2].integer(0, 99), 20);
  EXPECT_TRUE(diagnostics.ok());
  EXPECT_FALSE(items[0].integer(0, INT64_MAX));
  EXPECT_FALSE(items[3].integer(0, 99));
  EXPECT_FALSE(items[4].seed());
  EXPECT_EQ(diagnostics.count(), 3U);
}

}  // namespace
}  // namespace tiptoe::config
