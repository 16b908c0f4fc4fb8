#include "server/tools/editor/changes.hpp"

#include <fmt/format.h>

#include "config/json/edit.hpp"
#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "server/tools/editor/fills.hpp"

namespace tiptoe::editor {
namespace {

using config::Field;
using config::JsonKind;

constexpr std::size_t max_changes = 4096;
constexpr std::size_t max_path_steps = 8;

/// The index among a container's entries that a step names, if it has that one.
std::optional<std::size_t> index_in(const Field& container, const Path::value_type& step) {
  const std::vector<Field> entries = container.children();
  const auto* key = std::get_if<std::string>(&step);
  if (!container.is(key != nullptr ? JsonKind::object : JsonKind::list)) return std::nullopt;
  const std::size_t index = key != nullptr
                                ? std::ranges::find(entries, *key, &Field::key) - entries.begin()
                                : std::get<std::size_t>(step);
  return index < entries.size() ? std::optional(index) : std::nullopt;
}

/// Calls `rewrite` with the last value on a path that exists, and the steps that are left.
template <class Rewrite>
Result<std::string> at_end_of(std::string_view text, const Path& path, const Rewrite& rewrite) {
  const Result<config::Document> document = config::Document::parse(text, "the file");
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics unused;
  Field value(*document, unused);
  auto step = path.begin();
  for (; step != path.end(); ++step) {
    const std::optional<std::size_t> index = index_in(value, *step);
    if (!index) break;
    value = value.children()[*index];
  }
  return rewrite(value, Path(step, path.end()));
}

tl::unexpected<Error> no_such_value() { return fail("what was to be changed is not in the file"); }

Result<std::string> with_member(const Field& object, const Path& keys, std::string json) {
  for (std::size_t depth = keys.size(); depth-- > 0;) {
    const auto* key = std::get_if<std::string>(&keys[depth]);
    if (key == nullptr || !object.is(JsonKind::object)) return no_such_value();
    json = fmt::format("{}: {}", config::quote(*key), json);
    if (depth == 0) break;
    if (json.find('\n') == std::string::npos) {
      json = fmt::format("{{ {} }}", json);
    } else {
      json = rewritten("{}", {}, [&](const Field& empty) {
               return config::with_entries(empty, std::array{json});
             }).value();
    }
  }
  return config::with_entries(object, std::array{json});
}

Result<std::string> with_added(std::string_view text, const Path& path, const std::string& json) {
  return at_end_of(text, path, [&](const Field& value, const Path& rest) -> Result<std::string> {
    if (rest.empty() && !value.is(JsonKind::list)) return no_such_value();
    if (rest.empty()) return config::with_entries(value, std::array{json});
    return with_member(value, rest, "[]").and_then([&](const std::string& with_list) {
      return with_added(with_list, path, json);
    });
  });
}

Result<std::string> with_removed(std::string_view text, const Path& path) {
  if (path.empty()) return no_such_value();
  return at_end_of(text, Path(path.begin(), path.end() - 1),
                   [&](const Field& container, const Path& rest) -> Result<std::string> {
                     const auto index = index_in(container, path.back());
                     if (!rest.empty() || !index) return no_such_value();
                     return config::without_entries(container, {*index});
                   });
}

Path read_path(const Field& list) {
  Path path;
  for (const Field& step : list.items(max_path_steps)) {
    if (step.is(JsonKind::text)) {
      path.emplace_back(step.text().value_or(""));
    } else {
      path.emplace_back(static_cast<std::size_t>(step.integer(0, config::max_fills).value_or(0)));
    }
  }
  return path;
}

Result<std::string> with_change(std::string_view text, const Field& change) {
  change.expect_object({"file", "path", "set", "add", "remove"});
  const Path path = read_path(change.required("path"));
  if (!change["set"] && !change["add"]) change.required("remove");
  if (!change.diagnostics().ok()) return change.diagnostics().failure();
  if (change["set"]) return with_set(text, path, config::in_house_style(change["set"]));
  if (change["add"]) return with_added(text, path, config::in_house_style(change["add"]));
  return with_removed(text, path);
}

}  // namespace

Result<std::string> rewritten(std::string_view text, const Path& path,
                              const std::function<std::string(const Field&)>& rewrite) {
  return at_end_of(text, path, [&](const Field& value, const Path& rest) -> Result<std::string> {
    if (!rest.empty()) return no_such_value();
    return rewrite(value);
  });
}

Result<std::string> with_set(std::string_view text, const Path& path, const std::string& json) {
  return at_end_of(text, path, [&](const Field& value, const Path& rest) -> Result<std::string> {
    if (rest.empty()) return config::with_value(value, json);
    return with_member(value, rest, json);
  });
}

Result<Texts> with_edit(const Paths& paths, Texts texts, const Field& edit) {
  for (const Field& change : edit["changes"].items(max_changes)) {
    std::string& text = texts[change["file"].choice(file_names).value_or(map_file)];
    Result<std::string> changed = with_change(text, change);
    if (!changed) return tl::unexpected(changed.error());
    text = std::move(*changed);
  }
  const std::vector<Field> fills = edit["fills"].items(config::max_fills);
  if (!edit.diagnostics().ok()) return edit.diagnostics().failure();
  if (fills.empty()) return texts;
  return with_fills(paths[map_file], texts[map_file], fills).map([&](std::string text) {
    texts[map_file] = std::move(text);
    return std::move(texts);
  });
}

}  // namespace tiptoe::editor
