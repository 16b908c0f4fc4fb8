#include "server/live/rooms/lobby.hpp"

#include <algorithm>

#include "server/base/log.hpp"
#include "server/live/rooms/names.hpp"

namespace tiptoe::rooms {

Lobby::Lobby(Services services, std::shared_ptr<const ActiveConfig> active)
    : services_(std::move(services)), active_(std::move(active)) {
  for (int index = 0; index < active_->settings.threads; ++index) {
    shards_.emplace_back(index, services_, directory_, active_);
  }
  for (const Reason& refusal : reason::refusals) services_.metrics.refusals.declare(refusal.code);
}

void Lobby::set_active_config(std::shared_ptr<const ActiveConfig> active) {
  active_ = std::move(active);
  for (Shard& shard : shards_)
    shard.post([active = active_](Shard& own) { own.context().active = active; });
}

std::shared_ptr<const ServedGame> Lobby::game_named(std::string_view name) const {
  return name.empty() ? active_->default_game() : active_->find(name);
}

std::optional<int> Lobby::freest_shard() const {
  std::optional<int> freest;
  for (int index = 0; index < std::ssize(shards_); ++index) {
    const int rooms = directory_.rooms_on(index);
    if (shards_[index].gauge().load_with(rooms) >= active_->settings.limits.tick_load) continue;
    if (!freest || rooms < directory_.rooms_on(*freest)) freest = index;
  }
  return freest;
}

Lobby::Answer<std::string> Lobby::create_room(std::string_view game, bool is_public,
                                              const RoomOptions& options) {
  const config::ServerSettings& settings = active_->settings;
  const auto served = game_named(game);
  if (!served) return tl::unexpected(reason::no_such_game);
  if (draining_) return tl::unexpected(reason::shutting_down);
  const std::optional<int> shard = freest_shard();
  if (!shard || directory_.size() >= settings.limits.rooms)
    return tl::unexpected(reason::server_full);

  const Listing listing{*shard, served->game->name, is_public,
                        options.seats > 0 ? options.seats : settings.rooms.max_players};
  constexpr int max_tries = 16;
  for (int tries = 0; tries < max_tries; ++tries) {
    std::string code = make_code(settings.node.front(), services_.random());
    if (!directory_.add(code, listing)) continue;
    shards_[*shard].post(
        [code, listing, options](Shard& own) { own.open_room(code, listing, options); });
    log::debug("room {} opened for {}", code, listing.game);
    return code;
  }
  return tl::unexpected(reason::server_full);
}

std::optional<Listing> Lobby::find_room(std::string_view code) const {
  return directory_.find(normal_code(code));
}

std::optional<std::string> Lobby::find_match(std::string_view game) const {
  const auto served = game_named(game);
  return served && !draining_ ? directory_.best_match(served->game->name) : std::nullopt;
}

bool Lobby::has_vacancy() const {
  return !draining_ && freest_shard() && directory_.size() < active_->settings.limits.rooms;
}

double Lobby::busiest_load() const {
  double busiest = 0;
  for (const Shard& shard : shards_) busiest = std::max(busiest, shard.gauge().load());
  return busiest;
}

void Lobby::join(JoinRequest request, std::unique_ptr<Link> link) {
  request.room = normal_code(request.room);
  const std::optional<Listing> listing = directory_.claim(request.room);
  if (!listing)
    return refuse(std::move(link), draining_ ? reason::shutting_down : reason::no_such_room);
  hand_over(listing->shard, std::move(link),
            [request = std::move(request)](Shard& shard, std::unique_ptr<Link> arrived) {
              if (Room* room = shard.find_room(request.room)) {
                room->admit(request, std::move(arrived));
              } else {
                shard.context().send_off(std::move(arrived), reason::no_such_room.packet());
              }
              shard.context().directory.arrived(request.room);
            });
}

void Lobby::refuse(std::unique_ptr<Link> link, const Reason& reason) {
  hand_over(0, std::move(link), [reason](Shard& shard, std::unique_ptr<Link> arrived) {
    shard.context().send_off(std::move(arrived), reason.packet());
  });
}

void Lobby::hand_over(int shard, std::unique_ptr<Link> link,
                      std::function<void(Shard&, std::unique_ptr<Link>)> receive) {
  // A std::function must be copyable, and a link is not.
  auto parcel = std::make_shared<std::unique_ptr<Link>>(std::move(link));
  shards_[shard].post(
      [parcel, receive = std::move(receive)](Shard& own) { receive(own, std::move(*parcel)); });
}

void Lobby::with_room(std::string_view code, std::function<void(Room*)> visit) {
  const std::optional<Listing> listing = find_room(code);
  if (!listing) return visit(nullptr);
  shards_[listing->shard].post([code = normal_code(code), visit = std::move(visit)](Shard& own) {
    visit(own.find_room(code));
  });
}

void Lobby::with_every_room(const std::function<void(Room&)>& visit) {
  for (Shard& shard : shards_) shard.post([visit](Shard& own) { own.for_each_room(visit); });
}

void Lobby::list_rooms(std::function<void(std::vector<RoomView>)> done) {
  struct Survey {
    std::function<void(std::vector<RoomView>)> done;
    std::size_t shards_left = 0;
    std::vector<RoomView> views;
    std::mutex mutex;
  };
  const auto survey = std::make_shared<Survey>();
  survey->done = std::move(done);
  survey->shards_left = shards_.size();
  for (Shard& shard : shards_) {
    shard.post([survey](Shard& own) {
      const std::scoped_lock lock(survey->mutex);
      own.for_each_room([&](Room& room) { survey->views.push_back(room.view(false)); });
      if (--survey->shards_left == 0) survey->done(std::move(survey->views));
    });
  }
}

void Lobby::drain() {
  draining_ = true;
  for (Shard& shard : shards_) shard.post([](Shard& own) { own.context().draining = true; });
  with_every_room([](Room& room) { room.notify("The server is shutting down after this round."); });
}

bool Lobby::drained() const { return std::ranges::all_of(shards_, &Shard::drained); }

}  // namespace tiptoe::rooms
