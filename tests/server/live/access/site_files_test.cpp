#include "config/server/site_files.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/kit/temp_folder.hpp"

namespace tiptoe::config {
namespace {

using testing::HasSubstr;

std::string mistake_in(const std::string& file, std::string_view content, std::string logo = "") {
  const test::TempFolder folder;
  folder.write(file, content);
  Diagnostics diagnostics;
  read_site_files({.logo = std::move(logo)}, folder.path(), diagnostics);
  return diagnostics.ok() ? "" : diagnostics.failure().value().message;
}

TEST(SiteFiles, LayAnOperatorsLinesOverAShippedLanguageHoweverTheFileWasSaved) {
  const test::TempFolder folder;
  folder.write("languages/fr.json", "\xef\xbb\xbf// Ours.\r\n{\"page\": {\"Play\": \"Go\",},}");
  Diagnostics diagnostics;
  const auto french = nlohmann::json::parse(read_languages(folder.path(), diagnostics).at("fr"));
  EXPECT_TRUE(diagnostics.ok());
  EXPECT_EQ(french["page"]["Play"], "Go");
  EXPECT_EQ(french["page"]["Standings"], "Classement");
}

TEST(SiteFiles, NameTheirMistakes) {
  const std::string german = "languages/de.json";
  EXPECT_THAT(mistake_in("languages/German.json", "{}"), HasSubstr("such as de or pt-BR"));
  EXPECT_THAT(mistake_in(german, R"({"pgae": {}})"), HasSubstr(R"(did you mean "page")"));
  EXPECT_THAT(mistake_in(german, R"({"page": {"Play": "{x}"}})"), HasSubstr("has no {x}"));
  EXPECT_THAT(mistake_in(german, R"({"page": {"Play": {"one": ""}}})"), HasSubstr("other"));
  EXPECT_THAT(mistake_in("token.txt", "a secret", "token.txt"), HasSubstr("is no PNG"));
  EXPECT_THAT(mistake_in("logo.svg", "<svg/>", "lgoo.svg"), HasSubstr("lgoo.svg"));
  EXPECT_EQ(mistake_in("logo.svg", "\xef\xbb\xbf<?xml?>\n<svg/>", "logo.svg"), "");
}

}  // namespace
}  // namespace tiptoe::config
