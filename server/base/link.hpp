#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/hot_memory.hpp"

namespace tiptoe {

struct Traffic {
  std::uint64_t received_bytes = 0;
  std::uint64_t sent_bytes = 0;
};

/// A reliable, ordered way to pass whole messages to one peer. No call waits.
class Link {
 public:
  struct Incoming {
    enum class Kind : std::uint8_t {
      nothing,  ///< For now. Only the call after this one looks for more.
      message,
      sign_of_life,  ///< Part of a message, or the transport's own chatter.
      too_large,
      broken,  ///< `bytes` says how the peer broke the transport's rules.
      ended,
    };

    Kind kind = Kind::nothing;
    std::string_view bytes{};  ///< They last until the next call.
  };

  enum class Closing : std::uint8_t { normal, going_away };

  virtual ~Link() = default;

  virtual Incoming receive() = 0;

  /// These three only queue what `flush` hands to the network.
  virtual void send(std::string_view message) = 0;
  /// Asks for a sign of life that even a sleeping page gives.
  virtual void ping() = 0;
  /// From here on `receive` gives only `nothing`, and at last `ended`.
  virtual void close(Closing how, std::string_view reason) = 0;

  virtual void flush() = 0;
  virtual std::size_t backlog_bytes() const = 0;
  /// Adds what has passed since the last call.
  virtual void count_traffic(Traffic& total) = 0;
  virtual void list_hot_memory(HotMemory& hot) const = 0;
};

}  // namespace tiptoe
