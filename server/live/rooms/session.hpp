#pragma once

#include <memory>
#include <optional>

#include "protocol/dialect.hpp"
#include "server/base/link.hpp"
#include "server/live/rooms/active_config.hpp"
#include "server/live/rooms/reasons.hpp"

namespace tiptoe::rooms {

/// One client's link, and the limits on how it is used.
class Session {
 public:
  Session(std::unique_ptr<Link> link, const protocol::Dialect& dialect, const ActiveConfig& active);

  const protocol::Dialect& dialect() const { return dialect_; }

  /// Call it once a tick, then `next_packet` until that gives nothing.
  void begin_tick(const ActiveConfig& active);
  /// Only packets that come after a proper Hello.
  std::optional<protocol::ClientPacket> next_packet();

  /// False while what was sent before is still waiting.
  bool can_send(const ActiveConfig& active);
  void send(std::string_view message, Traffic& traffic);

  /// Keeps a packet for the next message, unless many are waiting already.
  template <class Packet>
  void post(const Packet& packet) {
    if (outbox_.size() < max_outbox_bytes) dialect_.append(outbox_, packet);
  }
  void append_posted(protocol::Bytes& message);

  /// Why the session must end, once that is so.
  const std::optional<protocol::Disconnect>& ending() const { return ending_; }
  void end(const Reason& reason, std::string_view detail = {});
  std::unique_ptr<Link> release_link() { return std::move(link_); }
  void list_hot_memory(HotMemory& hot) const { link_->list_hot_memory(hot); }

 private:
  static constexpr std::size_t max_outbox_bytes = 4096;

  bool next_message();
  void spend_allowance();
  void greet(const protocol::ClientPacket& packet);

  std::unique_ptr<Link> link_;
  protocol::Dialect dialect_;
  protocol::Reader reader_{{}};
  protocol::Bytes outbox_;
  std::optional<protocol::Disconnect> ending_;
  double allowance_packets_;
  int age_ticks_ = 0;  ///< Counted until the Hello.
  int silent_ticks_ = 0;
  int stalled_ticks_ = 0;
  std::uint32_t hello_version_ = 0;  ///< 0 until the Hello.
};

}  // namespace tiptoe::rooms
