#include "server/live/rooms/seat_drivers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tiptoe::rooms {
namespace {

// Longer than a cat would stare at one spot.
constexpr int seconds_until_idle = 15;
constexpr int seconds_until_away = 2;

std::string bot_name(int seat) { return fmt::format("Bot {}", seat + 1); }

// By a head start, or by the nap of the guard whom the seat plays.
bool is_held_still(int seat, const Round& round) {
  if (!round.has_roles()) return false;
  const RoundState& state = round.state();
  const bool is_guard = round.stage().roles[state.role_of(seat)].controls == Controls::gaze;
  return is_guard ? !state.guards.front().watching() : state.standings[seat].speed == 0;
}

bool needs_stand_in(const Member& member, const Round& round) {
  const int rate = round.setup().tick_rate;
  return round.state().role_of(member.seat) == lead_role &&
         (member.still_ticks > seconds_until_idle * rate ||
          member.absent_ticks > seconds_until_away * rate);
}

}  // namespace

void SeatDrivers::fill_seats(const ServedGame& game) {
  changed_ |= game.bots || !bot_seats_.empty();
  bot_seats_.clear();
  const std::span<const Member> members = roster_.members();
  auto players = std::ranges::count_if(members, &Member::seated);
  if (!game.bots || players == 0) return;

  bot_seats_.resize(inputs_.size());
  for (int seat = 0; seat < roster_.seats(); ++seat) {
    if (players >= game.game->rules->stage().players_needed) break;
    if (std::ranges::count(members, seat, &Member::seat) > 0) continue;
    bot_seats_[seat].is_bots_own = true;
    ++players;
  }
}

std::span<const SeatInput> SeatDrivers::all_joining() {
  std::ranges::fill(inputs_, SeatInput{});
  for (const Member& member : roster_.members()) {
    if (member.seated()) inputs_[member.seat] = SeatInput::joining();
  }
  for (const protocol::MemberInfo& bot : bots()) inputs_[bot.seat] = SeatInput::joining();
  return inputs_;
}

std::span<const SeatInput> SeatDrivers::next_inputs(Round& round) {
  std::ranges::fill(inputs_, SeatInput{});
  for (Member& member : roster_.members()) {
    if (!member.seated()) continue;
    inputs_[member.seat] = input_of(member, round);
    if (member.client) round.party().attend(member.seat);
  }
  if (!bot_seats_.empty()) drive_free_seats(round);
  return inputs_;
}

SeatInput SeatDrivers::input_of(Member& member, Round& round) {
  const PlayerState& player = round.state().players[member.seat];
  const bool has_bots = !bot_seats_.empty();
  if (!std::exchange(member.has_body, true)) {
    round.seat_player(member.seat, member);
    member.still_ticks = 0;
    // The step is taken, so an input that waited for it would be a tick of lag for good.
    if (member.client) member.client->inputs.discard();
    if (has_bots) dismiss_bot(member.seat);
    return has_bots && player.present ? SeatInput::playing({}) : SeatInput::joining();
  }
  if (has_bots) {
    // Keeping still is how one hides, and the found become seekers.
    if (round.state().role_of(member.seat) != lead_role) member.still_ticks = 0;
    if (!is_held_still(member.seat, round)) ++member.still_ticks;
    if (needs_stand_in(member, round)) {
      if (!bot_seats_[member.seat].driver) member.tell("A bot plays for you until you move.");
      if (member.client) member.client->inputs.discard();
      return bot_input(member.seat, round);
    }
    dismiss_bot(member.seat);
  }
  if (!member.client) return SeatInput::playing({});
  InputBuffer& inputs = member.client->inputs;
  SeatInput input = inputs.take(player.teleports, player.body.on_ground || player.out);
  if (!round.state().things.empty() || round.has_roles()) input.throw_at = inputs.take_throw();
  return input;
}

void SeatDrivers::drive_free_seats(Round& round) {
  const RoundState& state = round.state();
  auto players = std::ssize(inputs_) -
                 std::ranges::count(inputs_, Presence::absent, &SeatInput::presence) +
                 std::ranges::count_if(bot_seats_, &BotSeat::is_bots_own);
  for (int seat = 0; seat < roster_.seats(); ++seat) {
    if (inputs_[seat].presence != Presence::absent) continue;
    const bool has_body = state.players[seat].present;
    bool& is_bots_own = bot_seats_[seat].is_bots_own;
    const bool is_missed =
        has_body && (state.role_of(seat) == lead_role || players < round.stage().players_needed);
    if (!is_bots_own && !is_missed) {
      dismiss_bot(seat);
      continue;
    }
    if (!is_bots_own || !has_body) round.seat_bot(seat, bot_name(seat));
    if (!std::exchange(is_bots_own, true)) {
      ++players;
      changed_ = true;
    }
    inputs_[seat] = has_body ? bot_input(seat, round) : SeatInput::joining();
  }
}

SeatInput SeatDrivers::bot_input(int seat, Round& round) {
  std::unique_ptr<bots::SeatBot>& driver = bot_seats_[seat].driver;
  if (!driver) {
    driver = round.game()->bots(seat, round.setup());
    round.leave_unranked();
    changed_ |= !bot_seats_[seat].is_bots_own;
  }
  return driver->act(round.view_of(seat));
}

void SeatDrivers::dismiss_bot(int seat) {
  changed_ |= bot_seats_[seat].is_bots_own || bot_seats_[seat].driver;
  bot_seats_[seat] = {};
}

std::vector<protocol::MemberInfo> SeatDrivers::bots() const {
  std::vector<protocol::MemberInfo> bots;
  for (int seat = 0; seat < std::ssize(bot_seats_); ++seat) {
    const bool given_up = std::ranges::count(roster_.members(), seat, &Member::seat) > 0;
    if (!bot_seats_[seat].is_bots_own || given_up) continue;
    bots.push_back({.id = first_bot_id + seat,
                    .name = bot_name(seat),
                    .seat = seat,
                    .connected = true,
                    .wants_rematch = false});
  }
  return bots;
}

std::vector<std::uint32_t> SeatDrivers::bot_ids() const {
  std::vector<std::uint32_t> ids;
  if (bot_seats_.empty()) return ids;
  for (const protocol::MemberInfo& bot : bots()) ids.push_back(bot.id);
  for (const Member& member : roster_.members()) {
    if (member.has_body && bot_seats_[member.seat].driver) ids.push_back(member.id);
  }
  return ids;
}

}  // namespace tiptoe::rooms
