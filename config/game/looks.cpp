#include "config/game/looks.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/game/model_reader.hpp"

namespace tiptoe::config {
namespace {

/// By how the file begins. Empty for a format that browsers do not all play.
std::string_view sound_type_of(std::string_view bytes) {
  if (bytes.size() < 12) return "";
  if (bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WAVE")) return "audio/wav";
  if (bytes.starts_with("OggS")) return "audio/ogg";
  const bool is_mpeg_frame = bytes[0] == '\xff' && (bytes[1] & 0xe6) == 0xe2;
  return bytes.starts_with("ID3") || is_mpeg_frame ? "audio/mpeg" : "";
}

std::optional<SoundFile> read_sound(const Field& field) {
  const auto file = field.file_path();
  if (!file) return std::nullopt;
  const Result<std::string> bytes = read_file(*file, max_sound_bytes);
  const std::string_view type = bytes ? sound_type_of(*bytes) : "";
  if (!type.empty()) return SoundFile{std::string(field.key()), type, *bytes, sha256_hex(*bytes)};
  field.reject(bytes ? file->string() + ": is not a WAV, MP3 or Ogg file" : bytes.error().message);
  return std::nullopt;
}

std::vector<SoundFile> read_sounds(const Field& object) {
  if (!object.expect_object({sound_names.begin(), sound_names.end()})) return {};
  std::vector<SoundFile> sounds;
  std::size_t bytes = 0;
  for (const std::string_view name : sound_names) {
    std::optional<SoundFile> sound = read_sound(object[name]);
    if (!sound) continue;
    bytes += sound->bytes.size();
    sounds.push_back(std::move(*sound));
  }
  if (bytes > max_game_sound_bytes) {
    object.reject(fmt::format("together they are {} bytes, over the limit of {}", bytes,
                              max_game_sound_bytes));
  }
  return sounds;
}

std::vector<ColoredBox> read_guard_model(const Field& field) {
  if (!field.text()) return {};
  const std::size_t mistakes = field.diagnostics().count();
  std::vector<ColoredBox> boxes = read_voxel_model(field);
  if (boxes.size() > max_voxel_boxes) {
    field.reject(fmt::format("its voxels make {} boxes, over the limit of {}", boxes.size(),
                             max_voxel_boxes));
  } else if (boxes.empty() && field.diagnostics().count() == mistakes) {
    field.reject("the model has no voxels");
  }
  return boxes;
}

}  // namespace

Looks read_looks(const Field& object) {
  if (!object.expect_object({"guard", "sounds"})) return {};
  return {read_guard_model(object["guard"]), read_sounds(object["sounds"])};
}

}  // namespace tiptoe::config
