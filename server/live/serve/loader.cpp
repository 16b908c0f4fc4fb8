#include "server/live/serve/loader.hpp"

#include <fmt/format.h>

#include <utility>

#include "config/game/save_game.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::size_t max_waiting_requests = 256;
constexpr const char* too_many_wait = "Too many saves and reloads are waiting. Try again soon.";

/// A job that threw would never end, and no other would begin.
template <class Work>
std::invoke_result_t<Work> guarded(const std::optional<std::filesystem::path>& folder, Work work) {
  const auto failure = [&](std::string_view cause) {
    return fail(fmt::format("{}: {}", folder.value_or("(shipped)").string(), cause));
  };
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return failure("ran out of memory while preparing its games");
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

}  // namespace

void Loader::stop() {
  saves_.clear();
  awaiting_next_load_.clear();
  awaiting_this_load_.clear();
  const std::scoped_lock lock(post_mutex_);
  outside_.post = nullptr;
}

void Loader::look() {
  if (has_job_ || !folder()) return;
  run([this] {
    const auto changed =
        guarded(folder(), [&] { return Result<bool>(configuration_.has_changed()); });
    return [this, changed = changed.value_or(true)] { wants_load_ |= changed; };
  });
}

void Loader::reload(Done done) {
  if (done && awaiting_next_load_.size() == max_waiting_requests) return done(fail(too_many_wait));
  if (done) awaiting_next_load_.push_back(std::move(done));
  wants_load_ = true;
  begin_next_job();
}

void Loader::save_game(std::shared_ptr<const config::Game> game, std::string settings_json,
                       Done done) {
  if (saves_.size() == max_waiting_requests) return done(fail(too_many_wait));
  saves_.push_back({std::move(game), std::move(settings_json), std::move(done)});
  begin_next_job();
}

void Loader::begin_next_job() {
  if (has_job_) return;
  if (!saves_.empty()) {
    run([this, game = saves_.front().game, json = saves_.front().settings_json] {
      return save(*game, json);
    });
  } else if (std::exchange(wants_load_, false)) {
    awaiting_this_load_ = std::exchange(awaiting_next_load_, {});
    run([this] { return load(); });
  }
}

void Loader::run(std::function<Ending()> job) {
  const auto end = [this](const Ending& ending) {
    has_job_ = false;
    ending();
    begin_next_job();
  };
  has_job_ = true;
  if (!worker_) return end(job());
  is_working_ = true;
  worker_->post([this, job = std::move(job), end] {
    Ending ending = job();
    is_working_ = false;
    const std::scoped_lock lock(post_mutex_);
    if (outside_.post) outside_.post([end, ending = std::move(ending)] { end(ending); });
  });
}

Loader::Ending Loader::load() {
  return [this, loaded = guarded(folder(), [&] { return configuration_.load(); })]() mutable {
    const std::vector<Done> awaiting = std::exchange(awaiting_this_load_, {});
    const Result<void> outcome = loaded.map([](const Configuration::Loaded&) {});
    outside_.take(std::move(loaded));
    for (const Done& done : awaiting) done(outcome);
  };
}

Loader::Ending Loader::save(const config::Game& game, std::string_view settings_json) {
  return [this, outcome = guarded(folder(), [&] {
                  return config::save_game_settings(folder().value(), game, settings_json,
                                                    configuration_.parts());
                })] {
    const Done done = std::move(saves_.front().done);
    saves_.pop_front();
    done(outcome);
  };
}

}  // namespace tiptoe::serve
