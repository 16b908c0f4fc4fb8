#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/json/diagnostics.hpp"
#include "config/json/document.hpp"
#include "minigames/settings/setting.hpp"
#include "world/geometry.hpp"

namespace tiptoe::config {

/// A value in a document, or the absence of one. Each reader gives nothing for an absent value, and
/// for a wrong one also records what was found and what is allowed. So a caller reads straight on,
/// and asks the diagnostics at the end:
///
///     const Field root(document, diagnostics);
///     root.expect_file({"ticks", "hold"});
///     const auto ticks = root.required("ticks").integer(1, 1000).value_or(1);
///     const bool hold = root["hold"].flag().value_or(false);
///     if (!diagnostics.ok()) return diagnostics.failure();
class Field {
 public:
  /// The document's root. Both arguments must outlive every field taken from it.
  Field(const Document& document, Diagnostics& diagnostics)
      : document_(&document), diagnostics_(&diagnostics) {}

  /// Whether it is present.
  explicit operator bool() const { return index_ != absent; }
  bool is(JsonKind kind) const { return index_ != absent && node().kind == kind; }

  /// An object's member. Absent if there is none, or if this is no object.
  Field operator[](std::string_view key) const;
  /// The same, but an object that lacks the key is a mistake.
  Field required(std::string_view key) const;
  /// The value at a path such as "guards[1].patrol[2]", or the last one on the way that exists.
  Field nearest(std::string_view path) const;

  /// Whether it is an object. Reports repeated keys, and unknown ones with the nearest known.
  bool expect_object(const std::vector<std::string_view>& keys) const;
  /// The same for a file's root, which may also have "$schema" and "version". False for a version
  /// that is newer than `version`.
  bool expect_file(std::vector<std::string_view> keys, int version = 1) const;
  /// Only the check of "$schema" and "version".
  bool expect_version(int version = 1) const;
  /// The members of an object whose keys are free. Reports repeated ones.
  std::vector<Field> members(std::size_t max_count = Document::max_values) const;
  std::vector<Field> items(std::size_t max_count = Document::max_values) const;
  /// The members or items, with no check at all.
  std::vector<Field> children() const;

  std::optional<bool> flag() const;
  std::optional<double> number(double min, double max) const;
  std::optional<std::int64_t> integer(std::int64_t min, std::int64_t max) const;
  std::optional<std::uint64_t> seed() const;  ///< Any whole number from 0 to 2^64 - 1.
  std::optional<std::string> text(std::size_t max_bytes = 4096) const;
  /// The index of the name that it holds.
  std::optional<std::size_t> choice(std::span<const std::string_view> names) const;
  /// A list of exactly `count` numbers. `shape` shows it in a message: "[x, z]".
  std::optional<std::vector<double>> numbers(std::size_t count, Interval allowed,
                                             std::string_view shape) const;
  std::optional<Vec3> point() const;
  std::optional<BlockPos> block_pos() const;
  /// The path that it holds, counted from the document's folder and noted as a dependency.
  std::optional<std::filesystem::path> file_path() const;

  /// Records "file:line:column: path: message". Does nothing for an absent value.
  void reject(std::string_view message) const;
  /// Records "found <this value>, expected <allowed>".
  void reject_expecting(std::string_view allowed) const;
  /// The same as `reject`, but pointing at the key.
  void reject_key(std::string_view message) const;
  /// Records a warning, worded as `reject` words a mistake.
  void warn(std::string_view message) const;

  /// Its key in its object, or empty.
  std::string_view key() const;
  /// The value as it was written, or empty.
  std::string_view source() const;
  const Document::Node& node() const { return document_->node(index_); }
  const Document& document() const { return *document_; }
  Diagnostics& diagnostics() const { return *diagnostics_; }
  Field reporting_to(Diagnostics& diagnostics) const {
    Field same = *this;
    same.diagnostics_ = &diagnostics;
    return same;
  }

 private:
  static constexpr std::uint32_t absent = UINT32_MAX;

  Field at(std::uint32_t index) const;
  std::string line_about(std::size_t offset, std::string_view message) const;
  void reject_at(std::size_t offset, std::string_view message) const;

  const Document* document_;
  Diagnostics* diagnostics_;
  std::uint32_t index_ = 0;
};

}  // namespace tiptoe::config
