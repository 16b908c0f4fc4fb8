#include "config/json/diagnostics.hpp"

#include <algorithm>
#include <cstring>

namespace tiptoe::config {
namespace {

// Two games on one map would say everything about it twice.
void list_once(std::vector<std::string>& lines, std::string line) {
  if (lines.size() == Diagnostics::max_listed) return;
  if (std::ranges::find(lines, line) == lines.end()) lines.push_back(std::move(line));
}

}  // namespace

void Diagnostics::add(std::string mistake) {
  ++count_;
  list_once(mistakes_, std::move(mistake));
}

void Diagnostics::note(std::string remark) { list_once(notes_, std::move(remark)); }

void Diagnostics::warn(std::string warning) { list_once(warnings_, std::move(warning)); }

void Diagnostics::depend_on(const std::filesystem::path& path) {
  if (!dependencies_.contains(path)) dependencies_.emplace(path, stamp_of(path));
}

void Diagnostics::include(const Diagnostics& other) {
  count_ += other.count_;
  for (const std::string& mistake : other.mistakes_) list_once(mistakes_, mistake);
  for (const std::string& remark : other.notes_) note(remark);
  for (const std::string& warning : other.warnings_) warn(warning);
  dependencies_.insert(other.dependencies_.begin(), other.dependencies_.end());
}

tl::unexpected<Error> Diagnostics::failure() const {
  std::vector<std::string> lines = mistakes_;
  // Comparing digits as numbers puts the lines in order of file, line and column.
  std::ranges::sort(lines, [](const std::string& left, const std::string& right) {
    return ::strverscmp(left.c_str(), right.c_str()) < 0;
  });
  if (is_full()) lines.push_back("Only the first " + std::to_string(max_listed) + " are listed.");
  std::string message;
  for (const std::string& line : lines) message += (message.empty() ? "" : "\n") + line;
  return fail(message);
}

}  // namespace tiptoe::config
