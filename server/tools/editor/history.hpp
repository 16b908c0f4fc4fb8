#pragma once

#include <vector>

#include "server/tools/editor/level.hpp"

namespace tiptoe::editor {

enum class Way : std::uint8_t { undo, redo };

/// Every change since a level was opened. A step keeps only the bytes that differ, so there is no
/// limit on their number.
class History {
 public:
  /// Forgets what was undone.
  void add(std::string label, const Texts& before, const Texts& after);

  /// Of the next step that way, if there is one.
  std::optional<std::string> label(Way way) const;
  /// What that step makes of the texts.
  Texts peek(Way way, Texts now) const;
  void move(Way way);

 private:
  struct Splice {
    std::size_t at = 0;
    std::string removed;
    std::string added;
  };
  struct Step {
    std::string label;
    PerFile<Splice> splices;
  };

  const Step& next(Way way) const { return steps_[way == Way::undo ? done_ - 1 : done_]; }

  std::vector<Step> steps_;
  std::size_t done_ = 0;
};

}  // namespace tiptoe::editor
