#include "server/monitoring/log.hpp"

#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

#include "server/monitoring/log_line.hpp"

namespace tiptoe::log {
namespace {

constexpr std::size_t max_queued_lines = 1024;
constexpr auto spdlog_levels = std::to_array(
    {spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err});

struct LineStyle {
  bool json = false;
  std::vector<std::string> secrets;
};

class LineFormatter final : public spdlog::formatter {
 public:
  explicit LineFormatter(LineStyle style) : style_(std::move(style)) {}

  void format(const spdlog::details::log_msg& message, spdlog::memory_buf_t& out) override {
    const auto level = spdlog::level::to_string_view(message.level);
    const Entry entry{
        message.time,
        {level.data(), level.size()},
        without_secrets({message.payload.data(), message.payload.size()}, style_.secrets)};
    const std::string line = style_.json ? json_line(entry) : text_line(entry);
    out.append(line.data(), line.data() + line.size());
  }

  std::unique_ptr<spdlog::formatter> clone() const override {
    return std::make_unique<LineFormatter>(style_);
  }

 private:
  LineStyle style_;
};

class Log {
 public:
  static Log& instance() {
    static Log log;
    return log;
  }

  spdlog::logger& logger() { return *logger_; }

  void restyle(const auto& change) {
    const std::scoped_lock lock(mutex_);
    change(style_);
    logger_->set_formatter(std::make_unique<LineFormatter>(style_));
  }

 private:
  Log() { logger_->set_formatter(std::make_unique<LineFormatter>(style_)); }

  std::mutex mutex_;
  LineStyle style_;
  /// Writes what is still queued when the program ends.
  std::shared_ptr<spdlog::details::thread_pool> writer_ =
      std::make_shared<spdlog::details::thread_pool>(max_queued_lines, 1);
  std::shared_ptr<spdlog::logger> logger_ = std::make_shared<spdlog::async_logger>(
      "tiptoe", std::make_shared<spdlog::sinks::stderr_sink_mt>(), writer_,
      spdlog::async_overflow_policy::overrun_oldest);
};

}  // namespace

void configure(std::string_view format, std::string_view level) {
  Log::instance().restyle([&](LineStyle& style) { style.json = format == "json"; });
  Log::instance().logger().set_level(spdlog::level::from_str(std::string(level)));
}

void hide(std::string_view secret) {
  Log::instance().restyle([&](LineStyle& style) {
    if (std::ranges::count(style.secrets, secret) == 0) style.secrets.emplace_back(secret);
  });
}

void write(Level level, std::string_view message) {
  Log::instance().logger().log(spdlog_levels[static_cast<std::size_t>(level)],
                               spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace tiptoe::log
