#include "server/live/access/passphrase.hpp"

#include <gtest/gtest.h>

namespace tiptoe::access {
namespace {

using namespace std::chrono_literals;

class Passes : public testing::Test {
 protected:
  void SetUp() override { passphrase.change("Purple Otter", 3); }

  void guess_thrice() {
    for (const char* guess : {"a", "b", "c"})
      ASSERT_EQ(passphrase.try_words(guess, school, now), Verdict::wrong);
  }

  Passphrase passphrase;
  net::Caller school{"192.0.2.1"};
  Passphrase::Time now{1h};
};

TEST_F(Passes, HoldOnAnotherNodeUntilTheWordsChange) {
  Passphrase other_node;
  EXPECT_TRUE(other_node.change("purple  otter ", 3));
  const std::string pass = passphrase.new_pass();
  EXPECT_EQ(other_node.try_pass(pass, school, now), Verdict::right);
  EXPECT_FALSE(other_node.change("Purple Otter", 3));
  EXPECT_TRUE(other_node.change("Green Otter", 3));
  EXPECT_EQ(other_node.try_pass(pass, school, now), Verdict::wrong);
  EXPECT_FALSE(other_node.change("", 3));
  EXPECT_EQ(other_node.try_pass("", school, now), Verdict::right);
}

TEST_F(Passes, OutlastANeighboursGuessesWhichAreLimited) {
  const std::string pass = passphrase.new_pass();
  guess_thrice();
  EXPECT_EQ(passphrase.try_words("Purple Otter", school, now), Verdict::too_many_guesses);
  EXPECT_EQ(passphrase.try_pass(pass, school, now), Verdict::right);
  const std::string forged = pass.substr(0, 32) + std::string(16, '0');
  EXPECT_EQ(passphrase.try_pass(forged, school, now), Verdict::too_many_guesses);
  EXPECT_EQ(passphrase.try_words("Purple Otter", {"192.0.2.2"}, now), Verdict::right);
  EXPECT_EQ(passphrase.try_words("PURPLE OTTER", school, now + 1min), Verdict::right);
}

TEST_F(Passes, CountAsOneGuessWhenAWholeClassHasOldOnes) {
  std::vector<std::string> old(30);
  for (std::string& pass : old) pass = passphrase.new_pass();
  passphrase.change("Green Otter", 3);
  for (const std::string& pass : old)
    EXPECT_EQ(passphrase.try_pass(pass, school, now), Verdict::wrong);
  for (const char digit : {'1', '2'})
    EXPECT_EQ(passphrase.try_pass(std::string(48, digit), school, now), Verdict::wrong);
  EXPECT_EQ(passphrase.try_words("Green Otter", school, now), Verdict::too_many_guesses);
}

}  // namespace
}  // namespace tiptoe::access
