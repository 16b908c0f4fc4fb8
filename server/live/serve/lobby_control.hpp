#pragma once

#include "server/live/admin/control.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/net/network.hpp"

namespace tiptoe::serve {

/// An operator's requests, carried to the rooms' threads.
class LobbyControl final : public admin::Control {
 public:
  LobbyControl(rooms::Lobby& lobby, net::Network& network,
               std::optional<std::filesystem::path> config_folder,
               std::function<Result<void>()> reload)
      : lobby_(lobby),
        network_(network),
        config_folder_(std::move(config_folder)),
        reload_(std::move(reload)) {}

  const config::ServerSettings& settings() const override { return lobby_.active().settings; }
  std::vector<std::shared_ptr<const config::Game>> games() const override;
  const std::optional<std::filesystem::path>& config_folder() const override {
    return config_folder_;
  }
  const rooms::ScriptErrors& script_errors() const override { return lobby_.script_errors(); }
  Result<void> reload() override { return reload_(); }

  void list_rooms(Done<std::vector<rooms::RoomView>> done) override;
  void view_room(std::string_view code, Done<rooms::RoomView> done) override;
  void kick(std::string_view code, std::uint32_t member_id, Done<void> done) override;
  void close_room(std::string_view code, Done<void> done) override;
  void announce(std::string_view code, std::string text, Done<void> done) override;
  void forget_names(rooms::NameTest is_erased) override;
  void send_off(std::function<bool(const rooms::Origin&)> is_banned) override;

  void post(std::function<void()> task) override { network_.post(std::move(task)); }

 private:
  rooms::Lobby& lobby_;
  net::Network& network_;
  std::optional<std::filesystem::path> config_folder_;
  std::function<Result<void>()> reload_;
};

}  // namespace tiptoe::serve
