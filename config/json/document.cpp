#include "config/json/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/files/files.hpp"
#include "config/json/encoding.hpp"
#include "config/json/syntax.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

/// Receives the parser's events. They carry no positions, so it steps over each token itself.
class NodeCollector {
 public:
  NodeCollector(std::string_view text, std::vector<Document::Node>& nodes, std::string& pool)
      : text_(text), nodes_(nodes), pool_(pool) {}

  bool null() { return add(JsonKind::null); }
  bool boolean(bool /*value*/) { return add(JsonKind::flag); }
  bool number_integer(std::int64_t /*value*/) { return add(JsonKind::number); }
  bool number_unsigned(std::uint64_t /*value*/) { return add(JsonKind::number); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return add(JsonKind::number); }
  bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
  bool string(const std::string& value) {
    next_.string = keep(value);
    return add(JsonKind::text);
  }
  bool key(const std::string& value) {
    next_.entry = take_token().begin;
    next_.key = keep(value);
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const std::exception& error) {
    const std::size_t offset = std::min(next_token(), bytes_read - 1);
    return refuse(offset, "syntax error: " + explain_syntax_error(text_, offset, error.what()));
  }

  std::size_t error_offset() const { return error_offset_; }
  const std::string& error() const { return error_; }

 private:
  std::size_t next_token() const {
    return std::min(text_.find_first_not_of(" \t\r\n,:", cursor_), text_.size());
  }

  Document::Span take_token() {
    const std::size_t start = next_token();
    if (text_[start] == '"') {
      cursor_ = end_of_string(text_, start);
    } else {
      const std::size_t end = text_.find_first_not_of("0123456789+-.Eaeflnrstu", start);
      cursor_ = std::clamp(end, start + 1, text_.size());
    }
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(cursor_)};
  }

  Document::Span keep(const std::string& value) {
    const auto begin = static_cast<std::uint32_t>(pool_.size());
    pool_ += value;
    return {begin, static_cast<std::uint32_t>(pool_.size())};
  }

  bool add(JsonKind kind) {
    if (nodes_.size() == Document::max_values) {
      return refuse(next_token(), fmt::format("over the limit of {} values", Document::max_values));
    }
    next_.kind = kind;
    next_.source = take_token();
    if (next_.entry == 0) next_.entry = next_.source.begin;
    next_.after = nodes_.size() + 1;
    nodes_.push_back(std::exchange(next_, {}));
    return true;
  }

  bool open(JsonKind kind) {
    if (open_.size() == Document::max_depth) {
      return refuse(next_token(), fmt::format("nested over the limit of {} deep", open_.size()));
    }
    open_.push_back(nodes_.size());
    return add(kind);
  }

  bool close() {
    Document::Node& node = nodes_[open_.back()];
    open_.pop_back();
    node.source.end = take_token().end;
    node.after = nodes_.size();
    return true;
  }

  bool refuse(std::size_t offset, std::string message) {
    error_offset_ = offset;
    error_ = std::move(message);
    return false;
  }

  std::string_view text_;
  std::vector<Document::Node>& nodes_;
  std::string& pool_;
  std::size_t cursor_ = 0;
  Document::Node next_;
  std::vector<std::size_t> open_;
  std::size_t error_offset_ = 0;
  std::string error_;
};

}  // namespace

Result<Document> Document::parse(std::string_view bytes, std::string name,
                                 std::optional<std::filesystem::path> folder) try {
  if (bytes.size() > max_bytes) {
    return fail(fmt::format("{}: is over the limit of {} bytes", name, max_bytes));
  }
  Document document;
  document.name_ = name;
  document.folder_ = std::move(folder);
  Result<std::string> text = decode_text(bytes);
  if (!text) return fail(document.name_ + ": " + text.error().message);
  document.text_ = std::move(*text);

  const std::string strict = tame_numbers(blank_trailing_commas(blank_comments(document.text_)));
  // The parser would take a zero byte for the end, and ignore the rest.
  if (const std::size_t zero = strict.find('\0'); zero != std::string::npos) {
    return fail(document.place_of(zero) + ": found a zero byte, expected JSON text");
  }
  NodeCollector collector(strict, document.nodes_, document.pool_);
  if (!nlohmann::json::sax_parse(strict, &collector)) {
    return fail(document.place_of(collector.error_offset()) + ": " + collector.error());
  }
  return document;
} catch (const std::bad_alloc&) {
  return fail(std::move(name) + ": ran out of memory while reading it");
}

Result<Document> Document::load(const std::filesystem::path& file) {
  const Result<std::string> bytes = read_file(file, max_bytes);
  if (!bytes) return tl::unexpected(bytes.error());
  return parse(*bytes, file.string(), file.parent_path());
}

int Document::line_of(std::size_t offset) const {
  int line = 1;
  for (std::size_t at = 0; at < offset; ++at) {
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) ++line;
  }
  return line;
}

std::string Document::place_of(std::size_t offset) const {
  const std::string_view before = std::string_view(text_).substr(0, offset);
  std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
  std::size_t column = 1;
  for (; !line.empty(); ++column) take_character(line);
  return fmt::format("{}:{}:{}", name_, line_of(offset), column);
}

std::string Document::path_of(std::uint32_t index) const {
  std::string path;
  for (std::uint32_t parent = 0; parent != index;) {
    std::uint32_t child = parent + 1;
    std::size_t position = 0;
    for (; nodes_[child].after <= index; ++position) child = nodes_[child].after;
    if (nodes_[parent].kind == JsonKind::list) {
      path += fmt::format("[{}]", position);
    } else {
      path += (parent == 0 ? "" : ".") + excerpt(pooled(nodes_[child].key));
    }
    parent = child;
  }
  return path;
}

}  // namespace tiptoe::config
