// Made by scripts/generate-protocol from protocol/declaration/packets.ts.

#pragma once

#include <variant>

#include "protocol/generated/values.hpp"

namespace tiptoe::protocol {

struct MemberInfo {
  std::uint32_t id{};
  std::string name{};
  int seat{none};  ///< A spectator has none.
  bool connected{};
  bool wants_rematch{};

  auto fields() { return std::tie(id, name, seat, connected, wants_rematch); }
};

/// A player's body. Exact, for prediction. A speed or height of 0 takes that move away.
struct Movement {
  double width{};
  double height{};
  double chest_height{};
  double crouch_chest_height{};
  double head_height{};
  double walk_speed{};
  double sprint_speed{};
  double crouch_speed{};
  double jump_height{};
  double step_height{};
  double gravity{};
  double max_fall_speed{};

  auto fields() {
    return std::tie(width, height, chest_height, crouch_chest_height, head_height, walk_speed,
                    sprint_speed, crouch_speed, jump_height, step_height, gravity, max_fall_speed);
  }
};

struct Sight {
  double full_angle_deg{};
  double range{};
  double close_range{};
  SightMode mode{};
  bool show_cone{};
  double eye_height{};

  auto fields() {
    return std::tie(full_angle_deg, range, close_range, mode, show_cone, eye_height);
  }
};

struct Size {
  double width{};
  double height{};

  auto fields() { return std::tie(width, height); }
};

struct ObjectiveInfo {
  Vec3 position{};
  ObjectiveKind kind{};

  auto fields() { return std::tie(position, kind); }
};

struct StageInfo {
  Movement player{};
  Sight sight{};
  GuardModel guard_model{};
  Size guard_size{};
  std::vector<ObjectiveInfo> objectives{};
  double objective_reach{};
  double objective_seconds{};  ///< How long interact is held.
  std::optional<Vec3> cage{};  ///< The middle of a hanging cage's floor. Ropes run to it.
  Framing framing{};
  double area_width{};
  double area_depth{};
  double limit_seconds{};
  double meter_fill_seconds{};
  int noise_pips{};  ///< How many noises rouse a guard.
  std::string meter_label{};
  std::string goal{};
  std::vector<std::string> hints{};

  auto fields() {
    return std::tie(player, sight, guard_model, guard_size, objectives, objective_reach,
                    objective_seconds, cage, framing, area_width, area_depth, limit_seconds,
                    meter_fill_seconds, noise_pips, meter_label, goal, hints);
  }
};

struct Bounds {
  BlockPos min{};
  BlockPos max{};

  auto fields() { return std::tie(min, max); }
};

struct BlockInfo {
  std::string name{};
  bool stops_movement{};
  bool stops_sight{};
  bool creaks{};
  BlockShape shape{};
  std::string texture{};      ///< One that the client lacks is drawn plain.
  std::uint32_t color{};      ///< 0xRRGGBB.
  std::uint32_t top_color{};  ///< Of the upper face, or of a plant's bloom.

  auto fields() {
    return std::tie(name, stops_movement, stops_sight, creaks, shape, texture, color, top_color);
  }
};

struct ArcInfo {
  double from_deg{};
  double to_deg{};

  auto fields() { return std::tie(from_deg, to_deg); }
};

struct GuardInfo {
  Vec3 position{};
  std::vector<ArcInfo> blocked_arcs{};

  auto fields() { return std::tie(position, blocked_arcs); }
};

struct MapInfo {
  std::string hash{};  ///< A client keeps its chunks for as long as this stays the same.
  Bounds bounds{};
  Vec3 spawn{};
  std::vector<BlockInfo> blocks{};  ///< By id.
  std::vector<GuardInfo> guards{};

  auto fields() { return std::tie(hash, bounds, spawn, blocks, guards); }
};

struct BlockRun {
  std::uint32_t length{};
  std::uint32_t block{};

  auto fields() { return std::tie(length, block); }
};

/// 4,096 blocks, where x runs fastest, then z, then y.
struct SectionRuns {
  int y{};
  std::vector<BlockRun> runs{};

  auto fields() { return std::tie(y, runs); }
};

/// Why a player was seen.
struct Sighting {
  SightRule rule{};
  double weight{};
  double distance{};
  double offset_deg{};

  auto fields() { return std::tie(rule, weight, distance, offset_deg); }
};

struct PlayerResult {
  int seat{none};  ///< None for a player who has left.
  std::string name{};
  std::uint32_t catches{};

  auto fields() { return std::tie(seat, name, catches); }
};

struct Captive {
  int seat{};
  int until_tick{};

  auto fields() { return std::tie(seat, until_tick); }
};

struct ObjectiveProgress {
  ObjectiveStatus state{};
  int progress{};  ///< In thousandths.

  auto fields() { return std::tie(state, progress); }
};

struct ThingInfo {
  std::string model{};
  Point position{};  ///< Not kept up while it is carried.
  ThingState state{};
  int holder{none};
  int yaw{};       ///< In degrees.
  double size{1};  ///< Its height in blocks, where a script has made it.

  auto fields() { return std::tie(model, position, state, holder, yaw, size); }
};

struct DeviceInfo {
  DeviceKind kind{};
  std::string name{};  ///< Of a door or a light.
  Vec3 position{};     ///< The middle of its base.
  BlockPos min{};      ///< Of a door's blocks.
  BlockPos max{};
  std::uint32_t block{};       ///< A door's id.
  double seconds{};            ///< How long a door stays open or a light out. 0 is no limit.
  std::vector<int> targets{};  ///< The devices that a lever, a plate or a key works.

  auto fields() { return std::tie(kind, name, position, min, max, block, seconds, targets); }
};

struct DeviceStatus {
  bool active{};             ///< Open, put out, pulled, pressed, taken or reached.
  int until_tick{};          ///< When a timed door shuts or a light comes back, or 0.
  std::vector<int> seats{};  ///< Those who are sent back to this checkpoint.

  auto fields() { return std::tie(active, until_tick, seats); }
};

struct ChangedBlock {
  BlockPos position{};
  std::uint32_t block{};

  auto fields() { return std::tie(position, block); }
};

struct VoxelBox {
  BlockPos min{};
  BlockPos max{};
  std::uint32_t color{};

  auto fields() { return std::tie(min, max, color); }
};

struct VoxelModel {
  std::string name{};  ///< As a thing names it.
  std::vector<VoxelBox> boxes{};

  auto fields() { return std::tie(name, boxes); }
};

struct StandingInfo {
  int team{};  ///< From 1, or 0 for none.
  int score{};
  double speed{};  ///< The player's three speeds are each multiplied by this.
  bool won{};
  int role{};                ///< In `Roles`.
  std::uint32_t disguise{};  ///< The id of the block that the player looks like, or 0.
  bool settled{};            ///< The disguise has snapped to the grid.

  auto fields() { return std::tie(team, score, speed, won, role, disguise, settled); }
};

struct RoleInfo {
  std::string name{};
  std::string title{};
  std::string goal{};
  std::vector<std::string> hints{};
  std::string meter_label{};
  Movement player{};
  Controls controls{};
  Framing framing{};
  double aim_range{};  ///< How far off it may point with `Throw`, or 0.

  auto fields() {
    return std::tie(name, title, goal, hints, meter_label, player, controls, framing, aim_range);
  }
};

struct SetScore {
  std::uint32_t member{};
  int points{};

  auto fields() { return std::tie(member, points); }
};

struct SoundFile {
  std::string name{};
  std::string url{};

  auto fields() { return std::tie(name, url); }
};

/// The last packet of a connection.
struct Disconnect {
  static constexpr std::uint8_t packet_id = 0;

  std::string reason{};   ///< For a program.
  std::string message{};  ///< For the player.

  auto fields() { return std::tie(reason, message); }
};

/// The first packet of a connection that is not refused.
struct Welcome {
  static constexpr std::uint8_t packet_id = 1;

  std::uint32_t version{};  ///< The one that the client asked for.
  std::uint32_t member{};   ///< This client's id among the room's members.
  std::string room{};
  std::string token{};  ///< Takes the seat back after a lost connection.

  auto fields() { return std::tie(version, member, room, token); }
};

/// Sent whole whenever any of it changes.
struct RoomState {
  static constexpr std::uint8_t packet_id = 2;

  std::string code{};
  std::string next_game{};
  bool is_public{};
  Phase phase{};
  std::uint32_t seconds_left{};  ///< Of the countdown, or until a rematch.
  std::uint32_t host{};          ///< A member's id.
  std::vector<MemberInfo> members{};

  auto fields() { return std::tie(code, next_game, is_public, phase, seconds_left, host, members); }
};

/// What stays the same through a round. Sent on joining, and when the rules change.
struct StartGame {
  static constexpr std::uint8_t packet_id = 3;

  std::string name{};
  std::string title{};
  std::string description{};
  std::uint32_t tick_rate{};
  StageInfo stage{};
  MapInfo map{};

  auto fields() { return std::tie(name, title, description, tick_rate, stage, map); }
};

/// A 16 by 16 column. Sections of nothing but air are left out.
struct Chunk {
  static constexpr std::uint8_t packet_id = 4;

  int x{};
  int z{};
  std::vector<SectionRuns> sections{};

  auto fields() { return std::tie(x, z, sections); }
};

/// Sets every actor's numbers to 0, so the changes that follow are the whole state.
struct Resync {
  static constexpr std::uint8_t packet_id = 5;

  std::uint32_t round{};
  std::uint8_t seats{};
  std::uint32_t guards{};
  int seat{none};   ///< This client's own.
  int focus{none};  ///< The seat whose camera it is sent.

  auto fields() { return std::tie(round, seats, guards, seat, focus); }
};

struct MovePlayer {
  static constexpr std::uint8_t packet_id = 6;

  std::uint8_t seat{};
  PlayerNumbers changes{};

  auto fields() { return std::tie(seat, changes); }
};

struct MoveGuard {
  static constexpr std::uint8_t packet_id = 7;

  std::uint32_t guard{};
  GuardNumbers changes{};

  auto fields() { return std::tie(guard, changes); }
};

struct MoveCamera {
  static constexpr std::uint8_t packet_id = 8;

  std::uint8_t seat{};
  CameraNumbers changes{};

  auto fields() { return std::tie(seat, changes); }
};

struct UpdateProgress {
  static constexpr std::uint8_t packet_id = 9;

  ProgressNumbers changes{};

  auto fields() { return std::tie(changes); }
};

/// The player's exact body after the input that this tick's `EndTick` names.
struct CorrectMovement {
  static constexpr std::uint8_t packet_id = 10;

  Vec3 position{};
  double vertical_speed{};
  bool on_ground{};

  auto fields() { return std::tie(position, vertical_speed, on_ground); }
};

struct GameEvent {
  static constexpr std::uint8_t packet_id = 11;

  EventKind kind{};
  int player{none};
  int guard{none};
  int objective{none};
  Point position{};
  std::string cause{};
  std::optional<Sighting> sight{};
  int noise_maker{none};

  auto fields() {
    return std::tie(kind, player, guard, objective, position, cause, sight, noise_maker);
  }
};

struct PlaySound {
  static constexpr std::uint8_t packet_id = 12;

  std::string name{};
  Point position{};

  auto fields() { return std::tie(name, position); }
};

struct ShowTitle {
  static constexpr std::uint8_t packet_id = 13;

  std::string text{};

  auto fields() { return std::tie(text); }
};

/// Ends a tick's packets: the actors' numbers are now the state after it.
struct EndTick {
  static constexpr std::uint8_t packet_id = 14;

  std::uint32_t tick{};
  std::uint32_t last_input{};  ///< The newest of this client's that is dealt with.

  auto fields() { return std::tie(tick, last_input); }
};

/// Sent when a round ends, and again when its rank or a name changes.
struct Results {
  static constexpr std::uint8_t packet_id = 15;

  Outcome outcome{};
  std::string cause{};  ///< Of a loss.
  double seconds{};     ///< The score: the time, plus the price of any catches.
  int winner{none};
  std::uint32_t party_size{};
  std::vector<PlayerResult> players{};  ///< Those who count.
  std::uint32_t rank{};                 ///< From 1, or 0 for none.
  std::string replay{};                 ///< The recording's id, or empty.

  auto fields() {
    return std::tie(outcome, cause, seconds, winner, party_size, players, rank, replay);
  }
};

struct SpotMarked {
  static constexpr std::uint8_t packet_id = 16;

  std::uint32_t member{};
  Point position{};

  auto fields() { return std::tie(member, position); }
};

struct Announcement {
  static constexpr std::uint8_t packet_id = 17;

  std::string text{};

  auto fields() { return std::tie(text); }
};

struct Pong {
  static constexpr std::uint8_t packet_id = 18;

  std::uint32_t stamp{};

  auto fields() { return std::tie(stamp); }
};

/// Follows each `StartGame`.
struct StageDetails {
  static constexpr std::uint32_t extension_kind = 0;

  double still_visibility{1};  ///< How much a still player fills the meter.
  bool guards_sleep{true};     ///< If not, `asleep` is a turned back.
  int lives{};                 ///< The party's. 0 is no limit.
  double catch_price_seconds{};
  double par_seconds{};  ///< 0 gives no stars.
  double cage_seconds{};
  double throw_range{};        ///< 0 where nothing can be thrown.
  std::string guard_outfit{};  ///< Of a watchman. One that the client lacks is the uniform.

  auto fields() {
    return std::tie(still_visibility, guards_sleep, lives, catch_price_seconds, par_seconds,
                    cage_seconds, throw_range, guard_outfit);
  }
};

/// Follows `Welcome`.
struct RoomDetails {
  static constexpr std::uint32_t extension_kind = 1;

  double held_seat_seconds{60};  ///< How long to try to reconnect.

  auto fields() { return std::tie(held_seat_seconds); }
};

/// Sent after a `Resync` and on a change, in a game that has stakes.
struct Stakes {
  static constexpr std::uint32_t extension_kind = 2;

  int lives_left{};
  int catches{};      ///< The party's.
  double wariness{};  ///< Guards are 1 plus this times as quick as at first.
  std::vector<Captive> caged{};

  auto fields() { return std::tie(lives_left, catches, wariness, caged); }
};

/// Likewise, in a game whose objectives come in any order.
struct Objectives {
  static constexpr std::uint32_t extension_kind = 3;

  std::vector<ObjectiveProgress> objectives{};

  auto fields() { return std::tie(objectives); }
};

/// Likewise, in a game that has things. Each keeps its index.
struct Things {
  static constexpr std::uint32_t extension_kind = 4;

  std::vector<ThingInfo> things{};

  auto fields() { return std::tie(things); }
};

/// Follows the `StartGame` of a game that is played in the dark.
struct Night {
  static constexpr std::uint32_t extension_kind = 5;

  double dark_range{};      ///< How far a guard sees a player whom no lantern lights.
  double lantern_radius{};  ///< In the x/z plane.
  std::vector<Vec3> lanterns{};

  auto fields() { return std::tie(dark_range, lantern_radius, lanterns); }
};

/// Follows the `StartGame` of a map with stairs or half blocks. It overrides their `shape`.
struct BlockHalves {
  static constexpr std::uint32_t extension_kind = 6;

  std::vector<std::uint8_t> halves{};  ///< By id: the `Half` bits of its cell that it fills, or 0.

  auto fields() { return std::tie(halves); }
};

/// Follows the `StartGame` of a map that has devices.
struct Devices {
  static constexpr std::uint32_t extension_kind = 7;

  double reach{};  ///< Of a lever, a light, a key, a key's door and a checkpoint.
  std::vector<DeviceInfo> devices{};

  auto fields() { return std::tie(reach, devices); }
};

/// By device. Sent after a `Resync` and on a change.
struct DeviceStates {
  static constexpr std::uint32_t extension_kind = 8;

  std::vector<DeviceStatus> states{};

  auto fields() { return std::tie(states); }
};

/// Chunks are always the map's own. A `Resync` undoes all changes, and those that stand follow it.
struct BlockChanges {
  static constexpr std::uint32_t extension_kind = 9;

  std::vector<ChangedBlock> changes{};

  auto fields() { return std::tie(changes); }
};

/// Follows the `StartGame` of a scripted game.
struct ScriptDetails {
  static constexpr std::uint32_t extension_kind = 10;

  bool ranks_by_score{};  ///< If not, by time.
  std::vector<VoxelModel> models{};

  auto fields() { return std::tie(ranks_by_score, models); }
};

/// By seat. Sent after a `Resync` and on a change, in a game with a script or roles.
struct Standings {
  static constexpr std::uint32_t extension_kind = 11;

  std::vector<StandingInfo> standings{};

  auto fields() { return std::tie(standings); }
};

/// Likewise, once a script has set one.
struct Sidebar {
  static constexpr std::uint32_t extension_kind = 12;

  std::vector<std::string>
      lines{};  ///< Here and in a title, `{player 2}` stands for that seat's name.

  auto fields() { return std::tie(lines); }
};

/// Follows the `StartGame` of a game with roles. A player whom the client's role may not know of is
/// absent.
struct Roles {
  static constexpr std::uint32_t extension_kind = 13;

  std::vector<RoleInfo> roles{};

  auto fields() { return std::tie(roles); }
};

/// Follows each `RoomState`.
struct RoomOrder {
  static constexpr std::uint32_t extension_kind = 14;

  bool locked{};                       ///< Newcomers are turned away.
  bool waits_for_ready{};              ///< A round begins only when every player is ready.
  std::vector<std::uint32_t> ready{};  ///< Members' ids.
  std::vector<std::uint32_t> bots{};   ///< The members who are bots.
  std::string event{};  ///< The code of the event that the room is part of, or empty.

  auto fields() { return std::tie(locked, waits_for_ready, ready, bots, event); }
};

/// Follows each `RoomOrder`.
struct SetScores {
  static constexpr std::uint32_t extension_kind = 15;

  int round{};  ///< Of the set, from 1. It is 0 in a game without roles.
  int rounds{};
  std::uint32_t lead{};  ///< The member who seeks in this round or, on its results, in the next.
  std::vector<SetScore> scores{};

  auto fields() { return std::tie(round, rounds, lead, scores); }
};

struct Called {
  static constexpr std::uint32_t extension_kind = 16;

  std::uint32_t member{};
  CallKind call{};

  auto fields() { return std::tie(member, call); }
};

/// Follows the `StartGame` of a game that has its own.
struct GameLooks {
  static constexpr std::uint32_t extension_kind = 17;

  std::vector<VoxelBox> guard{};  ///< In place of the guard's model, if there are any.
  std::vector<SoundFile>
      sounds{};  ///< In place of the built-in ones. Each `url` counts from the front page.

  auto fields() { return std::tie(guard, sounds); }
};

/// The next `Announcement` is an operator's, and is not to be translated.
struct Verbatim {
  static constexpr std::uint32_t extension_kind = 18;

  auto fields() { return std::tie(); }
};

/// This tick changed nothing. More such ticks are left out, but for one in each second.
struct Lull {
  static constexpr std::uint32_t extension_kind = 19;

  auto fields() { return std::tie(); }
};

using ServerPacket =
    std::variant<Disconnect, Welcome, RoomState, StartGame, Chunk, Resync, MovePlayer, MoveGuard,
                 MoveCamera, UpdateProgress, CorrectMovement, GameEvent, PlaySound, ShowTitle,
                 EndTick, Results, SpotMarked, Announcement, Pong, StageDetails, RoomDetails,
                 Stakes, Objectives, Things, Night, BlockHalves, Devices, DeviceStates,
                 BlockChanges, ScriptDetails, Standings, Sidebar, Roles, RoomOrder, SetScores,
                 Called, GameLooks, Verbatim, Lull, UnknownPacket>;

/// By kind.
inline constexpr auto server_extension_names = std::to_array<std::string_view>(
    {"stage_details",  "room_details", "stakes",     "objectives",    "things",
     "night",          "block_halves", "devices",    "device_states", "block_changes",
     "script_details", "standings",    "sidebar",    "roles",         "room_order",
     "set_scores",     "called",       "game_looks", "verbatim",      "lull"});

}  // namespace tiptoe::protocol
