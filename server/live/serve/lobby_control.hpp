#pragma once

#include "server/live/admin/control.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/live/serve/loader.hpp"
#include "server/net/network.hpp"

namespace tiptoe::serve {

/// An operator's requests, carried to the rooms' threads.
class LobbyControl final : public admin::Control {
 public:
  LobbyControl(rooms::Lobby& lobby, net::Network& network, Loader& loader)
      : lobby_(lobby), network_(network), loader_(loader) {}

  const config::ServerSettings& settings() const override { return lobby_.active().settings; }
  std::vector<std::shared_ptr<const config::Game>> games() const override;
  const std::optional<std::filesystem::path>& config_folder() const override {
    return loader_.folder();
  }
  const rooms::ScriptErrors& script_errors() const override { return lobby_.script_errors(); }

  void reload(Done<void> done) override { loader_.reload(std::move(done)); }
  void save_game(std::shared_ptr<const config::Game> game, std::string settings_json,
                 Done<void> done) override {
    loader_.save_game(std::move(game), std::move(settings_json), std::move(done));
  }
  bool in_background(std::function<void()> task) override { return reader_.post(std::move(task)); }

  void list_rooms(Done<std::vector<rooms::RoomView>> done) override;
  void view_room(std::string_view code, Done<rooms::RoomView> done) override;
  void kick(std::string_view code, std::uint32_t member_id, Done<void> done) override;
  void close_room(std::string_view code, Done<void> done) override;
  void announce(std::string_view code, std::string text, Done<void> done) override;
  void forget_names(rooms::NameTest is_erased) override;
  void send_off(std::function<bool(const rooms::Origin&)> is_banned) override;

  void post(std::function<void()> task) override { network_.post(std::move(task)); }

 private:
  static constexpr std::size_t max_waiting_reads = 256;

  rooms::Lobby& lobby_;
  net::Network& network_;
  Loader& loader_;
  Worker reader_{max_waiting_reads};
};

}  // namespace tiptoe::serve
