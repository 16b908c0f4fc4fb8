#pragma once

#include "server/live/rooms/active_config.hpp"
#include "server/net/http.hpp"
#include "server/rounds/drawing/canvas.hpp"

namespace tiptoe::serve {

/// The games' pictures. Each is drawn when it is first asked for, and kept until its rules change.
class Pictures {
 public:
  static constexpr Pixel full_size{800, 420};
  static constexpr Pixel small_size{280, 147};

  /// From the front page. It changes with the game's rules, so what it leads to may be cached.
  static std::string path_of(const config::Game& game);

  /// For GET /api/pictures/*.
  net::Response answer(const rooms::ActiveConfig& active, const net::Request& request);

 private:
  struct Drawn {
    std::string rules_hash{};
    std::string full{};
    std::string small{};
  };

  std::map<std::string, Drawn, std::less<>> by_game_;
};

}  // namespace tiptoe::serve
