#pragma once

#include "server/tools/editor/history.hpp"

namespace tiptoe::editor {

/// A level that is being edited: the texts of its files, which always load, and their history.
class Draft {
 public:
  static constexpr std::string_view backup_ending = ".draft";

  /// The folder's game of that name or else the shipped one, with any work that was left unsaved.
  static Result<Draft> open(const Folder& folder, const std::string& name);
  /// A level that has no files yet.
  static Result<Draft> begin(const Folder& folder, const std::string& name, const Texts& texts);

  const std::string& name() const { return name_; }
  const Paths& paths() const { return paths_; }
  const Texts& texts() const { return texts_; }
  const Level& level() const { return level_; }
  const History& history() const { return history_; }
  /// Rises with every change.
  int revision() const { return revision_; }
  bool has_unsaved_work() const { return texts_ != saved_; }
  /// Why it cannot follow its files or be saved over them, or empty.
  const std::string& clash() const { return clash_; }

  /// Texts that do not load are refused, and change nothing.
  Result<void> change(std::string label, Texts texts);
  /// The same for texts that were rewritten as UTF-8: each gets the encoding that its file had.
  Result<void> edit(std::string label, Texts texts) {
    return change(std::move(label), encoded_like(std::move(texts), texts_));
  }
  Result<void> step(Way way);

  /// Takes over what another program has changed in a file, unless that has unsaved work.
  void follow_files();
  /// Drops the unsaved work, as a step that can be undone.
  Result<void> revert();
  Result<void> save();
  /// Keeps the unsaved work in the editor's own file, for the next run.
  Result<void> back_up() const;

 private:
  /// What a level's files hold. Where the folder has none, the text is the shipped one or empty.
  struct OnDisk {
    Texts texts;
    PerFile<std::string> hashes;  ///< Empty for a file that the folder lacks.
  };

  Draft(Folder folder, std::string name) : folder_(std::move(folder)), name_(std::move(name)) {}

  Result<void> start(const Texts& texts);
  Result<void> resume(std::string_view backup);
  Result<void> load(Texts texts);
  Result<OnDisk> read_files() const;
  Result<void> take_changed_files(bool drops_work);

  Folder folder_;
  std::string name_;
  Paths paths_;
  Texts texts_;
  Texts saved_;
  PerFile<std::string> seen_hashes_;  // Of the files that `texts_` grew from.
  Level level_;
  History history_;
  int revision_ = 0;
  std::string clash_;
};

}  // namespace tiptoe::editor
