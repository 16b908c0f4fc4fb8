#include "server/live/serve/loader.hpp"

#include <gmock/gmock.h>

#include <future>

#include "tests/kit/yard.hpp"

namespace tiptoe::serve {
namespace {

/// The test's own thread plays the network's.
class Loading : public testing::Test {
 protected:
  Loading() {
    folder.write("games/yard.json", test::yard_file());
    loader.connect(
        {.post =
             [this](std::function<void()> task) { posted.at(posts++).set_value(std::move(task)); },
         .take =
             [this](Result<Configuration::Loaded> loaded) {
               yards.push_back(loaded.value().active->find("yard"));
             }});
  }

  void finish_job(int number) { posted.at(number).get_future().get()(); }

  test::TempFolder folder;
  std::array<std::promise<std::function<void()>>, 2> posted;
  int posts = 0;
  std::vector<std::shared_ptr<const rooms::ServedGame>> yards;
  Loader loader{Configuration(folder.path(), {})};
};

TEST_F(Loading, ASavedSettingLeavesTheMapAndItsChunksShared) {
  loader.reload();
  loader.save_game(yards.at(0)->game, R"({"sight": {"range": 41}})",
                   [&](const Result<void>& /*saved*/) { loader.reload(); });
  ASSERT_EQ(yards.size(), 2);
  EXPECT_EQ(yards[1]->game->rules->stage().sight.range, 41);
  EXPECT_EQ(yards[1]->game->map, yards[0]->game->map);
  EXPECT_EQ(yards[1]->chunks, yards[0]->chunks);
}

TEST_F(Loading, AllWhoAskDuringALoadShareTheNext) {
  std::vector<std::size_t> loads_before_answer;
  loader.start();
  for (int asked = 0; asked < 4; ++asked)
    loader.reload([&](const Result<void>&) { loads_before_answer.push_back(yards.size()); });
  finish_job(0);
  finish_job(1);
  EXPECT_THAT(loads_before_answer, testing::ElementsAre(1, 2, 2, 2));
  EXPECT_FALSE(loader.is_working());
}

}  // namespace
}  // namespace tiptoe::serve
