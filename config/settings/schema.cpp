#include "config/settings/schema.hpp"

#include <nlohmann/json.hpp>

#include "config/game/game_reader.hpp"
#include "config/map/limits.hpp"
#include "config/map/solid.hpp"
#include "config/settings/setting_groups.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

using Schema = nlohmann::ordered_json;

Schema described(std::string_view description, Schema schema) {
  schema["description"] = description;
  return schema;
}

Schema of_type(std::string_view type) { return {{"type", type}}; }

Schema ranged(std::string_view type, double min, double max) {
  const auto plain = [](double value) { return Schema::parse(value_to_json(value)); };
  return {{"type", type}, {"minimum", plain(min)}, {"maximum", plain(max)}};
}

Schema one_of_names(std::span<const std::string_view> names) {
  return {{"type", "string"}, {"enum", std::vector(names.begin(), names.end())}};
}

Schema array_of(Schema item, std::size_t min_count, std::size_t max_count) {
  return {{"type", "array"},
          {"items", std::move(item)},
          {"minItems", min_count},
          {"maxItems", max_count}};
}

Schema dictionary_of(Schema value) {
  return {{"type", "object"}, {"additionalProperties", std::move(value)}};
}

Schema object_of(Schema properties, const std::vector<std::string>& required = {}) {
  Schema schema{
      {"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
  if (!required.empty()) schema["required"] = required;
  return schema;
}

Schema any_of(const std::vector<Schema>& choices) { return {{"anyOf", choices}}; }

Schema file_keys() {
  return {{"$schema", described("Where editors find this schema.", of_type("string"))},
          {"version", described("The version of the file's format.", ranged("integer", 1, 1))}};
}

std::string schema_file(std::string_view title, const Schema& body) {
  // The two "allow" keys stop VS Code from marking comments and trailing commas as errors.
  Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", title},
                {"allowComments", true},
                {"allowTrailingCommas", true}};
  schema.update(body);
  return schema.dump(2, ' ', false, Schema::error_handler_t::replace) + "\n";
}

Schema value_schema(const Setting& setting) {
  const SettingValue& value = setting.value;
  const auto [min, max] = setting.allowed;
  if (std::holds_alternative<bool>(value)) return of_type("boolean");
  if (std::holds_alternative<double>(value)) return ranged("number", min, max);
  if (std::holds_alternative<std::int64_t>(value)) return ranged("integer", min, max);
  if (std::holds_alternative<Interval>(value)) return array_of(ranged("number", min, max), 2, 2);
  if (std::holds_alternative<std::string>(value)) {
    return setting.choices.empty() ? of_type("string") : one_of_names(setting.choices);
  }
  return array_of(of_type("string"), 0, max_list_entries);
}

Schema group_schema(const SettingTable& table, const std::string& prefix, Schema properties) {
  for (const std::string_view key : keys_under(table, prefix)) {
    const std::string path = prefix + std::string(key);
    Schema& schema = properties[std::string(key)];
    const Setting* setting = find_setting(table, path);
    if (setting == nullptr) {
      schema = group_schema(table, path + ".", Schema::object());
      continue;
    }
    schema = described(full_help(*setting), value_schema(*setting));
    schema["default"] = Schema::parse(value_to_json(setting->value));
    if (!setting->unit.empty()) schema["x-unit"] = setting->unit;
  }
  return object_of(std::move(properties));
}

Schema triple_of(std::string_view type) {
  return array_of(ranged(type, -World::max_coordinate, World::max_coordinate), 3, 3);
}

Schema block_name_schema() {
  std::vector<std::string> names;
  const BlockRegistry built_in;
  for (const BlockType& type : built_in.types()) names.push_back(type.name);
  return {{"type", "string"}, {"examples", names}};
}

Schema solid_schema(SolidShape shape, Schema properties, std::vector<std::string> required) {
  properties["shape"] = {{"const", solid_shape_names[static_cast<std::size_t>(shape)]}};
  properties["block"] = block_name_schema();
  properties["hollow"] = described("Only the outer layer of blocks.", of_type("boolean"));
  properties["replace"] = described("Only where this block is now.", block_name_schema());
  properties["chance"] = described("The share of its blocks to place.", ranged("number", 0, 1));
  required.emplace_back("block");
  return object_of(std::move(properties), required);
}

Schema placement_schema(const std::string& key, std::string_view description) {
  const Schema place = triple_of("integer");
  return object_of({{key, described(description, of_type("string"))},
                    {"at", any_of({place, array_of(place, 1, max_fills)})},
                    {"rotation_deg", {{"enum", {0, 90, 180, 270, 360, -90, -180, -270, -360}}}}},
                   {key, "at"});
}

Schema structure_schema() {
  Schema schema = placement_schema("structure", "A structure file's path, from this file.");
  schema["properties"]["skip_air"] =
      described("Leave the map as it is where the structure has air.", of_type("boolean"));
  schema["properties"]["entry"] =
      described("Which structure or world of an archive to place.", of_type("string"));
  const Schema corner = array_of(of_type("integer"), 3, 3);
  schema["properties"]["box"] =
      described("Which part of a world to place, in its own coordinates.",
                object_of({{"from", corner}, {"to", corner}}, {"from", "to"}));
  return schema;
}

Schema fill_schema() {
  const Schema place = triple_of("integer");
  const Schema radius = ranged("number", min_radius, max_radius);
  return any_of({
      solid_schema(SolidShape::box, {{"from", place}, {"to", place}}, {"from", "to"}),
      solid_schema(SolidShape::cylinder,
                   {{"base", described("The middle block of its first layer.", place)},
                    {"radius", ranged("number", 0, max_radius)},
                    {"inner_radius", ranged("number", 0, max_radius)},
                    {"height", ranged("integer", 1, max_cylinder_height)},
                    {"axis", one_of_names(axis_names)}},
                   {"shape", "base", "radius", "height"}),
      solid_schema(SolidShape::sphere,
                   {{"center", place},
                    {"radius", any_of({radius, array_of(radius, 3, 3)})},
                    {"half", {{"const", "upper"}}}},
                   {"shape", "center", "radius"}),
      placement_schema("prefab", "A name under \"prefabs\"."),
      structure_schema(),
  });
}

Schema palette_entry_schema() {
  const Schema color{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}, {"format", "color-hex"}};
  return object_of(
      {{"like", described("The block type to start from.", block_name_schema())},
       {"stops_movement", of_type("boolean")},
       {"stops_sight", of_type("boolean")},
       {"creaks", of_type("boolean")},
       {"shape", one_of_names(block_shape_names)},
       {"texture", one_of_names(block_texture_names)},
       {"color", color},
       {"top_color", color},
       {"halves", described("The halves of its cell that it fills.",
                            array_of(one_of_names(half_names), 0, half_names.size()))}});
}

Schema device_keys() {
  const Schema point = triple_of("number");
  const Schema name = of_type("string");
  const Schema names = any_of({name, array_of(name, 0, max_devices_of_a_kind)});
  const Schema seconds = described("How long it stays open or out, once left alone. 0 is no limit.",
                                   ranged("number", 0, max_device_seconds));
  const Schema door = object_of({{"name", name},
                                 {"from", triple_of("integer")},
                                 {"to", triple_of("integer")},
                                 {"block", block_name_schema()},
                                 {"seconds", seconds}},
                                {"name", "from", "to"});
  const Schema light =
      object_of({{"name", name}, {"position", point}, {"seconds", seconds}}, {"name", "position"});
  const Schema lever =
      object_of({{"position", point}, {"opens", names}, {"puts_out", names}}, {"position"});
  const Schema key = object_of({{"position", point}, {"opens", names}}, {"position", "opens"});
  const auto listed = [](std::string_view description, const Schema& item) {
    return described(description, array_of(item, 0, max_devices_of_a_kind));
  };
  return {{"doors", listed("Blocks that go when a switch opens them.", door)},
          {"lights", listed("Lanterns that can be put out, in a game with night.", light)},
          {"levers", listed("Pulled with interact.", lever)},
          {"plates", listed("Pressed while a player stands there.", lever)},
          {"keys", listed("Once taken, they open their doors to whoever comes near.", key)},
          {"checkpoints", listed("Where a player who has reached one is sent back to.", point)},
          {"put_back_below",
           described("A player who falls under this height is sent back.", of_type("number"))}};
}

Schema map_object_schema() {
  const Schema point = triple_of("number");
  const Schema yaw = ranged("number", -max_yaw_deg, max_yaw_deg);
  const Schema fills = array_of({{"$ref", "#/definitions/fill"}}, 0, max_fills);
  const Schema bounds =
      object_of({{"min", triple_of("integer")}, {"max", triple_of("integer")}}, {"min", "max"});
  const Schema objective =
      object_of({{"position", point}, {"kind", one_of_names(objective_kind_names)}}, {"position"});
  const Schema pause =
      object_of({{"position", point},
                 {"wait_seconds", ranged("number", 0, max_device_seconds)},
                 {"yaw_deg", described("Where he looks as he waits.", yaw)},
                 {"look_round", described("He turns a circle as he waits.", of_type("boolean"))}},
                {"position"});
  const Schema guard =
      object_of({{"position", point},
                 {"yaw_deg", described("0 looks along +z, 90 along -x.", yaw)},
                 {"patrol", described("Walked in order, and round again.",
                                      array_of(any_of({point, pause}), 0, max_patrol_points))},
                 {"blocked_arcs", described("Headings that his gaze hurries over.",
                                            array_of(array_of(yaw, 2, 2), 0, max_blocked_arcs))}},
                {"position"});
  Schema properties = file_keys();
  properties.update({
      {"bounds", described("The lowest and the highest block. They are a wall.", bounds)},
      {"palette", described("New or changed block types.", dictionary_of(palette_entry_schema()))},
      {"prefabs", described("Named lists of fills, to place.", dictionary_of(fills))},
      {"fills", described("Later fills overwrite earlier ones.", fills)},
      {"spawn", described("Where the players' feet start.", point)},
      {"objectives",
       described("Taken in order.", array_of(any_of({point, objective}), 0, max_objectives))},
      {"guards", array_of(guard, 0, max_guards)},
      {"markers", described("Named places, such as \"cage\".", dictionary_of(point))},
  });
  properties.update(device_keys());
  const Schema region =
      object_of({{"from", triple_of("integer")}, {"to", triple_of("integer")}}, {"from", "to"});
  properties["regions"] = described("Named boxes, for a script.", dictionary_of(region));
  properties["keep_palette"] =
      described("Set by Tiptoe, in a scripted game's recording.", of_type("boolean"));
  return object_of(std::move(properties), {"bounds"});
}

Schema game_keys() {
  std::vector<std::string_view> types;
  for (const GameType& type : game_types()) types.push_back(type.name);
  types.push_back(script::type_name);
  const Schema map_name{{"type", "string"}, {"examples", shipped_names("maps")}};
  Schema keys = file_keys();
  keys.update({
      {"type", described("The rules that it plays by.", one_of_names(types))},
      {"extends",
       described("A game to take the type, the map and the settings from: a name or a path.",
                 {{"type", "string"}, {"examples", shipped_names("games")}})},
      {"script", described("For the type script: a Lua file's path, from this file.",
                           any_of({of_type("string"), of_type("object")}))},
      {"models", described("For a script: .vox files, by the names that it spawns.",
                           dictionary_of(any_of({of_type("string"), of_type("array")})))},
      {"looks",
       described("A .vox file for the guard, and sound files by the names that they replace.",
                 object_of({{"guard", of_type("string")},
                            {"sounds", dictionary_of(of_type("string"))}}))},
      {"title",
       described("Its name in the picker.", {{"type", "string"}, {"maxLength", max_title_bytes}})},
      {"description", {{"type", "string"}, {"maxLength", max_description_bytes}}},
      {"enabled", described("False leaves the game out of the server.", of_type("boolean"))},
      {"daily", described("True draws a map and a seed for each day.", of_type("boolean"))},
      {"map", described("A map's name, a path from this file, or a map in place.",
                        any_of({map_name, Schema{{"$ref", "#/definitions/map"}}}))},
  });
  return keys;
}

}  // namespace

std::string settings_schema(const SettingTable& table) {
  return schema_file("Settings", group_schema(table, "", Schema::object()));
}

std::string server_schema(const SettingTable& table) {
  return schema_file("Tiptoe server settings", group_schema(table, "", file_keys()));
}

std::string map_schema() {
  Schema body = map_object_schema();
  body["definitions"]["fill"] = fill_schema();
  return schema_file("Tiptoe map", body);
}

std::string game_schema() {
  const Schema common = game_keys();
  Schema already_checked;
  for (const auto& entry : common.items()) already_checked[entry.key()] = true;

  Schema body{{"type", "object"}, {"properties", common}};
  for (const GameType& type : game_types()) {
    Schema is_type;
    is_type["properties"]["type"]["const"] = type.name;
    is_type["required"].push_back("type");
    body["allOf"].push_back(
        {{"if", is_type}, {"then", group_schema(type.default_settings(), "", already_checked)}});
  }
  body["definitions"] = {{"map", map_object_schema()}, {"fill", fill_schema()}};
  return schema_file("Tiptoe game", body);
}

}  // namespace tiptoe::config
