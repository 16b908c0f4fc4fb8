#include "config/files/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/files/shipped_files.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

constexpr std::string_view json_suffix = ".json";

bool is_bare_name(std::string_view text) { return text.find_first_of("/\\.") == text.npos; }

SharedDocument share_document(Result<Document> document, Diagnostics& diagnostics) {
  if (document) return std::make_shared<const Document>(std::move(*document));
  diagnostics.add(document.error().message);
  return nullptr;
}

std::string unknown_name(std::string_view files, std::string_view name,
                         const Folder& config_folder) {
  std::vector<std::string> own;
  if (config_folder) {
    for (const auto& file : json_files_in(*config_folder / files)) own.push_back(file.stem());
  }
  std::vector<std::string_view> names = shipped_names(files);
  for (const std::string& stem : own) {
    if (std::ranges::find(names, stem) == names.end()) names.emplace_back(stem);
  }
  return fmt::format("{} is neither a file nor one of the {}; {}", quote(excerpt(name)), files,
                     suggest(name, names));
}

}  // namespace

bool may_exist(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::symlink_status(path, error).type() !=
         std::filesystem::file_type::not_found;
}

bool was_read(const std::filesystem::path& file, const Diagnostics& diagnostics) {
  return std::ranges::any_of(diagnostics.dependencies(), [&](const auto& read) {
    return read.first.lexically_normal() == file.lexically_normal();
  });
}

std::optional<std::string_view> shipped_bytes(std::string_view path) {
  const auto files = shipped_files();
  const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
  if (found == files.end()) return std::nullopt;
  return found->bytes;
}

std::vector<std::string_view> shipped_names(std::string_view files) {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : shipped_files()) {
    if (!file.path.starts_with(files) || !file.path.ends_with(json_suffix)) continue;
    names.push_back(file.path.substr(files.size() + 1));
    names.back().remove_suffix(json_suffix.size());
  }
  return names;
}

SharedDocument open_file(const std::filesystem::path& file, Diagnostics& diagnostics) {
  diagnostics.depend_on(file);
  return share_document(Document::load(file), diagnostics);
}

SharedDocument open_shipped(std::string_view path, Diagnostics& diagnostics) {
  const auto bytes = shipped_bytes(path);
  if (!bytes) return nullptr;
  return share_document(Document::parse(*bytes, fmt::format("(shipped)/{}", path)), diagnostics);
}

SharedDocument open_named(std::string_view files, std::string_view name,
                          const Folder& config_folder, Diagnostics& diagnostics) {
  const std::string path = fmt::format("{}/{}{}", files, name, json_suffix);
  if (config_folder) {
    diagnostics.depend_on(*config_folder / path);
    if (may_exist(*config_folder / path)) return open_file(*config_folder / path, diagnostics);
  }
  return open_shipped(path, diagnostics);
}

SharedDocument open_argument(std::string_view files, std::string_view name_or_path,
                             Diagnostics& diagnostics, const Folder& config_folder) {
  if (!is_bare_name(name_or_path)) return open_file(name_or_path, diagnostics);
  const std::size_t mistakes = diagnostics.count();
  SharedDocument named = open_named(files, name_or_path, config_folder, diagnostics);
  if (named || diagnostics.count() > mistakes) return named;
  if (may_exist(name_or_path)) return open_file(name_or_path, diagnostics);
  diagnostics.add(unknown_name(files, name_or_path, config_folder));
  return nullptr;
}

SharedDocument open_reference(std::string_view files, const Field& reference,
                              const Folder& config_folder) {
  Diagnostics& diagnostics = reference.diagnostics();
  if (!reference.is(JsonKind::text)) {
    reference.reject_expecting("a name, a path, or an object written in place");
    return nullptr;
  }
  const std::optional<std::string> name = reference.text();
  if (!name) return nullptr;
  if (is_bare_name(*name)) {
    const std::size_t mistakes = diagnostics.count();
    SharedDocument named = open_named(files, *name, config_folder, diagnostics);
    if (named || diagnostics.count() > mistakes) return named;
    const Folder& folder = reference.document().folder();
    if (!folder || !may_exist(*folder / *name)) {
      reference.reject(unknown_name(files, *name, config_folder));
      return nullptr;
    }
  }
  const auto file = reference.file_path();
  return file ? open_file(*file, diagnostics) : nullptr;
}

Folder config_folder_of(const Document& game_file) {
  const Folder& folder = game_file.folder();
  if (!folder) return std::nullopt;
  if (folder->filename() == "games") return folder->parent_path();
  std::error_code error;
  if (std::filesystem::canonical(*folder / ".", error).filename() == "games") return *folder / "..";
  return std::nullopt;
}

}  // namespace tiptoe::config
