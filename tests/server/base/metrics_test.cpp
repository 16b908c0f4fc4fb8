#include "server/base/metrics.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "server/base/process.hpp"

namespace tiptoe::monitoring {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Metrics, BucketsIncludeTheirBoundAndAddUp) {
  Metrics metrics;
  metrics.tick_time.observe(1ms);
  metrics.tick_time.observe(1ms + 1ns);
  metrics.tick_time.observe(2s);

  const std::string text = prometheus_text(metrics);
  EXPECT_THAT(text, HasSubstr("tiptoe_tick_duration_seconds_bucket{le=\"0.0005\"} 0\n"
                              "tiptoe_tick_duration_seconds_bucket{le=\"0.001\"} 1\n"
                              "tiptoe_tick_duration_seconds_bucket{le=\"0.0025\"} 2\n"));
  EXPECT_THAT(text, HasSubstr("tiptoe_tick_duration_seconds_bucket{le=\"+Inf\"} 3\n"
                              "tiptoe_tick_duration_seconds_sum 2.002000001\n"
                              "tiptoe_tick_duration_seconds_count 3\n"));
}

TEST(Metrics, AReadingSinceAnotherDescribesOnlyTheTimeBetween) {
  DurationHistogram histogram;
  histogram.observe(90ms);
  const auto earlier = histogram.read();
  EXPECT_EQ(histogram.read().since(earlier).bound_ms(0.99), 0);

  for (int tick = 0; tick < 99; ++tick) histogram.observe(2ms);
  histogram.observe(12ms);
  const auto between = histogram.read().since(earlier);
  EXPECT_DOUBLE_EQ(between.mean_ms(), 2.1);
  EXPECT_EQ(between.bound_ms(0.99), 2.5);
  EXPECT_EQ(between.bound_ms(1), 15);
}

TEST(Metrics, LabelsAreListedFromZeroAndEscaped) {
  Metrics metrics;
  metrics.refusals.declare("room_full");
  metrics.rounds.add("a\"b\\c\nd", "won");
  metrics.rounds.declare("a\"b\\c\nd", "won");

  const std::string text = prometheus_text(metrics);
  EXPECT_THAT(text, HasSubstr("tiptoe_refusals_total{reason=\"room_full\"} 0\n"));
  EXPECT_THAT(text, HasSubstr(R"(tiptoe_rounds_total{game="a\"b\\c\nd",outcome="won"} 1)"));
}

TEST(Metrics, ARegisteredGaugeIsListedOnce) {
  Metrics metrics;
  metrics.registered.named("tiptoe_guests", "Guests.").set(2);
  metrics.registered.named("tiptoe_guests", "Guests.").add(1);
  EXPECT_THAT(
      prometheus_text(metrics),
      HasSubstr("# HELP tiptoe_guests Guests.\n# TYPE tiptoe_guests gauge\ntiptoe_guests 3\n"));
  EXPECT_EQ(metrics.registered.read().size(), 1);
}

TEST(Metrics, ThreadsLoseNoCounts) {
  Metrics metrics;
  const auto count = [&] {
    for (int step = 0; step < 5000; ++step) {
      metrics.bytes_sent.add(2);
      metrics.refusals.add("busy");
    }
  };
  std::thread other(count);
  count();
  other.join();
  EXPECT_EQ(metrics.bytes_sent.value(), 20'000);
  EXPECT_EQ(metrics.refusals.value("busy"), 10'000);
}

TEST(Metrics, AnOpenFileIsCounted) {
  const std::int64_t before = process_usage().open_files;
  FILE* file = std::tmpfile();
  EXPECT_EQ(process_usage().open_files, before + 1);
  std::fclose(file);
}

}  // namespace
}  // namespace tiptoe::monitoring
