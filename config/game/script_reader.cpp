#include "config/game/script_reader.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/files/sources.hpp"
#include "config/game/model_reader.hpp"
#include "config/json/encoding.hpp"
#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "minigames/script/api.hpp"
#include "minigames/script/sandbox.hpp"
#include "minigames/script/spelling.hpp"

namespace tiptoe::config {
namespace {

constexpr std::size_t max_models = 16;
constexpr std::size_t max_script_name_bytes = 55;  // Lua shortens a longer one in its messages.

// A shipped script is meant where the game's folder has no file of its name.
std::optional<std::string> bytes_named(const Field& field, const std::string& name) {
  const Folder& folder = field.document().folder();
  if (const auto shipped = shipped_bytes("games/" + name)) {
    if (folder) field.diagnostics().depend_on(*folder / name);
    if (!folder || !may_exist(*folder / name)) return std::string(*shipped);
  }
  const auto file = field.file_path();
  if (!file) return std::nullopt;
  Result<std::string> bytes = read_file(*file, 4 * script::budget::source_bytes);
  if (!bytes) field.reject(bytes.error().message);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain.ends_with('\n') ? plain : plain + '\n';
}

std::optional<script::Source> read_source(const Field& field) {
  script::Source source;
  if (field.is(JsonKind::object)) {
    field.expect_object({"file", "text"});
    source.file = field["file"].text().value_or("script.lua");
    source.text = field.required("text").text(Document::max_bytes).value_or("");
  } else {
    std::optional<std::string> name = field.text();
    const std::optional<std::string> bytes = name ? bytes_named(field, *name) : std::nullopt;
    if (!bytes) return std::nullopt;
    const Result<std::string> text = decode_text(*bytes);
    if (!text) field.reject(text.error().message);
    source = {name->substr(name->find_last_of("/\\") + 1), text.value_or("")};
  }
  source.text = with_plain_line_ends(source.text);
  if (source.text.size() > script::budget::source_bytes)
    field.reject(
        fmt::format("the script is over the limit of {} bytes", script::budget::source_bytes));
  if (source.file.size() > max_script_name_bytes)
    field.reject(
        fmt::format("the script's name is over the limit of {} bytes", max_script_name_bytes));
  return source;
}

std::string models_text(const Models& models) {
  std::string text;
  for (const auto& [name, boxes] : models) {
    std::string list;
    for (const auto& [box, color] : boxes) {
      list += fmt::format(R"({}{{"min":[{},{},{}],"max":[{},{},{}],"color":{}}})",
                          list.empty() ? "" : ",", box.min.x, box.min.y, box.min.z, box.max.x,
                          box.max.y, box.max.z, color);
    }
    text += fmt::format("{}{}:[{}]", text.empty() ? "" : ",", quote(name), list);
  }
  return "{" + text + "}";
}

}  // namespace

std::shared_ptr<const script::Program> read_script(const Field& script, const Field& models) {
  Diagnostics& diagnostics = script.diagnostics();
  const std::size_t mistakes = diagnostics.count();
  std::optional<script::Source> source = read_source(script);
  if (!source) return nullptr;
  std::size_t box_count = 0;
  for (const Field& model : models.members(max_models)) {
    if (model.key().size() > max_name_bytes) model.reject_key("the name is too long");
    box_count += (source->models[std::string(model.key())] = read_voxel_model(model)).size();
  }
  if (box_count > max_voxel_boxes)
    models.reject(fmt::format("their voxels make {} boxes, over the limit of {}", box_count,
                              max_voxel_boxes));
  if (diagnostics.count() > mistakes) return nullptr;

  const auto program = script::Program::compile(std::move(*source));
  if (!program) {
    diagnostics.add(program.error().message);
    return nullptr;
  }
  std::vector<std::string_view> known;
  for (const auto entries : {script::hooks(), script::declarations()}) {
    for (const script::Entry& entry : entries) known.push_back(entry.name);
  }
  for (const std::string& key : (*program)->unknown_keys) {
    diagnostics.warn(fmt::format("{}: nothing reads the key {} of its table; {}",
                                 (*program)->source.file, quote(excerpt(key)),
                                 suggest(key, known)));
  }
  return *program;
}

void check_spelling(const script::Program& program, Diagnostics& diagnostics) {
  for (const script::UnknownCall& call : script::find_unknown_calls(program.source.text)) {
    const std::vector<std::string_view> known(call.known.begin(), call.known.end());
    const std::string_view meant = nearest_name(call.name, known);
    diagnostics.add(
        fmt::format("{}:{}: a script has no function {}{}", program.source.file, call.line,
                    quote(excerpt(call.name)),
                    meant.empty() ? "" : fmt::format("; did you mean {}?", quote(meant))));
  }
}

std::string script_members(const script::Source& source) {
  return fmt::format(R"(, "script": {{"file": {}, "text": {}}}, "models": {})", quote(source.file),
                     quote(source.text), models_text(source.models));
}

std::string script_content(const script::Source& source) {
  return quote(source.text) + models_text(source.models);
}

}  // namespace tiptoe::config
