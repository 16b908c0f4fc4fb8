#pragma once

#include "common/result.hpp"
#include "server/rounds/scenario/fields.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// One value of the trace, to be read from any tick. The game's rules must outlive it.
struct Probe {
  std::string path{};  ///< Such as "players[0].seen".
  std::function<FieldValue(const RoundState&)> read{};
  FieldValue sample{};                      ///< Of its kind.
  std::vector<std::string_view> choices{};  ///< For text, where they are known.
};

/// An error does not repeat the path.
Result<Probe> find_probe(std::string_view path, const Script& script);

/// Follows one value through a round, and words its changes. Each text is empty or a whole line.
class ChangeLog {
 public:
  explicit ChangeLog(Probe probe) : probe_(std::move(probe)) {}

  /// Such as "players[0].seen: false until tick 416, then true".
  std::string after(const RoundState& state);
  /// Says so if it never changed.
  std::string at_end(const RoundState& last) const;

 private:
  Probe probe_;
  std::string value_;
  bool has_changed_ = false;
};

}  // namespace tiptoe::scenario
