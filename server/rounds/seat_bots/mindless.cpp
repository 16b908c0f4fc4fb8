#include "server/rounds/seat_bots/mindless.hpp"

#include "minigames/navigation/movers.hpp"

namespace tiptoe::bots {
namespace {

class Holder final : public SeatBot {
 public:
  explicit Holder(Input input) : input_(input) {}

  SeatInput act(const RoundView& /*view*/) override { return SeatInput::playing(input_); }

 private:
  Input input_;
};

class Circler final : public SeatBot {
 public:
  Circler(Vec3 middle, double radius, bool hops, int seat)
      : middle_(middle), radius_(radius), hops_(hops), seat_(seat) {}

  SeatInput act(const RoundView& view) override {
    constexpr double ahead_deg = 20;
    const Vec3 feet = view.state.players[seat_].body.position;
    const Vec3 next =
        middle_ + direction_of(wrap_degrees(yaw_of(feet - middle_) + ahead_deg)) * radius_;
    Input input = steer(feet, next, 0);
    input.jump = hops_ || !view.state.players[seat_].moving;
    return SeatInput::playing(input);
  }

 private:
  Vec3 middle_;
  double radius_;
  bool hops_;
  int seat_;
};

}  // namespace

SeatBotMaker holders_of(Input input) {
  return [input](int /*seat*/, const RoundSetup& /*setup*/) {
    return std::make_unique<Holder>(input);
  };
}

SeatBotMaker circlers(Vec3 middle, double radius, bool hops) {
  return [=](int seat, const RoundSetup& /*setup*/) {
    return std::make_unique<Circler>(middle, radius, hops, seat);
  };
}

SeatBotMaker one_among(SeatBotMaker first, SeatBotMaker others) {
  return [first = std::move(first), others = std::move(others)](int seat, const RoundSetup& setup) {
    return seat == 0 ? first(seat, setup) : others(seat, setup);
  };
}

}  // namespace tiptoe::bots
