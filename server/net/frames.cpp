#include "server/net/frames.hpp"

#include <wslay/wslay.h>

#include <cstring>
#include <new>

#include "server/base/secrets.hpp"

namespace tiptoe::net {

struct FreeWslayContext {
  void operator()(wslay_frame_context* context) const { wslay_frame_context_free(context); }
};
using WslayContext = std::unique_ptr<wslay_frame_context, FreeWslayContext>;

namespace {

WslayContext make_wslay_context(const wslay_frame_callbacks& callbacks, void* user) {
  wslay_frame_context* context = nullptr;
  if (wslay_frame_context_init(&context, &callbacks, user) != 0) throw std::bad_alloc();
  return WslayContext(context);
}

ssize_t append_to_string(const std::uint8_t* bytes, std::size_t size, int /*flags*/, void* target) {
  (*static_cast<std::string**>(target))->append(reinterpret_cast<const char*>(bytes), size);
  return static_cast<ssize_t>(size);
}

int draw_mask(std::uint8_t* mask, std::size_t size, void* /*target*/) {
  const std::uint64_t bits = secure_random();
  std::memcpy(mask, &bits, std::min(size, sizeof bits));
  return 0;
}

// wslay accepts only the shortest way to write a length.
std::size_t header_bytes(const wslay_frame_iocb& frame) {
  const std::size_t fixed = frame.mask != 0 ? 6 : 2;
  if (frame.payload_length < 126) return fixed;
  return fixed + (frame.payload_length < 65'536 ? 2 : 8);
}

}  // namespace

void append_frame(std::string& bytes, std::uint8_t opcode, std::string_view payload, bool masked) {
  thread_local std::string* target = nullptr;
  // A context that has masked one frame goes on masking, so each way has its own.
  thread_local WslayContext idle_masked;
  thread_local WslayContext idle_plain;
  WslayContext& idle = masked ? idle_masked : idle_plain;
  // One that an exception leaves in mid-frame is not put back.
  WslayContext context = idle ? std::move(idle)
                              : make_wslay_context({append_to_string, nullptr, draw_mask},
                                                   static_cast<void*>(&target));
  target = &bytes;
  wslay_frame_iocb frame{.fin = 1,
                         .rsv = 0,
                         .opcode = opcode,
                         .payload_length = payload.size(),
                         .mask = static_cast<std::uint8_t>(masked),
                         .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                         .data_length = payload.size()};
  // It cannot fail or stop short: its callback takes every byte.
  wslay_frame_send(context.get(), &frame);
  idle = std::move(context);
}

class FrameReader::Context {
 public:
  Context() : wslay_(make_wslay_context({nullptr, fill, nullptr}, this)) {}

  bool holds_nothing() const { return held_bytes_ == 0 && payload_bytes_left_ == 0; }

  FramePart read(Source& source) {
    source_ = &source;
    wslay_frame_iocb frame{};
    const ssize_t size = wslay_frame_recv(wslay_.get(), &frame);
    if (size == WSLAY_ERR_WANT_READ) return {};
    if (size < 0 || frame.rsv != 0) return {FramePart::Status::malformed};

    const bool starts = payload_bytes_left_ == 0;
    payload_bytes_left_ = (starts ? frame.payload_length : payload_bytes_left_) - frame.data_length;
    held_bytes_ -= (starts ? header_bytes(frame) : 0) + frame.data_length;
    return {.status = FramePart::Status::read,
            .opcode = frame.opcode,
            .is_final = frame.fin != 0,
            .masked = frame.mask != 0,
            .starts = starts,
            .ends = payload_bytes_left_ == 0,
            .payload_bytes = frame.payload_length,
            .bytes = {reinterpret_cast<const char*>(frame.data), frame.data_length}};
  }

 private:
  static ssize_t fill(std::uint8_t* into, std::size_t size, int /*flags*/, void* user) {
    Context& self = *static_cast<Context*>(user);
    const std::size_t count = self.source_->read_some({reinterpret_cast<char*>(into), size});
    self.held_bytes_ += count;
    return static_cast<ssize_t>(count);
  }

  WslayContext wslay_;
  Source* source_ = nullptr;
  std::size_t held_bytes_ = 0;  ///< Read from the source, and in no part yet.
  std::uint64_t payload_bytes_left_ = 0;
};

FrameReader::FrameReader() = default;
FrameReader::~FrameReader() = default;

FramePart FrameReader::read(Source& source) {
  thread_local std::unique_ptr<Context> spare;
  if (!context_) context_ = spare ? std::move(spare) : std::make_unique<Context>();
  const FramePart part = context_->read(source);
  if (part.status == FramePart::Status::none_yet && context_->holds_nothing())
    spare = std::move(context_);
  return part;
}

}  // namespace tiptoe::net
