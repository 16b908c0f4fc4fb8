#include "server/live/serve/lobby_control.hpp"

#include <algorithm>

#include "server/live/rooms/names.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::size_t max_announcement_characters = 500;

// Answers with what `act` makes of the room, or with the lack of one.
template <class Value, class Act>
void ask_room(rooms::Lobby& lobby, std::string_view code, admin::Control::Done<Value> done,
              Act act) {
  lobby.with_room(code, [done = std::move(done), act = std::move(act)](rooms::Room* room) {
    if (room == nullptr) return done(fail(std::string(rooms::reason::no_such_room.message)));
    done(act(*room));
  });
}

}  // namespace

std::vector<std::shared_ptr<const config::Game>> LobbyControl::games() const {
  std::vector<std::shared_ptr<const config::Game>> games;
  games.reserve(lobby_.active().games.size());
  for (const auto& served : lobby_.active().games) games.push_back(served->game);
  return games;
}

void LobbyControl::list_rooms(Done<std::vector<rooms::RoomView>> done) {
  lobby_.list_rooms([done = std::move(done)](std::vector<rooms::RoomView> views) {
    std::ranges::sort(views, {}, [](const rooms::RoomView& view) { return view.room.code; });
    done(std::move(views));
  });
}

void LobbyControl::view_room(std::string_view code, Done<rooms::RoomView> done) {
  ask_room(lobby_, code, std::move(done), [](rooms::Room& room) { return room.view(true); });
}

void LobbyControl::kick(std::string_view code, std::uint32_t member_id, Done<void> done) {
  ask_room(lobby_, code, std::move(done), [member_id](rooms::Room& room) -> Result<void> {
    if (!room.kick(member_id)) return fail("That room has no such member.");
    return {};
  });
}

void LobbyControl::close_room(std::string_view code, Done<void> done) {
  ask_room(lobby_, code, std::move(done), [](rooms::Room& room) {
    room.close(rooms::reason::room_closed);
    return Result<void>{};
  });
}

void LobbyControl::announce(std::string_view code, std::string text, Done<void> done) {
  const auto say = [text = clean_text(text, max_announcement_characters)](rooms::Room& room) {
    room.announce(text);
    return Result<void>{};
  };
  if (!code.empty()) return ask_room(lobby_, code, std::move(done), say);
  lobby_.with_every_room(say);
  done({});
}

void LobbyControl::forget_names(rooms::NameTest is_erased) {
  lobby_.with_every_room(
      [is_erased = std::move(is_erased)](rooms::Room& room) { room.forget_names(is_erased); });
}

void LobbyControl::send_off(std::function<bool(const rooms::Origin&)> is_banned) {
  lobby_.with_every_room([is_banned = std::move(is_banned)](rooms::Room& room) {
    for (const rooms::Origin& origin : room.view(false).origins) {
      if (is_banned(origin)) room.remove(origin.member, rooms::reason::banned);
    }
  });
}

}  // namespace tiptoe::serve
