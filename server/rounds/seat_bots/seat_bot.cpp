#include "server/rounds/seat_bots/seat_bot.hpp"

#include "server/rounds/seat_bots/be_the_cat/bots.hpp"
#include "server/rounds/seat_bots/chaser.hpp"
#include "server/rounds/seat_bots/hide_and_seek.hpp"
#include "server/rounds/seat_bots/treader.hpp"

namespace tiptoe::bots {

SeatBotMaker seat_bots(const Rules& rules) {
  const std::string& name = rules.stage().bots;
  if (name == "be_the_cat") return be_the_cat_bots(rules);
  if (name == "tag") return chasers(rules);
  if (name == "crumble") return treaders(rules);
  if (name == "hide_and_seek") return hiders_and_seekers(rules);
  return {};
}

std::vector<LazyPlay> lazy_plays(const Rules& rules) {
  const std::string& name = rules.stage().bots;
  if (name == "be_the_cat") return lazy_be_the_cat_plays(rules);
  if (name == "tag") return lazy_tag_plays(rules);
  if (name == "crumble") return lazy_crumble_plays(rules);
  if (name == "hide_and_seek") return lazy_hide_and_seek_plays(rules);
  return {};
}

}  // namespace tiptoe::bots
