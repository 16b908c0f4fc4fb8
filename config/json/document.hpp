#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::config {

enum class JsonKind : std::uint8_t { null, flag, number, text, list, object };

/// A JSON file that remembers where each value was written. It may be UTF-8, UTF-16, UTF-32 or
/// Windows-1252, with any line ends, comments and trailing commas. Read it through a Field.
class Document {
 public:
  static constexpr std::size_t max_bytes = 64 << 20;
  static constexpr std::size_t max_values = 12'000'000;
  static constexpr std::size_t max_depth = 64;

  struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  /// One value. A list's or an object's members follow it directly, each before its own members.
  struct Node {
    JsonKind kind = JsonKind::null;
    std::uint32_t after = 0;  ///< The index of the first node that is not inside this one.
    std::uint32_t entry = 0;  ///< Where its key starts in the text, or with no key, itself.
    Span source{};            ///< In the text.
    Span key{};               ///< In the pool of unescaped strings.
    Span string{};            ///< The same.
  };

  /// `name` starts every message. Paths in the document count from `folder`; with none, it may name
  /// no other file.
  static Result<Document> parse(std::string_view bytes, std::string name,
                                std::optional<std::filesystem::path> folder = std::nullopt);
  static Result<Document> load(const std::filesystem::path& file);

  const std::string& name() const { return name_; }
  const std::optional<std::filesystem::path>& folder() const { return folder_; }
  /// As UTF-8, with no byte order mark.
  const std::string& text() const { return text_; }
  const Node& node(std::uint32_t index) const { return nodes_[index]; }
  std::string_view pooled(Span span) const {
    return std::string_view(pool_).substr(span.begin, span.end - span.begin);
  }

  /// "name:line:column", for an offset in the text.
  std::string place_of(std::size_t offset) const;
  int line_of(std::size_t offset) const;
  /// Such as "guards[1].patrol". Empty for the root, whose index is 0.
  std::string path_of(std::uint32_t index) const;

 private:
  std::string name_;
  std::optional<std::filesystem::path> folder_;
  std::string text_;
  std::string pool_;
  std::vector<Node> nodes_;
};

}  // namespace tiptoe::config
