#include <gmock/gmock.h>

#include "server/tools/test_runner/find_tests.hpp"
#include "server/tools/test_runner/junit.hpp"
#include "server/tools/test_runner/run_tests.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::test_runner {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Status = TestResult::Status;

constexpr std::string_view open_yard = R"({"bounds": {"min": [-9, -1, -9], "max": [9, 14, 9]},
  "fills": [{"from": [-9, -1, -9], "to": [9, -1, 9], "block": "stone"}], "spawn": [-7.5, 0, -7.5],
  "objectives": [[-7.5, 0, -5.5]], "guards": [{"position": [3.5, 0, 3.5]}]})";

constexpr std::string_view starts_in_the_yard = R"({"game": "azrael_sneak", "ticks": 1,
  "expect": [{"always": {"players[0].position": [-7.5, 0, -7.5]}}]})";

class TestRunner : public testing::Test {
 protected:
  TestRunner() {
    folder.write("maps/yard.json", open_yard);
    folder.write("games/azrael_sneak.json", R"({"type": "azrael_sneak", "map": "yard"})");
  }

  TestResult run(std::string_view text, std::optional<int> seeds = {}) {
    return run_tests(std::array{folder.write("tests/one.json", text)}, {folder.path(), seeds})[0];
  }

  test::TempFolder folder;
};

TEST_F(TestRunner, PlaysTheFoldersOwnGame) {
  const TestResult own = run(starts_in_the_yard);
  EXPECT_EQ(own.status, Status::passed);
  EXPECT_THAT(own.warnings, IsEmpty());

  const TestResult shipped = run_tests(std::array{folder.path() / "tests/one.json"}, {})[0];
  EXPECT_EQ(shipped.status, Status::failed);
  EXPECT_THAT(shipped.warnings, ElementsAre(HasSubstr("add --config")));
  const TestResult astray =
      run_tests(std::array{folder.path() / "tests/one.json"}, {folder.path() / "games"})[0];
  EXPECT_THAT(astray.warnings, ElementsAre(HasSubstr("give --config")));
}

TEST_F(TestRunner, GivesAShippedGameTheFoldersMap) {
  std::filesystem::remove(folder.path() / "games/azrael_sneak.json");
  folder.write("maps/clearing.json", open_yard);
  EXPECT_EQ(run(starts_in_the_yard).status, Status::passed);
  EXPECT_THAT(run_tests(std::array{folder.path() / "tests/one.json"}, {})[0].warnings,
              ElementsAre(HasSubstr("plays the shipped maps/clearing.json")));
}

TEST_F(TestRunner, FindsTestsAmongConfigFilesAndKeepsTheBrokenOnes) {
  const std::vector root{folder.path().string(), (folder.path() / "tests/..").string()};
  folder.write("server.json", "{}");
  folder.write(".git/index.json", "{");
  folder.write("tests/notes.txt", "");
  EXPECT_THAT(find_tests(root).error().message, HasSubstr("no scenario to run"));

  const auto deep = folder.write("tests/b/deep.JSON", starts_in_the_yard);
  const auto broken = folder.write("tests/a.json", "{");
  EXPECT_THAT(find_tests(root).value(), ElementsAre(broken, deep));
  EXPECT_THAT(find_tests(std::vector<std::string>{"absent"}).error().message,
              HasSubstr("absent: cannot read it"));
}

TEST_F(TestRunner, ReportsInOrderFromManyThreadsAndAsJUnit) {
  const std::array files{
      folder.write("a&b.json", starts_in_the_yard),
      folder.write(
          "fails.json",
          R"({"game": "azrael_sneak", "ticks": 2, "expect": [{"at_end": {"outcome": "won"}}]})"),
      folder.write("<\x01\xff>.json", R"({"game": "azrael_sneak"})")};
  std::vector<Status> reported;
  const auto results = run_tests(files, {.config_folder = folder.path(), .threads = 3},
                                 [&](const TestResult& each) { reported.push_back(each.status); });
  EXPECT_THAT(reported, ElementsAre(Status::passed, Status::failed, Status::mistaken));
  EXPECT_THAT(junit_report(results),
              AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"), HasSubstr("a&amp;b.json"),
                    HasSubstr("wanted &quot;won&quot;\n</failure>"), HasSubstr("/&lt;&gt;.json"),
                    HasSubstr("is missing\n</error>")));
}

TEST_F(TestRunner, NamesTheSeedsOnWhichAScenarioFails) {
  folder.write("games/coin.json", R"({"type": "script", "script": "coin.lua", "map": "yard"})");
  folder.write("games/coin.lua",
               "return { tick = function(round) round:emit('heads', math.random() < 0.5) end }");
  const std::string heads = R"("game": "coin", "ticks": 1,
      "expect": [{"always": {"event": {"type": "script", "value": true}}}]})";
  const TestResult all = run(R"({"seeds": 12, )" + heads);
  ASSERT_EQ(all.status, Status::failed) << all.details.front();
  EXPECT_EQ(run("{" + heads, 12).summary, all.summary);

  std::string failing;
  for (int seed = 1; seed <= 12; ++seed) {
    if (run(R"({"seed": )" + std::to_string(seed) + "," + heads, 12).status == Status::failed)
      failing += (failing.empty() ? "" : ", ") + std::to_string(seed);
  }
  EXPECT_THAT(all.summary, testing::EndsWith(" of 12 seeds; not on " + failing));
}

TEST_F(TestRunner, HoldsALevelToThresholds) {
  const std::string level =
      R"({"game": "azrael_sneak", "settings": {"round": {"limit_seconds": 20}},
      "solve": {"seeds": 2, )";
  EXPECT_THAT(run(level + R"("min_skilled_wins": 100}})").details, IsEmpty());
  const TestResult lax = run(level + R"("max_lazy_wins": 15}})");
  EXPECT_EQ(lax.status, Status::failed);
  EXPECT_THAT(lax.details, testing::Contains(HasSubstr("walker strategy wins 100.0%")));
  EXPECT_EQ(run(level + R"("max_lazy": 15}})").status, Status::mistaken);
}

TEST_F(TestRunner, SetsTheSeatBotsOfAGameWithRolesAgainstEachOther) {
  const std::string level =
      R"({"game": "be_the_cat", "settings": {"round": {"limit_seconds": 2}}, "solve": {"seeds": 2, )";
  EXPECT_EQ(run(level + R"("players": 3}})").status, Status::passed);
  const TestResult one_sided = run(level + R"("max_side_wins": 60}})");
  EXPECT_EQ(one_sided.status, Status::failed);
  EXPECT_THAT(one_sided.details, ElementsAre(HasSubstr(R"("cat" wins 100.0%)")));
  EXPECT_EQ(run(level + R"("min_skilled_wins": 95}})").status, Status::mistaken);
  EXPECT_THAT(run(R"({"game": "azrael_sneak", "solve": {"players": 2}})").details,
              ElementsAre(HasSubstr("no bots can take its seats")));
}

}  // namespace
}  // namespace tiptoe::test_runner
