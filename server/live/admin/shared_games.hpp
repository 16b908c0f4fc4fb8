#pragma once

#include <chrono>
#include <map>
#include <span>

#include "config/json/edit.hpp"
#include "server/live/admin/control.hpp"
#include "server/live/storage/notebook.hpp"

namespace tiptoe::admin {

/// Brings what is saved on one node's admin page into every node's game files. Each setting is a
/// note of its own, so saves that cross are in conflict only where they name the same one. A node
/// takes each save once, which leaves a later edit of its file alone. For the network thread.
class SharedGames {
 public:
  /// `node` is empty for a server that is alone, which shares nothing.
  SharedGames(Control& control, storage::Notebook& notes, std::string node)
      : control_(control), notes_(notes), node_(std::move(node)) {}

  /// Of settings that are in this node's file already. It settles that game's conflicts.
  void share(const std::string& game, std::span<const config::KeyChange> settings);
  /// Writes other nodes' saves into the config folder, and reloads. It costs nothing without any.
  void take_news();
  /// The next `take_news` is to look again at what could not be taken.
  void try_again() { next_try_ = {}; }

  /// A sentence for each setting of which a save was lost to another. Of all games, by default.
  std::vector<std::string> conflicts(const std::string& game = {}) const;
  /// A sentence for each game of which this node cannot take a save.
  std::vector<std::string> problems() const;

 private:
  struct Save;

  void note_edits_by_hand(const std::shared_ptr<const config::Game>& game);
  bool was_edited_over(const std::string& key, const Save& save) const;
  std::optional<Save> find_save(const char* kind, const std::string& key) const;
  std::vector<Save> news_of(const config::Game& game) const;
  void write_to_file(const std::shared_ptr<const config::Game>& game,
                     const std::vector<Save>& saves);
  void note_problem(const std::string& game, const Save& save, std::string_view cause);
  void mark_taken(const std::string& game, const Save& save);

  Control& control_;
  storage::Notebook& notes_;
  std::string node_;
  std::uint64_t version_ = 0;
  std::chrono::steady_clock::time_point next_try_{};
  int writes_under_way_ = 0;
  std::map<std::string, std::string> problems_;  // By game.
};

}  // namespace tiptoe::admin
