#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tiptoe::net {

/// Appends one whole WebSocket frame.
void append_frame(std::string& bytes, std::uint8_t opcode, std::string_view payload, bool masked);

/// A frame, or as much of one as has come.
struct FramePart {
  enum class Status : std::uint8_t { none_yet, malformed, read };

  Status status = Status::none_yet;
  std::uint8_t opcode = 0;
  bool is_final = false;  ///< The frame is the last of its message.
  bool masked = false;
  bool starts = false;
  bool ends = false;
  std::uint64_t payload_bytes = 0;  ///< Of the whole frame.
  std::string_view bytes{};         ///< They last until the next read.
};

/// Reads one peer's frames with wslay.
///
/// wslay's context is 4 KB, and between frames it holds nothing. So a reader borrows its thread's
/// one, and keeps it only while a frame is unfinished.
class FrameReader {
 public:
  class Source {
   public:
    /// Gives how many bytes it put there, which may be 0.
    virtual std::size_t read_some(std::span<char> into) = 0;

   protected:
    ~Source() = default;
  };

  FrameReader();
  ~FrameReader();
  FrameReader(const FrameReader&) = delete;
  FrameReader& operator=(const FrameReader&) = delete;

  FramePart read(Source& source);

 private:
  class Context;

  std::unique_ptr<Context> context_;
};

}  // namespace tiptoe::net
