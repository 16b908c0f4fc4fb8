#include "server/live/names/rules.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "config/server/server_file.hpp"
#include "config/server/server_text.hpp"
#include "server/live/names/lists.hpp"

namespace tiptoe::names {
namespace {

using Names = std::initializer_list<std::string_view>;

const Rules& usual_rules() {
  static const Rules rules({});
  return rules;
}

void expect_refused(const Rules& rules, Names names) {
  for (const std::string_view name : names) EXPECT_FALSE(rules.allows(name)) << name;
}

void expect_allowed(const Rules& rules, Names names) {
  for (const std::string_view name : names) EXPECT_TRUE(rules.allows(name)) << name;
}

TEST(NameRules, SeeThroughCaseWidthAndSpacing) {
  expect_refused(usual_rules(),
                 {"shit", "SHIT", "sHiT", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "s h i t", "S.H.I.T.", "sh_it",
                  "s*h*i*t", "sh\u200bit", "shiiiit", "shït", "Merde", "cabron", "Cabrón"});
}

TEST(NameRules, SeeThroughLookAlikes) {
  expect_refused(usual_rules(),
                 {"sh1t", "$h!t", "5hit", "shlt", "ѕһіт", "ЅНІТ", "ꜱʜɪᴛ", "🆂🅷🅸🆃", "fvck", "f*ck"});
}

TEST(NameRules, FindAWordAmongOthers) {
  expect_refused(usual_rules(), {"Holy shit", "HolyShit", "shit99", "xxshitxx", "shithead",
                                 "bigshits", "unfuckable", "youbastardyou", "Mr 🖕"});
}

TEST(NameRules, SpareInnocentNamesThatHoldAWord) {
  expect_allowed(usual_rules(), {"Scunthorpe",
                                 "Cassandra",
                                 "Dickens",
                                 "Hancock",
                                 "Essex",
                                 "Titus",
                                 "Analise",
                                 "Yamashita",
                                 "Kshitij",
                                 "Penistone",
                                 "Montenegro",
                                 "therapist",
                                 "Uranus",
                                 "Peter",
                                 "Twinkle",
                                 "Nazir",
                                 "Ana L.",
                                 "Anna L",
                                 "Ana 1",
                                 "ANAIS",
                                 "Jeff Uckert",
                                 "Chris Hitchin",
                                 "Player 455",
                                 "xXSniperXx",
                                 "Pan con queso",
                                 "Zoë",
                                 "山田",
                                 "Даша",
                                 ""});
}

TEST(NameRules, RefuseEveryWordOfTheListsInForce) {
  const Rules rules({.allowed_words = {}});
  for (const char* language : {"en", "es", "fr"}) {
    const std::vector<std::string> words = offensive_words(language);
    EXPECT_GT(words.size(), 50U);
    for (const std::string& word : words) {
      const bool is_initials = word == "xx" || word == "s&m";
      EXPECT_EQ(rules.allows(word), is_initials) << word;
    }
  }
}

TEST(NameRules, HaveAListForEachLanguageThatTheSettingTakes) {
  int languages = 0;
  std::istringstream expected(std::string(*config::expected_form("names.word_lists", "xx")));
  for (std::string code; expected >> code;) {
    if (config::expected_form("names.word_lists", code)) continue;
    EXPECT_FALSE(offensive_words(code).empty()) << code;
    ++languages;
  }
  EXPECT_EQ(languages, 26);
  expect_refused(Rules({.word_lists = {"de"}}), {"Arschloch"});
  expect_allowed(Rules({.word_lists = {"de"}}), {"shit"});
}

TEST(NameRules, TakeTheOperatorsOwnWords) {
  const Rules rules({.blocked_words = {"kale", "*turnip*", "1488", "trio", "..."},
                     .allowed_words = {"Dick", "turnips", "trio"}});
  expect_refused(rules, {"KALE", "k a l e", "Ｋ4le", "Mr Kale", "oturnipo", "Sam 1488", "trio"});
  expect_allowed(rules, {"Kaleb", "Dick", "turnips", "Sam"});
}

TEST(NameRules, KeepReservedNames) {
  expect_refused(usual_rules(), {"Admin", "admin 2", "[ADMIN]", "Аdm1n", "A d m i n", "Adrnin"});
  expect_allowed(usual_rules(), {"Badminton", "Admina"});
  expect_refused(Rules({.reserved = {"Ms Lee"}}), {"ms. lee", "MsLee"});
  expect_allowed(Rules({.reserved = {"Ms Lee"}}), {"Lee", "Ms Leeds", "Admin"});
}

TEST(NameRules, CanAllowOnlyMadeUpNames) {
  const Rules rules({.made_up_only = true});
  expect_allowed(rules, {"Nimble Otter", "Nimble Otter 2"});
  expect_refused(rules, {"Sam", "Nimble Sam", "Otter Nimble", "Nimble Otter 69", ""});
  std::set<std::string> made;
  for (std::uint64_t bits = 0; bits < made_up_names().size(); ++bits)
    made.insert(rules.make_up(bits));
  EXPECT_EQ(made.size(), made_up_names().size()) << "a list refuses a made-up name";
}

TEST(NameRules, MakeUpNoNameThatTheyRefuse) {
  const Rules rules({.word_lists = {}, .blocked_words = {"brave", "otter"}});
  for (std::uint64_t bits = 0; bits < 40; ++bits) EXPECT_TRUE(rules.allows(rules.make_up(bits)));
}

TEST(NameRules, RefuseFewOrdinaryWords) {
  const auto path = config::process_environment("TIPTOE_SAMPLE_NAMES");
  if (!path) GTEST_SKIP() << "TIPTOE_SAMPLE_NAMES names no file with a name on each line";
  std::ifstream file(*path);
  int tried = 0;
  int refused = 0;
  for (std::string name; std::getline(file, name); ++tried) {
    if (usual_rules().allows(name)) continue;
    ++refused;
    std::cout << name << ' ';
  }
  std::cout << "\nrefused " << refused << " of " << tried << '\n';
  EXPECT_LT(refused * 100, tried);
}

}  // namespace
}  // namespace tiptoe::names
