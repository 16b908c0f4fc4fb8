#pragma once

#include "common/result.hpp"
#include "server/live/events/event.hpp"

namespace tiptoe::events {

/// The body of POST /api/admin/events. An error is a sentence for the operator.
struct EventRequest {
  std::string game{};  ///< Empty for the default one.
  std::string title{};
  std::optional<std::uint64_t> seed{};
  int seats = 0;

  static Result<EventRequest> parse(std::string_view body, int max_seats);
};

/// Of PATCH /api/admin/events/CODE.
Result<Phase> phase_asked_for(std::string_view body);

}  // namespace tiptoe::events
