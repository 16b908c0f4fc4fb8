#pragma once

#include "config/server/server_settings.hpp"
#include "server/live/rooms/round_report.hpp"

namespace tiptoe::webhooks {

struct News {
  std::string id;  ///< The same in each try, so that a receiver can tell a repeat.
  std::int64_t finished_unix_ms = 0;
  rooms::RoundReport round;
};

struct Message {
  std::string body;
  std::string signature;  ///< "sha256=" and the body's HMAC. Empty where there is no secret.
};

inline bool is_record(const rooms::RoundReport& round) { return round.rank == 1; }

Message message_for(const News& news, const config::WebhookSettings& settings);

}  // namespace tiptoe::webhooks
