#pragma once

#include <map>
#include <set>

#include "server/tools/editor/draft.hpp"
#include "server/tools/editor/upload.hpp"

namespace tiptoe::editor {

/// What a new level starts as: bare ground, and the rules of one game type.
enum class Starter : std::uint8_t { meadow, museum };
inline constexpr auto starter_names = std::to_array<std::string_view>({"meadow", "museum"});

/// The levels of a config folder. One that has been opened stays open, with its history.
class Workshop {
 public:
  struct Listing {
    std::string name;
    bool is_own = false;  ///< And not only shipped.
    bool has_unsaved_work = false;
  };

  explicit Workshop(Folder folder) : folder_(std::move(folder)) {}

  const Folder& folder() const { return folder_; }
  /// In order of name.
  std::vector<Listing> list() const;

  Result<Draft*> open(const std::string& name);
  /// The level's name follows from `title`.
  Result<Draft*> create(const std::string& title, Starter starter);
  Result<Draft*> copy(const std::string& title, const Draft& original);
  /// As `tiptoe map import` does. `notes` gets what was approximated.
  Result<Draft*> import(const Upload& upload, std::vector<std::string>& notes);

 private:
  Result<void> check_free(const std::string& name) const;
  Result<Draft*> begin(const std::string& title, const Texts& texts);

  Folder folder_;
  std::map<std::string, Draft> drafts_;
};

}  // namespace tiptoe::editor
