#pragma once

#include "server/net/http.hpp"
#include "server/tools/editor/folder.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::editor {

/// A file that was dropped on the page. It lies among the editor's own for as long as this lives,
/// because the readers take a path and name a level after it.
class Upload {
 public:
  /// The query gives the `file`'s name, and may choose an `entry` or a `box` in it.
  static Result<std::unique_ptr<Upload>> receive(const Folder& folder, const net::Request& request);

  Upload(Folder folder, std::string name, structures::Selection selection)
      : folder_(std::move(folder)), name_(std::move(name)), selection_(std::move(selection)) {}
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload() { folder_.remove_private(private_name()); }

  std::filesystem::path path() const { return folder_.private_file(private_name()); }
  const structures::Selection& selection() const { return selection_; }
  /// For a level or a prefab: that of the chosen entry, or else of the file.
  std::string level_name() const;
  /// A reader's error, with the name that the builder knows in place of the path.
  Error retold(Error error) const;

 private:
  std::string private_name() const { return "upload/" + name_; }

  Folder folder_;
  std::string name_;
  structures::Selection selection_;
};

}  // namespace tiptoe::editor
