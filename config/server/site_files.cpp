#include "config/server/site_files.hpp"

#include "config/files/files.hpp"

namespace tiptoe::config {
namespace {

constexpr std::size_t max_logo_bytes = 1 << 20;

/// By its content, so that a wrong path cannot publish some other file. Empty for no picture.
std::string_view picture_type_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n")) return "image/png";
  if (bytes.starts_with("\xff\xd8\xff")) return "image/jpeg";
  if (bytes.starts_with("RIFF") && bytes.find("WEBP") == 8) return "image/webp";
  const bool is_markup = bytes.find('<') == bytes.find_first_not_of("\xef\xbb\xbf \t\r\n");
  return is_markup && bytes.find("<svg") != std::string_view::npos ? "image/svg+xml" : "";
}

Result<Logo> read_logo(const std::filesystem::path& path) {
  Result<std::string> bytes = read_file(path, max_logo_bytes);
  if (!bytes) return tl::unexpected(bytes.error());
  const std::string_view type = picture_type_of(*bytes);
  if (type.empty()) return fail(path.string() + ": is no PNG, JPEG, WebP or SVG picture");
  return Logo{std::string(type), std::move(*bytes)};
}

}  // namespace

SiteFiles read_site_files(const SiteSettings& site, const Folder& folder,
                          Diagnostics& diagnostics) {
  SiteFiles files{.languages = read_languages(folder, diagnostics)};
  if (site.logo.empty()) return files;
  const std::filesystem::path path = folder.value_or("") / site.logo;
  diagnostics.depend_on(path);
  if (Result<Logo> logo = read_logo(path)) {
    files.logo = std::move(*logo);
  } else {
    diagnostics.add("site.logo: " + logo.error().message);
  }
  return files;
}

}  // namespace tiptoe::config
