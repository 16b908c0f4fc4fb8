#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "common/result.hpp"
#include "config/server/server_settings.hpp"
#include "server/live/rooms/room_view.hpp"
#include "server/live/rooms/script_errors.hpp"

namespace tiptoe::admin {

/// What an operator can do to a running server. Call it on the network thread, as an HTTP handler
/// does. Each `done` is called once, on any thread.
class Control {
 public:
  template <class Value>
  using Done = std::function<void(Result<Value>)>;

  virtual ~Control() = default;

  virtual const config::ServerSettings& settings() const = 0;
  virtual std::vector<std::shared_ptr<const config::Game>> games() const = 0;
  virtual const std::optional<std::filesystem::path>& config_folder() const = 0;
  virtual const rooms::ScriptErrors& script_errors() const = 0;

  // These two work on another thread, but call `done` on the network thread.
  /// Reads the config folder again. After an error the last good config stays in force.
  virtual void reload(Done<void> done) = 0;
  /// As `config::save_game_settings`, so there must be a folder.
  virtual void save_game(std::shared_ptr<const config::Game> game, std::string settings_json,
                         Done<void> done) = 0;
  /// Runs a slow task on a thread that no reload holds up. False if too many wait.
  virtual bool in_background(std::function<void()> task) = 0;

  /// In order of code, with each `state` left empty but for its tick.
  virtual void list_rooms(Done<std::vector<rooms::RoomView>> done) = 0;
  /// These fail only for an unknown room or member.
  virtual void view_room(std::string_view code, Done<rooms::RoomView> done) = 0;
  virtual void kick(std::string_view code, std::uint32_t member_id, Done<void> done) = 0;
  virtual void close_room(std::string_view code, Done<void> done) = 0;
  /// To every room when `code` is empty.
  virtual void announce(std::string_view code, std::string text, Done<void> done) = 0;
  // These two go through every room, and their tests are called on the rooms' threads.
  virtual void forget_names(std::function<bool(std::string_view name)> is_erased) = 0;
  virtual void send_off(std::function<bool(const rooms::Origin&)> is_banned) = 0;

  /// Runs a task on the network thread. This alone is for any thread.
  virtual void post(std::function<void()> task) = 0;
};

}  // namespace tiptoe::admin
