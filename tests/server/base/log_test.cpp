#include "server/base/log.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <array>

#include "server/base/log_line.hpp"

namespace tiptoe::log {
namespace {

Entry entry_of(std::string message) {
  const std::chrono::system_clock::time_point time(std::chrono::milliseconds(86'400'007));
  return {time, "info", std::move(message)};
}

TEST(Log, ANameCannotForgeALineOrSteerTheTerminal) {
  EXPECT_EQ(text_line(entry_of("Zoë\nerror \x1b[2J \xc2\x9b joined")),
            "1970-01-02T00:00:00.007Z info    Zoë\\nerror \\x1b[2J \\x9b joined\n");
}

TEST(Log, JsonStaysValidWhateverTheBytes) {
  EXPECT_EQ(json_line(entry_of("\",\"level\":\"error\n\xff")),
            R"({"time":"1970-01-02T00:00:00.007Z","level":"info",)"
            R"("message":"\",\"level\":\"error\n\ufffd"})"
            "\n");
}

TEST(Log, EverySecretIsCovered) {
  const std::vector<std::string> secrets{"", "hidden", "abc"};
  EXPECT_EQ(without_secrets("abcabc is hidden", secrets), "[hidden][hidden] is [hidden]");
}

void log_and_exit() {
  configure("json", "warning");
  hide("open-sesame");
  info("too slight to write");
  warning("the token is {}", "open-sesame");
  std::exit(0);  // NOLINT(concurrency-mt-unsafe): ending the program is what is tested.
}

TEST(LogDeathTest, TheLastLineReachesStandardErrorBeforeTheProgramEnds) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(log_and_exit(), testing::ExitedWithCode(0),
              R"(^\{"time":"[^"]+","level":"warning","message":"the token is \[hidden\]"\}.$)");
}

void log_to_nobody_and_exit() {
  std::array<int, 2> unread{};
  ASSERT_EQ(pipe(unread.data()), 0);
  dup2(unread[1], STDERR_FILENO);
  alarm(120);
  for (int line = 0; line < 5000; ++line) info("{:200}", line);
  configure("json", "info");
  std::exit(0);  // NOLINT(concurrency-mt-unsafe): ending the program is what is tested.
}

TEST(LogDeathTest, AStandardErrorThatNobodyReadsHoldsUpNothing) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(log_to_nobody_and_exit(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace tiptoe::log
