#include "server/tools/test_runner/find_tests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "config/json/field.hpp"

namespace tiptoe::test_runner {
namespace {

namespace fs = std::filesystem;

/// Any doubt makes it a test, so that a broken one is reported and not passed over.
bool is_config_file(const fs::path& file) {
  const Result<config::Document> document = config::Document::load(file);
  if (!document) return false;
  config::Diagnostics ignored;
  const config::Field root(*document, ignored);
  if (root["game"] || root["expect"] || root["solve"]) return false;
  return file.filename() == "server.json" || root["type"] || root["extends"] || root["enabled"] ||
         root["bounds"] || root["fills"];
}

/// However an editor spelt it, since a test that is passed over fails nobody's build.
bool has_json_ending(const fs::path& file) {
  constexpr auto endings = std::to_array<std::string_view>({".json", ".JSON", ".Json", ".jsonc"});
  return std::ranges::count(endings, file.extension().string()) > 0;
}

Result<std::vector<fs::path>> tests_at(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error) && !error) return std::vector{path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& file = entry->path();
    if (file.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (std::error_code unknown; has_json_ending(file) && !entry->is_directory(unknown) &&
                                        !entry->is_other(unknown) && !is_config_file(file)) {
      files.push_back(file);
    }
  }
  if (error) return fail(fmt::format("{}: cannot read it: {}", path.string(), error.message()));
  std::ranges::sort(files);
  return files;
}

}  // namespace

Result<std::vector<fs::path>> find_tests(std::span<const std::string> paths) {
  std::vector<fs::path> tests;
  std::set<fs::path> known;
  for (const std::string& path : paths) {
    const auto files = tests_at(path);
    if (!files) return files;
    for (const fs::path& file : *files) {
      if (known.insert(fs::absolute(file).lexically_normal()).second) tests.push_back(file);
    }
  }
  if (tests.empty()) return fail(fmt::format("{}: no scenario to run", fmt::join(paths, ", ")));
  return tests;
}

}  // namespace tiptoe::test_runner
