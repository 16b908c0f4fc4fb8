#include "config/json/edit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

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
  if (text.find_first_of(line_breaks) == std::string_view::npos) return "\n";
  const std::size_t last_break = text.find_last_of(line_breaks, offset);
  const std::size_t indent = last_break + 1;
  const bool crlf = text.find("\r\n") != std::string_view::npos;
  const std::string line_end =
      crlf ? "\r\n" : std::string(1, text[text.find_first_of(line_breaks)]);
  return line_end +
         std::string(text.substr(indent, text.find_first_not_of(" \t", indent) - indent));
}

/// With `line_start` in place of each line break.
std::string indented(std::string_view json, std::string_view line_start) {
  std::string text;
  for (const char letter : json) text += letter == '\n' ? line_start : std::string_view(&letter, 1);
  return text;
}

/// Also takes the spaces after it, or else those before it, and its line if that is left empty.
void erase_entry(std::string& text, std::size_t begin, std::size_t end) {
  const std::size_t before = text.find_last_not_of(" \t", begin - 1) + 1;
  const std::size_t after = text.find_first_not_of(" \t", end);
  const bool starts_line = line_breaks.find(text[before - 1]) != std::string_view::npos;
  const bool ends_line = line_breaks.find(text[after]) != std::string_view::npos;
  if (starts_line && ends_line) {
    text.erase(before, after - before + (text.compare(after, 2, "\r\n") == 0 ? 2 : 1));
  } else if (!starts_line && (ends_line || text[after] == ']' || text[after] == '}')) {
    text.erase(before, end - before);
  } else {
    text.erase(begin, after - begin);
  }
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
  if (!member) return with_entries(object, std::array{nested_member(key, value.source())});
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

std::string with_value(const Field& old_value, std::string_view json) {
  std::string text = old_value.document().text();
  const std::string fitted = indented(json, line_start_at(text, old_value.node().source.begin));
  if (const Result<Document> value = Document::parse(fitted, "the new value")) {
    Diagnostics unused;
    replace_value(text, old_value, Field(*value, unused));
    return text;
  }
  return text.replace(old_value.node().source.begin, old_value.source().size(), fitted);
}

std::string with_entries(const Field& container, std::span<const std::string> entries,
                         std::string_view comment) {
  std::string text = container.document().text();
  if (entries.empty()) return text;
  const std::vector<Field> present = container.children();
  const std::size_t close = container.node().source.end - 1;
  const std::size_t end = text.find_last_not_of(json_spaces, close - 1) + 1;
  const bool is_list = container.is(JsonKind::list);
  const bool was_open = text.find_first_of(line_breaks, end) < close;
  const bool opens = present.empty() && !was_open &&
                     (is_list ? entries[0].starts_with('{') : entries[0].ends_with("\n]"));
  const bool own_line = was_open || opens;

  const std::string outer = line_start_at(text, close);
  std::string gap = " ";
  if (own_line)
    gap = present.empty() ? outer + "  " : line_start_at(text, present.back().node().entry);
  std::string added;
  if (own_line && !comment.empty()) {
    if (!present.empty()) added += gap.substr(0, gap.find_first_of(" \t"));
    added += fmt::format("{}// {}", gap, comment);
  }
  for (const std::string& entry : entries)
    added += gap + indented(entry, own_line ? gap : outer) + ',';

  if (!present.empty()) {
    const std::size_t last_end = present.back().node().source.end;
    if (blank_comments(text).find(',', last_end) < close) return text.insert(end, added);
    added.pop_back();
    return text.insert(end, added).insert(last_end, ",");
  }
  added.pop_back();
  if (was_open) return text.insert(end, added);
  if (opens) return text.replace(end, close - end, added + outer);
  return text.replace(end, close - end, is_list ? added.substr(1) : added + ' ');
}

std::string without_entries(const Field& container, const std::set<std::size_t>& indices) {
  std::string text = container.document().text();
  const std::string plain = blank_comments(text);
  const std::vector<Field> entries = container.children();
  bool is_last = true;  // Of those that stay.
  bool ends_with_comma = false;
  for (std::size_t index = entries.size(); index-- > 0;) {
    const Document::Node& entry = entries[index].node();
    const std::size_t next = plain.find_first_not_of(json_spaces, entry.source.end);
    const bool has_comma = plain[next] == ',';
    const bool goes = indices.contains(index);
    if (index + 1 == entries.size()) ends_with_comma = has_comma;
    if (has_comma && (goes || (is_last && !ends_with_comma))) text.erase(next, 1);
    if (goes) erase_entry(text, entry.entry, entry.source.end);
    is_last = is_last && goes;
  }
  return text;
}

std::string in_house_style(const Field& value) {
  const bool is_object = value.is(JsonKind::object);
  if (!is_object && !value.is(JsonKind::list)) return std::string(value.source());
  const std::vector<Field> children = value.children();
  if (children.empty()) return is_object ? "{}" : "[]";
  std::vector<std::string> entries;
  entries.reserve(children.size());
  for (const Field& child : children)
    entries.push_back((is_object ? quote(child.key()) + ": " : "") + in_house_style(child));
  if (is_object) return fmt::format("{{ {} }}", fmt::join(entries, ", "));
  if (!children[0].is(JsonKind::object)) return fmt::format("[{}]", fmt::join(entries, ", "));
  return indented(fmt::format("[\n{}", fmt::join(entries, ",\n")), "\n  ") + "\n]";
}

}  // namespace tiptoe::config
