#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::serve {

/// The body of POST /api/rooms.
struct RoomRequest {
  std::string game;  ///< Empty for the default one.
  bool is_public = false;
  std::optional<std::uint64_t> seed{};

  /// An error is a sentence for the caller.
  static Result<RoomRequest> parse(std::string_view body);
};

}  // namespace tiptoe::serve
