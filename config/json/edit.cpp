#include "config/json/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/json/field.hpp"
#include "config/json/syntax.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

constexpr std::string_view line_breaks = "\r\n";

/// `"a": { "b": 1 }` for the key "a.b".
std::string nested_member(std::string_view key, std::string_view json) {
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return fmt::format("{}: {}", quote(key), json);
  return fmt::format("{}: {{ {} }}", quote(key.substr(0, dot)),
                     nested_member(key.substr(dot + 1), json));
}

/// The line break and the indent that start the line which holds `offset`.
std::string line_start_at(std::string_view text, std::size_t offset) {
  const std::size_t last_break = text.find_last_of(line_breaks, offset);
  const std::size_t indent = last_break + 1;
  const bool crlf = text.find("\r\n") != std::string_view::npos;
  const std::string line_end =
      crlf ? "\r\n" : std::string(1, text[text.find_first_of(line_breaks)]);
  return line_end +
         std::string(text.substr(indent, text.find_first_not_of(" \t", indent) - indent));
}

/// Adds it last: on a line of its own if the closing brace has one, and else on the same line.
std::string with_member(const Field& object, const std::string& member) {
  std::string text = object.document().text();
  const std::vector<Field> members = object.children();
  const std::size_t close = object.node().source.end - 1;
  const std::size_t end = text.find_last_not_of(json_spaces, close - 1) + 1;
  const bool own_line = text.find_first_of(line_breaks, end) < close;
  if (members.empty()) {
    if (own_line) return text.insert(end, line_start_at(text, close) + "  " + member);
    return text.replace(end, close - end, " " + member + " ");
  }
  const Document::Node& last = members.back().node();
  const std::string gap = own_line ? line_start_at(text, last.entry) : " ";
  if (blank_comments(text).find(',', last.source.end) < close) {
    return text.insert(end, gap + member + ",");
  }
  return text.insert(end, gap + member).insert(last.source.end, ",");
}

/// Lists of one length are changed item by item, which keeps any comments between the items.
void replace_value(std::string& text, const Field& old_value, const Field& new_value) {
  const std::vector<Field> old_items = old_value.children();
  const std::vector<Field> new_items = new_value.children();
  if (old_value.is(JsonKind::list) && new_value.is(JsonKind::list) &&
      old_items.size() == new_items.size()) {
    for (std::size_t index = old_items.size(); index-- > 0;) {
      replace_value(text, old_items[index], new_items[index]);
    }
    return;
  }
  text.replace(old_value.node().source.begin, old_value.source().size(), new_value.source());
}

Result<std::string> with_change(const Field& object, std::string_view key, const Field& value) {
  object.members();
  if (!object.diagnostics().ok()) return object.diagnostics().failure();
  const std::size_t dot = key.find('.');
  const Field member = object[key.substr(0, dot)];
  if (!member) return with_member(object, nested_member(key, value.source()));
  if (dot != std::string_view::npos) return with_change(member, key.substr(dot + 1), value);
  std::string text = object.document().text();
  replace_value(text, member, value);
  return text;
}

}  // namespace

Result<std::string> change_keys(std::string_view bytes, const std::string& name,
                                std::span<const KeyChange> changes) {
  std::string saved(bytes);
  for (const KeyChange& change : changes) {
    const Result<Document> file = Document::parse(saved, name);
    if (!file) return tl::unexpected(file.error());
    const Result<Document> value = Document::parse(change.json, "the new " + change.key);
    if (!value) return tl::unexpected(value.error());
    Diagnostics diagnostics;
    auto text = with_change(Field(*file, diagnostics), change.key, Field(*value, diagnostics));
    if (!text) return text;
    saved = std::move(*text);
  }
  return saved;
}

}  // namespace tiptoe::config
