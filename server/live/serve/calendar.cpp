#include "server/live/serve/calendar.hpp"

#include <pthread.h>

#include "server/base/log.hpp"
#include "server/live/serve/room_request.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::chrono::minutes head_start{10};

/// The game that a request would play, rank or picture, where empty means the default one.
std::optional<std::string> game_asked_for(const net::Request& request) {
  constexpr std::string_view boards = "/api/leaderboards/";
  if (request.path.starts_with(boards)) return request.path.substr(boards.size());
  if (request.path.starts_with("/api/pictures/")) return std::filesystem::path(request.path).stem();
  if (request.path == "/ws" && request.parameter("room").empty())
    return std::string(request.parameter("game"));
  if (request.path != "/api/rooms") return std::nullopt;
  const Result<RoomRequest> wanted = RoomRequest::parse(request.body);
  return wanted ? std::optional(wanted->game) : std::nullopt;
}

}  // namespace

void Calendar::set_config(Config loaded) {
  loaded_ = std::move(loaded);
  today_ = daily::day_at(outside_.clock());
  publish();
}

void Calendar::look_at_clock() {
  const daily::Time now = outside_.clock();
  const bool in_use = draws_.contains(today_);
  if (const daily::Day day = daily::day_at(now); day != today_) {
    today_ = day;
    std::erase_if(draws_, [&](const auto& entry) { return entry.first != day; });
    publish();
  } else if (in_use) {
    begin_drawing(daily::day_at(now + head_start));
  }
}

void Calendar::draw_today() { begin_drawing(today_); }

void Calendar::admit(const net::Request& request, const net::Reply& reply,
                     const net::Handler& answer) {
  look_at_clock();
  if (draws_.contains(today_) || !needs_draw(request)) return answer(request, reply);
  held_requests_.emplace_back([this, request, reply, answer] { admit(request, reply, answer); });
  draw_today();
}

bool Calendar::needs_draw(const net::Request& request) const {
  // These show every game's rules hash.
  if (request.path == "/api/games" || request.path.starts_with("/api/admin/games") ||
      request.path.starts_with("/api/admin/leaderboards")) {
    return std::ranges::any_of(loaded_->games, [](const auto& each) { return each->game->daily; });
  }
  const std::optional<std::string> name = game_asked_for(request);
  if (!name) return false;
  const auto served = name->empty() ? loaded_->default_game() : loaded_->find(*name);
  return served && served->game->daily;
}

void Calendar::publish() {
  const auto draw = draws_.find(today_);
  const auto config = std::make_shared<rooms::ActiveConfig>(*loaded_);
  for (auto& served : config->games) {
    if (!served->game->daily) continue;
    config::Game game = *served->game;
    game.day = daily::text_of(today_);
    if (draw != draws_.end() && draw->second) game = with_draw(std::move(game), *draw->second);
    served =
        loaded_->serve(std::make_shared<const config::Game>(std::move(game)), published_.get());
  }
  // A day with no fair candidate has no daily game. With no other game, rooms wait for the next.
  const auto awaits_draw = [](const auto& served) { return served->game->awaits_draw(); };
  if (draw != draws_.end() && !std::ranges::all_of(config->games, awaits_draw))
    std::erase_if(config->games, awaits_draw);
  published_ = config;
  outside_.put_in_force(config);
}

void Calendar::begin_drawing(daily::Day day) {
  if (drawing_ || draws_.contains(day)) return;
  drawing_ = true;
  drawer_ = std::jthread([this, day](const std::stop_token& stop) {
    pthread_setname_np(pthread_self(), "tiptoe-daily");
    outside_.post([this, day, draw = daily::draw_day(day, stop)] { take_draw(day, draw); });
  });
}

void Calendar::take_draw(daily::Day day, Result<daily::Draw> draw) {
  drawing_ = false;
  if (draw) log::info("drew the daily game for {}", daily::text_of(day));
  if (!draw) log::error("there is no daily game: {}", draw.error().message);
  draws_.emplace(day, std::move(draw));
  if (day == today_) publish();
  for (const auto& resume : std::exchange(held_requests_, {})) resume();
}

}  // namespace tiptoe::serve
