#include "server/base/log.hpp"

#include <spdlog/async_logger.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#include "server/base/log_line.hpp"

namespace tiptoe::log {
namespace {

constexpr std::size_t max_queued_lines = 1024;
constexpr std::chrono::seconds last_lines_wait{2};
constexpr auto spdlog_levels = std::to_array(
    {spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err});

struct LineStyle {
  std::mutex mutex;
  bool json = false;
  std::vector<std::string> secrets;
};

/// It holds no lock while it writes, not even stdio's, so a stuck write holds up no other thread.
class StandardErrorSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  explicit StandardErrorSink(std::shared_ptr<LineStyle> style) : style_(std::move(style)) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::string line = line_of(message);
    for (std::size_t done = 0; done < line.size();) {
      const ssize_t written = ::write(STDERR_FILENO, line.data() + done, line.size() - done);
      if (written > 0) {
        done += written;
      } else if (errno != EINTR) {
        return;
      }
    }
  }

  void flush_() override {}

  std::string line_of(const spdlog::details::log_msg& message) const {
    const std::scoped_lock lock(style_->mutex);
    const auto level = spdlog::level::to_string_view(message.level);
    const Entry entry{
        message.time,
        {level.data(), level.size()},
        without_secrets({message.payload.data(), message.payload.size()}, style_->secrets)};
    return style_->json ? json_line(entry) : text_line(entry);
  }

  std::shared_ptr<LineStyle> style_;
};

class Log {
 public:
  static Log& instance() {
    static Log log;
    return log;
  }

  spdlog::logger& logger() { return *logger_; }
  LineStyle& style() { return *style_; }

  /// Writes what is queued, but does not let a standard error that nobody reads keep us running.
  void finish() {
    std::packaged_task<void()> task([writer = std::move(writer_)]() mutable { writer.reset(); });
    const std::future<void> finished = task.get_future();
    std::thread finisher(std::move(task));
    if (finished.wait_for(last_lines_wait) == std::future_status::ready) {
      finisher.join();
    } else {
      finisher.detach();
    }
  }

 private:
  Log() = default;
  ~Log() { finish(); }

  std::shared_ptr<LineStyle> style_ = std::make_shared<LineStyle>();
  std::shared_ptr<spdlog::details::thread_pool> writer_ =
      std::make_shared<spdlog::details::thread_pool>(max_queued_lines, 1);
  std::shared_ptr<spdlog::logger> logger_ = std::make_shared<spdlog::async_logger>(
      "tiptoe", std::make_shared<StandardErrorSink>(style_), writer_,
      spdlog::async_overflow_policy::overrun_oldest);
};

}  // namespace

void configure(std::string_view format, std::string_view level) {
  Log::instance().logger().set_level(spdlog::level::from_str(std::string(level)));
  LineStyle& style = Log::instance().style();
  const std::scoped_lock lock(style.mutex);
  style.json = format == "json";
}

void hide(std::string_view secret) {
  LineStyle& style = Log::instance().style();
  const std::scoped_lock lock(style.mutex);
  if (std::ranges::count(style.secrets, secret) == 0) style.secrets.emplace_back(secret);
}

void finish() { Log::instance().finish(); }

void write(Level level, std::string_view message) {
  Log::instance().logger().log(spdlog_levels[static_cast<std::size_t>(level)],
                               spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace tiptoe::log
