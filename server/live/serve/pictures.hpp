#pragma once

#include "server/base/worker.hpp"
#include "server/live/rooms/active_config.hpp"
#include "server/net/http.hpp"
#include "server/rounds/drawing/canvas.hpp"

namespace tiptoe::serve {

/// The games' pictures. Each is drawn on a thread of its own when it is first asked for, and kept
/// until its rules change.
class Pictures {
 public:
  static constexpr Pixel full_size{800, 420};
  static constexpr Pixel small_size{280, 147};

  /// From the front page. It changes with the game's rules, so what it leads to may be cached.
  static std::string path_of(const config::Game& game);

  /// For GET /api/pictures/*.
  void answer(const rooms::ActiveConfig& active, const net::Request& request,
              const net::Reply& reply);

 private:
  /// A crowd that opens the front page together asks for every picture at once.
  static constexpr std::size_t max_waiting_requests = 10'000;

  /// Only the painter touches the files.
  struct Drawn {
    const std::string rules_hash{};
    std::string full{};
    std::string small{};
  };

  std::shared_ptr<Drawn> drawn_of(const config::Game& game, const rooms::ActiveConfig& active);

  std::map<std::string, std::shared_ptr<Drawn>, std::less<>> by_game_;
  Worker painter_{max_waiting_requests};
};

}  // namespace tiptoe::serve
