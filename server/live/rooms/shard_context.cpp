#include "server/live/rooms/shard_context.hpp"

#include <algorithm>

#include "protocol/codec.hpp"
#include "server/live/rooms/reasons.hpp"

namespace tiptoe::rooms {
namespace {

constexpr double parting_seconds = 1;
// However many join at once, their maps take only a small part of a tick.
constexpr std::size_t chunk_bytes_per_tick = 1 << 20;

}  // namespace

void ShardContext::send_off(std::unique_ptr<Link> link, const protocol::Disconnect& why) {
  if (std::ranges::count(reason::refusals, why.reason, &Reason::code) > 0) {
    services.metrics.refusals.add(why.reason);
  }
  if (why.reason != reason::lost.code) link->send(protocol::encode(why));
  const bool stopping = why.reason == reason::shutting_down.code;
  link->close(stopping ? Link::Closing::going_away : Link::Closing::normal, why.reason);
  link->flush();
  partings_.push_back({std::move(link), active->ticks_in(parting_seconds)});
}

void ShardContext::begin_tick() { chunk_budget_bytes = chunk_bytes_per_tick; }

void ShardContext::end_tick() {
  for (Parting& parting : partings_) {
    parting.link->flush();
    const bool ended = parting.link->receive().kind == Link::Incoming::Kind::ended;
    parting.ticks_left = ended ? 0 : parting.ticks_left - 1;
    parting.link->count_traffic(traffic);
  }
  std::erase_if(partings_, [](const Parting& parting) { return parting.ticks_left <= 0; });
  services.metrics.bytes_received.add(traffic.received_bytes);
  services.metrics.bytes_sent.add(traffic.sent_bytes);
  traffic = {};
}

}  // namespace tiptoe::rooms
