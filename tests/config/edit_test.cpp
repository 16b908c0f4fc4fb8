#include "config/json/edit.hpp"

#include "config/files/files.hpp"
#include "config/json/field.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

std::string edited(std::string_view bytes, const std::vector<KeyChange>& changes) {
  const Result<std::string> result = change_keys(bytes, "f", changes);
  return result ? *result : error_of(result);
}

TEST(Edit, ChangesAValueAndNothingElse) {
  EXPECT_EQ(
      edited("{ /* \"a\": 0 */ \"a\" :\t{\"b\": 1 /* one */, \"c\": [5, /* to */ 8],},} // end",
             {{"a.b", "\"x\""}, {"a.c", "[60, 7]"}}),
      "{ /* \"a\": 0 */ \"a\" :\t{\"b\": \"x\" /* one */, \"c\": [60, /* to */ 7],},} // end");
}

TEST(Edit, AddsAKeyInTheStyleOfItsObject) {
  EXPECT_EQ(edited("{\r\n\t\"a\": 1 // one, really\r\n}\r\n", {{"b.c", "2"}, {"b.d", "3"}}),
            "{\r\n\t\"a\": 1, // one, really\r\n\t\"b\": { \"c\": 2, \"d\": 3 }\r\n}\r\n");
  EXPECT_EQ(edited("{\n  \"a\": 1,\n}", {{"b", "2"}}), "{\n  \"a\": 1,\n  \"b\": 2,\n}");
  EXPECT_EQ(edited("{\n  // none\n}", {{"b", "2"}}), "{\n  // none\n  \"b\": 2\n}");
  EXPECT_EQ(edited("{\"a\": 1\n}", {{"b", "2"}}), "{\"a\": 1,\n\"b\": 2\n}");
  EXPECT_EQ(edited("{}", {{"b", "2"}}), "{ \"b\": 2 }");
}

template <class Rewrite>
std::string rewritten(std::string_view text, const Rewrite& rewrite) {
  const Document document = Document::parse(text, "f").value();
  Diagnostics diagnostics;
  return rewrite(Field(document, diagnostics));
}

TEST(Edit, TakesEntriesOutAndLeavesTheirComments) {
  const auto without = [](std::string_view text, const std::set<std::size_t>& indices) {
    return rewritten(text, [&](const Field& root) { return without_entries(root, indices); });
  };
  EXPECT_EQ(without("[1, 2, 3]", {0}), "[2, 3]");
  EXPECT_EQ(without("[1, 2, 3]", {1, 2}), "[1]");
  EXPECT_EQ(without("[1, 2, 3,]", {0, 1, 2}), "[]");
  EXPECT_EQ(without(R"({ "a": 1, "b": 2 })", {1}), R"({ "a": 1 })");
  EXPECT_EQ(without("[\r\n  1, // a, b\r\n  2\r\n]", {1}), "[\r\n  1 // a, b\r\n]");
  EXPECT_EQ(without("[\n  1, // one\n  2,\n]", {0}), "[\n  // one\n  2,\n]");
}

TEST(Edit, AddsItemsInTheStyleOfTheirList) {
  const auto with = [](std::string_view text, const std::vector<std::string>& items) {
    return rewritten(text, [&](const Field& root) { return with_entries(root, items, "New."); });
  };
  EXPECT_EQ(with("[]", {"1", "2"}), "[1, 2]");
  EXPECT_EQ(with("[1 /* one */]", {"2"}), "[1, /* one */ 2]");
  EXPECT_EQ(with("[]", {"{}", "{}"}), "[\n  // New.\n  {},\n  {}\n]");
  EXPECT_EQ(with("[\r\n\t1,\r\n]", {"[\n  2\n]"}),
            "[\r\n\t1,\r\n\r\n\t// New.\r\n\t[\r\n\t  2\r\n\t],\r\n]");
  EXPECT_EQ(rewritten(R"({"a":[1,2],"b":[{"c":"d"},{}]})", in_house_style),
            "{ \"a\": [1, 2], \"b\": [\n  { \"c\": \"d\" },\n  {}\n] }");
}

TEST(Edit, SavesAsUtf8WithoutAMark) {
  EXPECT_EQ(edited("{\"a\": 1} // \xe9", {{"a", "\"猫\""}}), "{\"a\": \"猫\"} // é");
  EXPECT_EQ(edited("\xef\xbb\xbf{\"a\": 1}", {{"a", "2"}}), "{\"a\": 2}");
  EXPECT_EQ(edited({"\xff\xfe{\0}\0/\0/\0\xe9\0", 12}, {{"a", "2"}}), "{ \"a\": 2 }//é");
}

TEST(Edit, RefusesWhatItCannotChangeSafely) {
  EXPECT_THAT(edited("{\"a\": ", {{"a", "2"}}), HasSubstr("syntax error"));
  EXPECT_THAT(edited("{\"a\": 1}", {{"a.b", "2"}}), HasSubstr("a: found 1, expected an object"));
  EXPECT_THAT(edited("{\"a\": 1, \"a\": 1}", {{"a", "2"}}), HasSubstr("repeated"));
  EXPECT_THAT(edited("{\"a\": 1}", {{"a", "2, \"b\": 3"}}), HasSubstr("the new a"));
}

TEST(Files, AnAtomicWriteKeepsPermissionsAndLinksAndLeavesNoDraft) {
  namespace fs = std::filesystem;
  const TempFolder folder;
  const fs::path file = folder.write("real.json", "old");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, owner_only);
  fs::create_symlink(file, folder.path() / "link.json");
  ASSERT_TRUE(write_file_atomically(folder.path() / "link.json", "new"));
  EXPECT_EQ(contents_of(file), "new");
  EXPECT_EQ(fs::status(file).permissions(), owner_only);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
  EXPECT_THAT(error_of(write_file_atomically(folder.path() / "no/such", "")),
              HasSubstr("No such file"));
}

TEST(Files, ReadingHasALimitAndNamesItsFailures) {
  const TempFolder folder;
  const auto file = folder.write("five", "12345");
  EXPECT_EQ(value_of(read_file(file, 5)), "12345");
  EXPECT_THAT(error_of(read_file(file, 4)), HasSubstr("five: is over the limit of 4 bytes"));
  EXPECT_THAT(error_of(read_file("/dev/zero", 99'999)), HasSubstr("over the limit"));
  EXPECT_THAT(error_of(read_file(folder.path(), 5)), HasSubstr("Is a directory"));
}

TEST(Files, Sha256MatchesItsStandard) {
  EXPECT_EQ(sha256_hex("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace tiptoe::config
