#include "server/live/rooms/session.hpp"

#include <algorithm>
#include <utility>

namespace tiptoe::rooms {
namespace {

// Inputs pile up in the network during an outage, and arrive together.
constexpr double burst_seconds = 10;
constexpr int pings_before_timeout = 3;

double packets_per_second(const ActiveConfig& active) {
  return active.settings.limits.messages_per_second + active.settings.tick_rate;
}

}  // namespace

Session::Session(std::unique_ptr<Link> link, const protocol::Dialect& dialect,
                 const ActiveConfig& active)
    : link_(std::move(link)),
      dialect_(dialect),
      allowance_packets_(packets_per_second(active) * burst_seconds) {}

void Session::begin_tick(const ActiveConfig& active) {
  const config::Limits& limits = active.settings.limits;
  const double rate = packets_per_second(active);
  allowance_packets_ =
      std::min(allowance_packets_ + rate / active.settings.tick_rate, rate * burst_seconds);
  if (hello_version_ == 0 && ++age_ticks_ > active.ticks_in(limits.handshake_seconds))
    end(reason::no_hello);

  const int silence_ticks = active.ticks_in(limits.silence_seconds);
  if (++silent_ticks_ > silence_ticks) end(reason::timeout);
  if (silent_ticks_ % std::max(silence_ticks / pings_before_timeout, 2) == 0) link_->ping();
}

std::optional<protocol::ClientPacket> Session::next_packet() {
  while (!ending_ && (!reader_.at_end() || next_message())) {
    Result<protocol::ClientPacket> packet = protocol::read_client_packet(reader_, hello_version_);
    spend_allowance();
    if (!packet) end(reason::bad_packet, packet.error().message);
    if (ending_) break;
    if (hello_version_ != 0) return std::move(*packet);
    greet(*packet);
  }
  return std::nullopt;
}

bool Session::next_message() {
  using Kind = Link::Incoming::Kind;
  while (!ending_) {
    const Link::Incoming incoming = link_->receive();
    if (incoming.kind == Kind::nothing) break;
    silent_ticks_ = 0;
    if (incoming.kind == Kind::message && !incoming.bytes.empty()) {
      reader_ = protocol::Reader(incoming.bytes);
      return true;
    }
    if (incoming.kind == Kind::too_large) end(reason::too_large);
    if (incoming.kind == Kind::broken) end(reason::bad_packet, incoming.bytes);
    if (incoming.kind == Kind::ended) end(reason::lost);
    spend_allowance();
  }
  return false;
}

void Session::spend_allowance() {
  if (--allowance_packets_ < 0) end(reason::too_fast);
}

void Session::greet(const protocol::ClientPacket& packet) {
  const auto* hello = std::get_if<protocol::Hello>(&packet);
  if (hello == nullptr) return end(reason::bad_packet, "the first packet must be a hello");
  if (!protocol::is_spoken(hello->version)) return end(reason::outdated);
  hello_version_ = hello->version;
}

bool Session::can_send(const ActiveConfig& active) {
  const config::Limits& limits = active.settings.limits;
  if (link_->backlog_bytes() > 0) link_->flush();
  const std::size_t backlog_bytes = link_->backlog_bytes();
  // A ping or a pong that was just queued has gone by now, so only a real stall counts.
  stalled_ticks_ = backlog_bytes > 0 ? stalled_ticks_ + 1 : 0;
  if (stalled_ticks_ == 0) return true;
  if (stalled_ticks_ > active.ticks_in(limits.silence_seconds) ||
      std::cmp_greater(backlog_bytes, limits.outbound_queue_bytes)) {
    end(reason::too_slow);
  }
  return false;
}

void Session::send(std::string_view message, Traffic& traffic) {
  link_->send(message);
  link_->flush();
  link_->count_traffic(traffic);
}

void Session::append_posted(protocol::Bytes& message) {
  message += outbox_;
  outbox_.clear();
}

void Session::end(const Reason& reason, std::string_view detail) {
  if (ending_) return;
  ending_ = reason.packet();
  if (!detail.empty()) ending_->message += ": " + std::string(detail) + ".";
}

}  // namespace tiptoe::rooms
