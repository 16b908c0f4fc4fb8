#pragma once

#include "config/files/sources.hpp"
#include "config/game/game.hpp"

namespace tiptoe::config {

/// A game's object, the one that it "extends", and so on.
class Lineage {
 public:
  static constexpr std::size_t max_length = 16;

  /// Names are looked up in `config_folder` before the shipped games. Mistakes are reported.
  Lineage(const Field& object, const Folder& config_folder);

  /// The member of the nearest game that has it. Absent if none has.
  Field operator[](std::string_view key) const;
  /// Sets a game's `type`, and its `script` if it has one. The type stays null after a mistake.
  void read_type(Game& game) const;
  /// The type's defaults, with the settings of each extended game over them.
  SettingTable inherited_settings(const GameType& type) const;
  /// The same, with the game's own on top.
  SettingTable settings(const GameType& type) const;
  bool is_daily() const;

 private:
  SharedDocument open_base(const Field& reference, const Folder& config_folder) const;
  bool holds(const Document& document) const;

  std::vector<SharedDocument> documents_;
  std::vector<Field> objects_;  // The game's own first.
  bool is_whole_ = true;
};

}  // namespace tiptoe::config
