#include "server/tools/editor/upload.hpp"

#include "server/tools/maps/level_name.hpp"
#include "server/tools/maps/map_info.hpp"

namespace tiptoe::editor {

Result<std::unique_ptr<Upload>> Upload::receive(const Folder& folder, const net::Request& request) {
  structures::Selection selection{std::string(request.parameter("entry"))};
  if (const std::string_view corners = request.parameter("box"); !corners.empty()) {
    const Result<BlockBox> box = maps::parse_box(corners);
    if (!box) return tl::unexpected(box.error());
    selection.box = *box;
  }
  std::string name = std::filesystem::path(request.parameter("file")).filename();
  if (name.find_first_not_of('.') == std::string::npos) return fail("the file has no name");
  auto upload = std::make_unique<Upload>(folder, std::move(name), std::move(selection));
  if (const auto written = folder.write_private(upload->private_name(), request.body); !written)
    return tl::unexpected(written.error());
  return upload;
}

std::string Upload::level_name() const {
  const std::filesystem::path named = selection_.entry.empty() ? name_ : selection_.entry;
  return maps::level_name_from(named.stem().string());
}

Error Upload::retold(Error error) const {
  const std::string place = path().string();
  if (error.message.starts_with(place)) error.message.replace(0, place.size(), name_);
  return error;
}

}  // namespace tiptoe::editor
