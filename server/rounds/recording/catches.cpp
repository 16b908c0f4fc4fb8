#include "server/rounds/recording/catches.hpp"

#include "server/rounds/recording/events.hpp"
#include "server/rounds/recording/stored_files.hpp"

namespace tiptoe::replay {
namespace {

Result<void> add_catches(RecordedCatches& catches, const std::filesystem::path& file,
                         const std::string& map_hash) {
  const Result<Recording> recording = load_recording(file, StoredMap::skip);
  if (!recording) return tl::unexpected(recording.error());
  if (recording->header.map_hash != map_hash) {
    ++catches.other_rounds;
    return {};
  }
  const auto events = events_of(*recording);
  if (!events) return fail(file.string() + ": " + events.error().message);
  ++catches.rounds;
  for (const RecordedEvent& event : *events) {
    if (event.type == EventType::caught) catches.places.push_back(event.position);
  }
  return {};
}

}  // namespace

Result<RecordedCatches> read_catches(const std::filesystem::path& path,
                                     const std::string& map_hash) {
  namespace fs = std::filesystem;
  RecordedCatches catches;
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    return add_catches(catches, path, map_hash).map([&] { return catches; });
  }
  fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    if (entry->path().extension() != recording_extension) continue;
    if (!add_catches(catches, entry->path(), map_hash)) ++catches.other_rounds;
  }
  if (error) return fail(path.string() + ": cannot be read: " + error.message());
  return catches;
}

}  // namespace tiptoe::replay
