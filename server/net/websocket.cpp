#include "server/net/websocket.hpp"

#include <wslay/wslay.h>

#include <array>
#include <cstring>
#include <new>

#include "server/rooms/services.hpp"

namespace tiptoe::net {
namespace {

using IncomingKind = rooms::Link::Incoming::Kind;

// The buffer that a join's chunks needed is given back.
constexpr std::size_t kept_buffer_bytes = 1024;

rooms::Link::Incoming broken_by(std::string_view problem) {
  return {IncomingKind::broken, problem};
}

}  // namespace

WebSocket::WebSocket(std::unique_ptr<Stream> stream, Role role, std::size_t max_message_bytes,
                     std::string opening)
    : stream_(std::move(stream)),
      role_(role),
      max_message_bytes_(max_message_bytes),
      unsent_(std::move(opening)) {
  const wslay_frame_callbacks callbacks{
      [](const std::uint8_t* bytes, std::size_t size, int /*flags*/, void* self) {
        static_cast<WebSocket*>(self)->unsent_.append(reinterpret_cast<const char*>(bytes), size);
        return static_cast<ssize_t>(size);
      },
      [](std::uint8_t* into, std::size_t size, int /*flags*/, void* self) {
        return static_cast<ssize_t>(
            static_cast<WebSocket*>(self)->read_some({reinterpret_cast<char*>(into), size}));
      },
      [](std::uint8_t* mask, std::size_t size, void* /*self*/) {
        const std::uint64_t bits = rooms::secure_random();
        std::memcpy(mask, &bits, std::min(size, sizeof bits));
        return 0;
      }};
  if (wslay_frame_context_init(&frames_, &callbacks, this) != 0) throw std::bad_alloc();
}

WebSocket::~WebSocket() { wslay_frame_context_free(frames_); }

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
  wslay_frame_iocb frame{};
  const ssize_t size = wslay_frame_recv(frames_, &frame);
  if (size == WSLAY_ERR_WANT_READ) return end_turn();

  Incoming incoming = broken_by("a WebSocket frame is malformed");
  if (size >= 0 && frame.rsv == 0 && (frame.mask != 0) == (role_ == Role::server)) {
    const bool starts = frame_bytes_left_ == 0;
    frame_bytes_left_ = (starts ? frame.payload_length : frame_bytes_left_) - frame.data_length;
    const std::string_view part(reinterpret_cast<const char*>(frame.data), frame.data_length);
    const bool ends = frame_bytes_left_ == 0;
    incoming = wslay_is_ctrl_frame(frame.opcode) ? take_control(frame, part, ends)
                                                 : take_data(frame, part, starts, ends);
  }
  if (incoming.kind == IncomingKind::broken) close_status_ = WSLAY_CODE_PROTOCOL_ERROR;
  if (incoming.kind == IncomingKind::too_large) close_status_ = WSLAY_CODE_MESSAGE_TOO_BIG;
  return incoming;
}

WebSocket::Incoming WebSocket::take_data(const wslay_frame_iocb& frame, std::string_view part,
                                         bool starts, bool ends) {
  if (starts) {
    if (!in_message_) message_.clear();
    if (frame.payload_length > max_message_bytes_ - message_.size())
      return {IncomingKind::too_large};
    if (frame.opcode != (in_message_ ? WSLAY_CONTINUATION_FRAME : WSLAY_BINARY_FRAME)) {
      return broken_by("only binary messages are understood");
    }
  }
  in_message_ = !ends || frame.fin == 0;
  if (!in_message_ && message_.empty()) return {IncomingKind::message, part};
  message_ += part;
  return in_message_ ? Incoming{IncomingKind::sign_of_life}
                     : Incoming{IncomingKind::message, message_};
}

WebSocket::Incoming WebSocket::take_control(const wslay_frame_iocb& frame, std::string_view part,
                                            bool ends) {
  if (frame.opcode > WSLAY_PONG) return broken_by("a WebSocket frame has an unknown opcode");
  if (frame.opcode == WSLAY_CONNECTION_CLOSE) return {IncomingKind::ended};
  control_ += part;
  if (ends) {
    if (frame.opcode == WSLAY_PING) send_frame(WSLAY_PONG, control_);
    control_.clear();
  }
  return {IncomingKind::sign_of_life};
}

void WebSocket::send_frame(std::uint8_t opcode, std::string_view payload) {
  if (closing_) return;
  wslay_frame_iocb frame{.fin = 1,
                         .rsv = 0,
                         .opcode = opcode,
                         .payload_length = payload.size(),
                         .mask = static_cast<std::uint8_t>(role_ == Role::client),
                         .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                         .data_length = payload.size()};
  // It cannot fail or stop short: its callback takes every byte.
  wslay_frame_send(frames_, &frame);
}

void WebSocket::send(std::string_view message) { send_frame(WSLAY_BINARY_FRAME, message); }

void WebSocket::ping() { send_frame(WSLAY_PING, ""); }

void WebSocket::close(std::string_view reason) {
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

void WebSocket::count_traffic(rooms::Traffic& total) {
  total.received_bytes += traffic_.received_bytes;
  total.sent_bytes += traffic_.sent_bytes;
  traffic_ = {};
}

}  // namespace tiptoe::net
