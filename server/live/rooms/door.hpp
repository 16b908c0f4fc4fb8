#pragma once

#include <list>
#include <optional>

#include "server/live/rooms/identity.hpp"
#include "server/live/rooms/reasons.hpp"

namespace tiptoe::rooms {

/// Which newcomers a room turns away: those who were removed from it, and all while it is locked.
class Door {
 public:
  bool locked = false;

  void keep_out(Secrets secrets, const Reason& why) {
    if (removed_.size() == most_remembered) removed_.pop_front();
    removed_.emplace_back(std::move(secrets), why);
  }

  std::optional<Reason> refusal_of(const Secrets& secrets) const {
    for (const auto& [removed, why] : removed_) {
      if (removed.share_any(secrets)) return why;
    }
    return locked ? std::optional(reason::room_locked) : std::nullopt;
  }

 private:
  static constexpr std::size_t most_remembered = 256;

  std::list<std::pair<Secrets, Reason>> removed_;
};

}  // namespace tiptoe::rooms
