#include "server/tools/editor/history.hpp"

#include <algorithm>
#include <ranges>

namespace tiptoe::editor {

void History::add(std::string label, const Texts& before, const Texts& after) {
  Step step{std::move(label), {}};
  for (const std::size_t file : {map_file, game_file}) {
    std::string_view removed = before[file];
    std::string_view added = after[file];
    const std::size_t head = std::ranges::mismatch(removed, added).in1 - removed.begin();
    removed.remove_prefix(head);
    added.remove_prefix(head);
    const std::size_t tail =
        std::ranges::mismatch(std::views::reverse(removed), std::views::reverse(added)).in1 -
        removed.rbegin();
    removed.remove_suffix(tail);
    added.remove_suffix(tail);
    step.splices[file] = {head, std::string(removed), std::string(added)};
  }
  steps_.resize(done_++);
  steps_.push_back(std::move(step));
}

std::optional<std::string> History::label(Way way) const {
  if (done_ == (way == Way::undo ? 0 : steps_.size())) return std::nullopt;
  return next(way).label;
}

Texts History::peek(Way way, Texts now) const {
  for (const std::size_t file : {map_file, game_file}) {
    const auto& [at, removed, added] = next(way).splices[file];
    if (way == Way::undo) now[file].replace(at, added.size(), removed);
    if (way == Way::redo) now[file].replace(at, removed.size(), added);
  }
  return now;
}

void History::move(Way way) { done_ = way == Way::undo ? done_ - 1 : done_ + 1; }

}  // namespace tiptoe::editor
