#include "server/tools/load/bot.hpp"

#include <algorithm>
#include <numeric>

#include "minigames/round_state.hpp"

namespace tiptoe::load {

void Tally::add_update(const protocol::PlayerNumbers* own) {
  ++updates;
  const auto flags = own != nullptr ? (*own)[protocol::player_field::flags] : 0;
  if ((flags & protocol::player_flag::moving) != 0) ++updates_moving;
  if ((flags & protocol::player_flag::seen) != 0) ++updates_seen;
}

void Tally::add_delay(Clock::duration delay) {
  const auto bucket =
      static_cast<std::size_t>(delay * buckets_per_ms / std::chrono::milliseconds(1));
  ++delays[std::min(bucket, delays.size() - 1)];
}

double Tally::delay_ms(double share) const {
  const auto total = static_cast<double>(std::reduce(delays.begin(), delays.end()));
  std::size_t buckets = 0;
  for (double within = 0; within < share * total; ++buckets)
    within += static_cast<double>(delays[buckets]);
  return static_cast<double>(buckets) / buckets_per_ms;
}

Bot::Bot(std::unique_ptr<net::Stream> stream, std::uint64_t seed, Habits habits)
    : client_(std::move(stream)), random_(seed), habits_(habits) {
  client_.say_hello();
}

void Bot::act(Tally& tally) {
  const protocol::Mirror& view = client_.view();
  if (client_.ended()) return;
  const bool on_results = view.room.phase == protocol::Phase::results;
  if (on_results && habits_.stays_on_results) return;
  if (on_results && rematched_round_ != view.sync.round) {
    rematched_round_ = view.sync.round;
    client_.send(protocol::Rematch{});
    if (view.room.host == view.welcome->member) ++tally.rounds;
  }
  if (habits_.stands_still) return;
  if (--ticks_on_course_ < 0) change_course();
  const Clock::time_point now = Clock::now();
  sent_at_[client_.press(course_.x, course_.z, buttons_) % sent_at_.size()] = now;
  ++tally.inputs;
}

void Bot::change_course() {
  const protocol::Mirror& view = client_.view();
  double yaw_deg = random_.within({-75, 75});
  if (const auto* player = view.own_player(); player != nullptr && !view.actors.guards.empty()) {
    namespace field = protocol::guard_field;
    const protocol::GuardNumbers& guard = view.actors.guards.front();
    const Vec3 target = protocol::position_of(protocol::Point{guard[field::x], 0, guard[field::z]});
    yaw_deg += yaw_of(target - protocol::position_of(*player));
  } else if (player != nullptr) {
    // Or else they would soon all be at one edge of the map, or over it.
    yaw_deg += yaw_of(view.game->map.spawn - protocol::position_of(*player));
  }
  course_ = direction_of(yaw_deg);
  buttons_ = (random_.below(4) == 0 ? protocol::button::sprint : 0) |
             (random_.below(4) == 0 ? protocol::button::jump : 0);
  ticks_on_course_ = 10 + random_.below(30);
}

void Bot::receive(Tally& tally) {
  const Clock::time_point now = Clock::now();
  const auto observe = [&](const protocol::ServerPacket& packet) {
    if (const auto* event = std::get_if<protocol::GameEvent>(&packet)) {
      const bool caught = static_cast<EventType>(event->kind) == EventType::caught;
      if (caught && event->player == client_.view().sync.seat) ++tally.catches;
    }
    const auto* tick = std::get_if<protocol::EndTick>(&packet);
    if (tick == nullptr) return;
    tally.add_update(client_.view().own_player());
    const std::uint32_t first = answered_input_ + 1;
    for (std::uint32_t at = first; at <= tick->last_input && at - first < sent_at_.size(); ++at) {
      tally.add_delay(now - sent_at_[at % sent_at_.size()]);
    }
    answered_input_ = tick->last_input;
  };
  client_.receive(std::ref(observe));
}

}  // namespace tiptoe::load
