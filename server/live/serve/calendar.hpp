#pragma once

#include <functional>
#include <map>
#include <thread>

#include "server/live/rooms/active_config.hpp"
#include "server/net/http.hpp"
#include "server/rounds/daily/draw.hpp"

namespace tiptoe::serve {

/// Keeps the daily games on today's draw. Nothing is drawn until somebody needs it, and then on a
/// thread of its own. It is for the network thread alone.
class Calendar {
 public:
  using Config = std::shared_ptr<const rooms::ActiveConfig>;

  struct Outside {
    std::function<daily::Time()> clock;
    /// Runs a task on the network thread.
    std::function<void(std::function<void()>)> post;
    std::function<void(Config)> put_in_force;
  };

  explicit Calendar(Outside outside) : outside_(std::move(outside)) {}

  /// Puts a config in force, with its daily games brought to today. Call it before all else.
  void set_config(Config loaded);
  /// Turns the day over at midnight, and shortly before it draws the next.
  void look_at_clock();
  /// Begins today's draw, unless it is there or under way.
  void draw_today();
  /// Answers at once, or after the draw if the request is about a game that awaits it.
  void admit(const net::Request& request, const net::Reply& reply, const net::Handler& answer);

 private:
  void publish();
  void begin_drawing(daily::Day day);
  void take_draw(daily::Day day, Result<daily::Draw> draw);
  bool needs_draw(const net::Request& request) const;

  Outside outside_;
  Config loaded_;
  Config published_;
  daily::Day today_;
  std::map<daily::Day, Result<daily::Draw>> draws_;
  std::vector<std::function<void()>> held_requests_;
  bool drawing_ = false;
  std::jthread drawer_;  // Last, so that it has ended before the rest is destroyed.
};

}  // namespace tiptoe::serve
