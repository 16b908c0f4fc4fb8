#include "server/rounds/seat_bots/be_the_cat/bots.hpp"

#include "minigames/random.hpp"
#include "server/rounds/seat_bots/be_the_cat/cat_bot.hpp"
#include "server/rounds/seat_bots/be_the_cat/sneaker_bot.hpp"

namespace tiptoe::bots {
namespace {

const be_the_cat::CatRules* playable(const Rules& rules) {
  return rules.map().guards.empty() ? nullptr : dynamic_cast<const be_the_cat::CatRules*>(&rules);
}

SeatBotMaker maker_of(const be_the_cat::CatRules& rules, std::shared_ptr<const Garden> garden,
                      CatStyle cat, SneakerStyle sneaker) {
  return [&rules, garden = std::move(garden), cat, sneaker](int seat, const RoundSetup& setup) {
    // Each has chances of its own, which tell nothing of the round's.
    const std::uint64_t seed = Random(~setup.seed * RoundSetup::max_seats + seat).next();
    const Pace pace{setup.tick_rate};
    return seat == setup.lead_seat ? cat_bot(rules, cat, seat, pace, seed)
                                   : sneaker_bot(garden, sneaker, seat, pace, seed);
  };
}

}  // namespace

SeatBotMaker be_the_cat_bots(const Rules& rules) {
  const be_the_cat::CatRules* game = playable(rules);
  if (game == nullptr) return {};
  return maker_of(*game, std::make_shared<Garden>(*game), CatStyle::hunter, SneakerStyle::wary);
}

std::vector<LazyPlay> lazy_be_the_cat_plays(const Rules& rules) {
  const be_the_cat::CatRules* game = playable(rules);
  if (game == nullptr) return {};
  const auto garden = std::make_shared<Garden>(*game);
  const auto cat = [&](const char* name, CatStyle style) {
    return LazyPlay{name, lead_role, maker_of(*game, garden, style, SneakerStyle::wary)};
  };
  const auto sneakers = [&](const char* name, SneakerStyle style) {
    return LazyPlay{name, crowd_role, maker_of(*game, garden, CatStyle::hunter, style)};
  };
  return {cat("statue", CatStyle::statue),
          cat("starer", CatStyle::starer),
          cat("spinner", CatStyle::spinner),
          cat("sweeper", CatStyle::sweeper),
          cat("sleeper", CatStyle::sleeper),
          sneakers("walker", SneakerStyle::walker),
          sneakers("sprinter", SneakerStyle::sprinter)};
}

}  // namespace tiptoe::bots
