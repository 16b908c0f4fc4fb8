#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "server/base/metrics.hpp"
#include "server/live/storage/notebook.hpp"
#include "server/live/webhooks/poster.hpp"

namespace tiptoe::webhooks {

struct Bounds {
  std::size_t waiting = 256;  ///< Past this, the oldest are dropped.
  int tries = 5;
  std::chrono::milliseconds patience = std::chrono::seconds(10);
  std::chrono::milliseconds first_pause = std::chrono::seconds(2);  ///< It doubles with each try.
  std::chrono::seconds longest_pause = std::chrono::hours(1);
  /// For the last rounds of a server that is stopping.
  std::chrono::milliseconds farewell{500};
};

/// Tells the operator's URL of rounds, in order, from a thread of its own. Any thread may call it,
/// and no call waits for the receiver.
class Sender {
 public:
  /// `notes` says which names have been erased since a round was queued.
  Sender(const storage::Notebook& notes, monitoring::Metrics& metrics, Bounds bounds = {});
  ~Sender();
  Sender(const Sender&) = delete;
  Sender& operator=(const Sender&) = delete;

  /// What is waiting goes by the new settings.
  void configure(const config::WebhookSettings& settings);
  void tell(const rooms::RoundReport& round);

 private:
  using Lock = std::unique_lock<std::mutex>;

  void work(const std::stop_token& stop);
  void deliver(News news, Lock& lock, const std::stop_token& stop);
  void erase_names(News& news) const;
  void log_change(const std::string& problem);

  const storage::Notebook& notes_;
  monitoring::Metrics& metrics_;
  Bounds bounds_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  config::WebhookSettings settings_;
  std::deque<News> waiting_;
  bool is_delivering_ = false;
  bool is_pausing_ = false;

  // For its own thread.
  std::optional<Poster> poster_;
  std::string last_problem_;
  std::jthread thread_;
};

}  // namespace tiptoe::webhooks
