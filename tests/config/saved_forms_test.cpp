#include "config/files/shipped_files.hpp"
#include "config/json/encoding.hpp"
#include "config/map/canonical.hpp"
#include "config/server/server_file.hpp"
#include "config/server/server_settings.hpp"
#include "config/settings/settings.hpp"
#include "minigames/settings/binder.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

using namespace std::string_literals;

std::string widened(std::string_view ascii, std::string_view before, std::string_view after) {
  std::string bytes;
  for (const char letter : ascii) bytes.append(before).append(1, letter).append(after);
  return bytes;
}

std::map<std::string, std::string> ordinary_ways_to_save(const std::string& text) {
  const std::string crlf = replaced(text, "\n", "\r\n");
  return {
      {"a byte order mark", "\xef\xbb\xbf" + text},
      {"CRLF", crlf},
      {"CR", replaced(text, "\n", "\r")},
      {"tabs", replaced(text, "\n  ", "\n\t")},
      {"no-break spaces", replaced(text, "\n  ", "\n\u00a0\u00a0")},
      {"no last line end", text.substr(0, text.find_last_not_of('\n') + 1)},
      {"UTF-16", "\xff\xfe" + widened(crlf, "", "\0"s)},
      {"UTF-16 with no mark", widened(crlf, "", "\0"s)},
      {"big-endian UTF-16", "\xfe\xff" + widened(text, "\0"s, "")},
      {"UTF-32", "\xff\xfe\0\0"s + widened(text, "", "\0\0\0"s)},
      {"comments", "/* \"one\",\n two */" + replaced(text, ",\n", ", // it's \"so\" }\n")},
      {"Windows-1252 comments", "// r\xe9gl\xe9 \x80\r\n" + crlf + "/* \xe0 */"},
      {"trailing commas", replaced(text, "\n}", "\n, /* last */ }")},
  };
}

/// All that the program takes from one of the shipped files.
std::string meaning_of(std::string_view path, std::string_view bytes) {
  if (path.starts_with("maps/")) return map_to_json(*value_of(parse_map(bytes, "map.json")));
  if (path.starts_with("games/")) {
    const Game game = value_of(game_from(bytes));
    return game.title + game.description + game.rules_hash;
  }
  const TempFolder folder;
  folder.write(path, bytes);
  const auto nothing = [](const std::string&) { return std::optional<std::string>(); };
  return settings_to_json(
      value_of(load_server_settings(table_of<ServerSettings>(), folder.path(), {}, nothing)));
}

TEST(SavedForms, AScriptMeansTheSameHoweverItIsSaved) {
  const auto hash_of = [](const std::string& bytes) {
    const TempFolder folder;
    folder.write("a.lua", bytes);
    return value_of(
               load_game(
                   folder.write("a.json", R"({"type": "script", "script": "a.lua"})").string()))
        .rules_hash;
  };
  const std::string text = "-- A comment.\nreturn {}\n";
  const auto ways = ordinary_ways_to_save(text);
  for (const char* way : {"a byte order mark", "CRLF", "CR", "no last line end", "UTF-16",
                          "big-endian UTF-16", "UTF-32"})
    EXPECT_EQ(hash_of(ways.at(way)), hash_of(text)) << way;
  EXPECT_NE(hash_of("return { goal = 'Run' }"), hash_of(text));
}

TEST(SavedForms, EveryShippedFileMeansTheSameHoweverItIsSaved) {
  ASSERT_GE(shipped_files().size(), 3U);
  for (const EmbeddedFile& file : shipped_files()) {
    if (file.path.ends_with(".lua") || file.path.starts_with("languages/")) continue;
    const std::string expected = meaning_of(file.path, file.bytes);
    for (const auto& [way, bytes] : ordinary_ways_to_save(std::string(file.bytes))) {
      SCOPED_TRACE(std::string(file.path) + " with " + way);
      EXPECT_TRUE(meaning_of(file.path, bytes) == expected);
    }
  }
}

TEST(SavedForms, PositionsAreTheSameInEveryEncoding) {
  const std::string text = "{\n\"type\": \"vault\",\n\"title\": 7\n}\n";
  for (const auto& [way, bytes] : ordinary_ways_to_save(text)) {
    const bool adds_a_line = way.ends_with("comments");
    EXPECT_THAT(error_of(game_from(bytes)),
                HasSubstr(adds_a_line ? ":4:10: title" : ":3:10: title"))
        << way;
  }
}

TEST(SavedForms, WhatLooksLikeACommentOrACommaInsideTextIsKept) {
  const Game game = value_of(game_from(R"({"type": "vault", "title": "a\"//b /*c*/ ,} \\", })"));
  EXPECT_EQ(game.title, R"(a"//b /*c*/ ,} \)");
}

TEST(SavedForms, AccentsInTextSurviveEachEncoding) {
  const std::string start = R"({"type": "vault", "title": ")";
  EXPECT_EQ(value_of(game_from(start + "Caf\xe9 \x80\"}")).title, "Café €");
  EXPECT_EQ(value_of(game_from(start + "Café €\"} // \xe9")).title, "Café €");
  const std::string utf16 =
      widened(start, "", "\0"s) + "\xe9\0\x3d\xd8\x08\xdc"s + widened("\"}", "", "\0"s);
  EXPECT_EQ(value_of(game_from(utf16)).title, "é🐈");
}

TEST(SavedForms, EachByteThatIsNotUtf8IsWindows1252) {
  EXPECT_EQ(value_of(decode_text("é\xe9\x80€")), "éé€€");
  EXPECT_EQ(value_of(decode_text("{\x81\x8d\x8f\x90\x9d")), "{\u0081\u008d\u008f\u0090\u009d");
  // Too long a form, a surrogate, a number past the last character, and a character cut short.
  EXPECT_EQ(value_of(decode_text("\xc0\xaf \xed\xa1\x80 \xf5\x80\x80\x80 \xe2\x82")),
            "À¯ í¡€ õ€€€ â‚");
}

TEST(SavedForms, ABrokenWideUnitCostsOneCharacter) {
  EXPECT_EQ(value_of(decode_text("{\0\x3d\xd8}\0\x08\xdc!"s)), "{\ufffd}\ufffd\ufffd");
  EXPECT_EQ(value_of(decode_text("\0\0\0{\0\x11\0\0\0\0\xd8\x3d\0\0\0}"s)), "{\ufffd\ufffd}");
}

TEST(SavedForms, ASurrogatePairInUtf32IsOneCharacter) {
  EXPECT_EQ(value_of(decode_text("{\0\0\0\x3d\xd8\0\0\x08\xdc\0\0"s)), "{🐈");
  EXPECT_EQ(value_of(decode_text("\0\0\0{\0\0\xd8\x3d\0\0\xdc\x08"s)), "{🐈");
}

TEST(SavedForms, ALongWideFileIsReadWhole) {
  const std::string text(100'000, 'a');
  EXPECT_TRUE(value_of(decode_text(widened(text, "", "\0"s))) == text);
}

}  // namespace
}  // namespace tiptoe::config
