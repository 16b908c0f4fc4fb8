#include "server/net/websocket.hpp"

#include <wslay/wslay.h>

#include <array>

namespace tiptoe::net {
namespace {

using IncomingKind = Link::Incoming::Kind;

// The buffer that a join's chunks needed is given back.
constexpr std::size_t kept_buffer_bytes = 1024;

Link::Incoming broken_by(std::string_view problem) { return {IncomingKind::broken, problem}; }

}  // namespace

WebSocket::WebSocket(std::unique_ptr<Stream> stream, Role role, std::size_t max_message_bytes,
                     std::string opening)
    : stream_(std::move(stream)),
      role_(role),
      max_message_bytes_(max_message_bytes),
      unsent_(std::move(opening)) {}

// A read that does not fill the buffer has emptied the socket, so the turn needs no second one.
std::size_t WebSocket::read_some(std::span<char> into) {
  if (reads_left_ == 0 || ended_) return 0;
  const std::optional<std::size_t> count = stream_->read(into);
  ended_ = !count;
  reads_left_ = count == into.size() ? reads_left_ - 1 : 0;
  traffic_.received_bytes += count.value_or(0);
  return count.value_or(0);
}

WebSocket::Incoming WebSocket::end_turn() {
  reads_left_ = reads_in_a_turn();
  return {ended_ ? IncomingKind::ended : IncomingKind::nothing};
}

WebSocket::Incoming WebSocket::receive() {
  if (closing_) {
    // Closing a socket with unread bytes resets it, and the peer may then lose the reason.
    std::array<char, 16 << 10> unwanted{};
    while (read_some(unwanted) > 0) {
    }
    return end_turn();
  }
  const FramePart part = frames_.read(*this);
  if (part.status == FramePart::Status::none_yet) return end_turn();

  Incoming incoming = broken_by("a WebSocket frame is malformed");
  if (part.status == FramePart::Status::read && part.masked == (role_ == Role::server))
    incoming = wslay_is_ctrl_frame(part.opcode) ? take_control(part) : take_data(part);
  if (incoming.kind == IncomingKind::broken) close_status_ = WSLAY_CODE_PROTOCOL_ERROR;
  if (incoming.kind == IncomingKind::too_large) close_status_ = WSLAY_CODE_MESSAGE_TOO_BIG;
  return incoming;
}

WebSocket::Incoming WebSocket::take_data(const FramePart& part) {
  if (part.starts) {
    if (!in_message_) message_.clear();
    if (part.payload_bytes > max_message_bytes_ - message_.size()) return {IncomingKind::too_large};
    if (part.opcode != (in_message_ ? WSLAY_CONTINUATION_FRAME : WSLAY_BINARY_FRAME)) {
      return broken_by("only binary messages are understood");
    }
  }
  in_message_ = !part.ends || !part.is_final;
  if (!in_message_ && message_.empty()) return {IncomingKind::message, part.bytes};
  message_ += part.bytes;
  return in_message_ ? Incoming{IncomingKind::sign_of_life}
                     : Incoming{IncomingKind::message, message_};
}

WebSocket::Incoming WebSocket::take_control(const FramePart& part) {
  if (part.opcode > WSLAY_PONG) return broken_by("a WebSocket frame has an unknown opcode");
  if (part.opcode == WSLAY_CONNECTION_CLOSE) return {IncomingKind::ended};
  control_ += part.bytes;
  if (part.ends) {
    if (part.opcode == WSLAY_PING) send_frame(WSLAY_PONG, control_);
    control_.clear();
  }
  return {IncomingKind::sign_of_life};
}

void WebSocket::send_frame(std::uint8_t opcode, std::string_view payload) {
  if (!closing_) append_frame(unsent_, opcode, payload, role_ == Role::client);
}

void WebSocket::send(std::string_view message) { send_frame(WSLAY_BINARY_FRAME, message); }

void WebSocket::ping() { send_frame(WSLAY_PING, ""); }

void WebSocket::close(Closing how, std::string_view reason) {
  if (how == Closing::going_away) close_status_ = WSLAY_CODE_GOING_AWAY;
  const std::string status{static_cast<char>(close_status_ >> 8), static_cast<char>(close_status_)};
  send_frame(WSLAY_CONNECTION_CLOSE, status + std::string(reason));
  closing_ = true;
}

void WebSocket::flush() {
  if (unsent_.empty()) return;
  const std::optional<std::size_t> count = stream_->write(unsent_);
  traffic_.sent_bytes += count.value_or(0);
  unsent_.erase(0, count.value_or(unsent_.size()));
  if (!unsent_.empty()) return;
  if (unsent_.capacity() > kept_buffer_bytes) unsent_.shrink_to_fit();
  if (closing_) stream_->finish();
}

void WebSocket::count_traffic(Traffic& total) {
  total.received_bytes += traffic_.received_bytes;
  total.sent_bytes += traffic_.sent_bytes;
  traffic_ = {};
}

void WebSocket::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  hot.add(*stream_);
  hot.add_end(unsent_);
}

}  // namespace tiptoe::net
