#include "config/json/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "config/json/wording.hpp"

// Finding values and reporting on them. The typed readers are in field_values.cpp.
namespace tiptoe::config {

Field Field::at(std::uint32_t index) const {
  Field field = *this;
  field.index_ = index;
  return field;
}

std::string_view Field::key() const { return *this ? document_->pooled(node().key) : ""; }

std::string_view Field::source() const {
  if (!*this) return "";
  const Document::Span span = node().source;
  return std::string_view(document_->text()).substr(span.begin, span.end - span.begin);
}

std::vector<Field> Field::children() const {
  std::vector<Field> fields;
  if (!*this) return fields;
  for (Field child = at(index_ + 1); child.index_ < node().after; child = at(child.node().after)) {
    fields.push_back(child);
  }
  return fields;
}

Field Field::operator[](std::string_view key) const {
  if (!is(JsonKind::object)) return at(absent);
  for (Field child = at(index_ + 1); child.index_ < node().after; child = at(child.node().after)) {
    if (child.key() == key) return child;
  }
  return at(absent);
}

Field Field::required(std::string_view key) const {
  const Field member = (*this)[key];
  if (!member && is(JsonKind::object)) reject(fmt::format("the key {} is missing", quote(key)));
  return member;
}

Field Field::nearest(std::string_view path) const {
  const std::size_t start = path.find_first_not_of(".[]");
  if (start == std::string_view::npos) return *this;
  const std::string_view step = path.substr(start, path.find_first_of(".[]", start) - start);
  Field next = (*this)[step];
  if (is(JsonKind::list)) {
    const std::vector<Field> list = children();
    std::size_t position = list.size();
    std::from_chars(step.begin(), step.end(), position);
    if (position < list.size()) next = list[position];
  }
  return next ? next.nearest(path.substr(start + step.size())) : *this;
}

std::vector<Field> Field::members(std::size_t max_count) const {
  if (!is(JsonKind::object)) {
    reject_expecting("an object");
    return {};
  }
  std::vector<Field> unique;
  std::map<std::string_view, std::uint32_t> first_offsets;
  for (const Field& member : children()) {
    const auto [first, is_new] = first_offsets.emplace(member.key(), member.node().entry);
    if (is_new) {
      unique.push_back(member);
    } else if (diagnostics_->is_full()) {
      member.reject_key("");  // It is only counted, so its lines are not worth finding.
    } else {
      member.reject_key(fmt::format("the key is repeated, on line {} and line {}; keep one",
                                    document_->line_of(first->second),
                                    document_->line_of(member.node().entry)));
    }
  }
  if (unique.size() <= max_count) return unique;
  reject(fmt::format("found {} keys, expected at most {}", unique.size(), max_count));
  return {};
}

std::vector<Field> Field::items(std::size_t max_count) const {
  if (!is(JsonKind::list)) {
    reject_expecting("a list");
    return {};
  }
  std::vector<Field> list = children();
  if (list.size() <= max_count) return list;
  reject(fmt::format("found {} entries, expected at most {}", list.size(), max_count));
  return {};
}

bool Field::expect_object(const std::vector<std::string_view>& keys) const {
  for (const Field& member : members()) {
    if (std::ranges::find(keys, member.key()) != keys.end()) continue;
    member.reject_key("unknown key; " + suggest(member.key(), keys));
  }
  return is(JsonKind::object);
}

bool Field::expect_version(int version) const {
  (*this)["$schema"].text();
  const Field stated = (*this)["version"];
  if (stated.integer(1, INT32_MAX).value_or(version) <= version) return true;
  stated.reject(fmt::format("found {}, but this Tiptoe reads only up to version {}; upgrade it",
                            excerpt(stated.source()), version));
  return false;
}

bool Field::expect_file(std::vector<std::string_view> keys, int version) const {
  keys.insert(keys.end(), {"$schema", "version"});
  return expect_version(version) && expect_object(keys);
}

std::string Field::line_about(std::size_t offset, std::string_view message) const {
  const std::string path = document_->path_of(index_);
  return fmt::format("{}: {}{}{}", document_->place_of(offset), path, path.empty() ? "" : ": ",
                     message);
}

void Field::reject_at(std::size_t offset, std::string_view message) const {
  diagnostics_->add(diagnostics_->is_full() ? "" : line_about(offset, message));
}

void Field::warn(std::string_view message) const {
  if (!*this || diagnostics_->warnings().size() == Diagnostics::max_listed) return;
  diagnostics_->warn(line_about(node().source.begin, message));
}

void Field::reject(std::string_view message) const {
  if (*this) reject_at(node().source.begin, message);
}

void Field::reject_key(std::string_view message) const {
  if (*this) reject_at(node().entry, message);
}

void Field::reject_expecting(std::string_view allowed) const {
  if (!*this) return;
  const std::string found = is(JsonKind::object) ? "an object" : excerpt(source());
  reject(fmt::format("found {}, expected {}", found, allowed));
}

}  // namespace tiptoe::config
