#include "server/live/rooms/round_cycle.hpp"

#include <algorithm>

namespace tiptoe::rooms {
namespace {

// How long results are held back for the disk.
constexpr double save_patience_seconds = 2;
// How long a rematch is held back for a host who is choosing a game.
constexpr double choosing_patience_seconds = 30;
// The countdown of a restart, and the least that a round runs before one.
constexpr double restart_seconds = 0.5;

}  // namespace

RoundCycle::RoundCycle(ShardContext& context, Roster& roster, std::string room, std::string game,
                       RoomOptions options)
    : context_(context),
      roster_(roster),
      room_(std::move(room)),
      next_game_(std::move(game)),
      options_(std::move(options)),
      seed_(context.services.random()),
      drivers_(roster) {}

void RoundCycle::advance() {
  ++phase_ticks_;
  const std::span<Member> members = roster_.members();
  if (round_) round_->rest();
  if (restart_asked_) restart_when_due();
  if (phase_ == Phase::results) {
    show_results_when_due();
    if (members.empty() || rematch_is_due()) leave_results();
  }
  if (phase_ == Phase::waiting && std::ranges::any_of(members, &Member::playing) && may_begin()) {
    begin_countdown(settings().countdown_seconds);
  }
  if (phase_ == Phase::countdown) count_down();
  if (phase_ == Phase::playing) play();
  if (phase_ == Phase::waiting || phase_ == Phase::countdown) preview_round();
}

void RoundCycle::choose_game(std::string game) {
  next_game_ = std::move(game);
  if (next_game()->game->awaits_draw()) context_.services.draw_today();
  previewed_seating_.reset();
  changed_ = true;
}

void RoundCycle::note_new_name(const Member& member) {
  if (member.has_body) round_->rename_player(member.seat, member);
  if (phase_ == Phase::results) round_->rename_in_results(member, context_.services);
}

void RoundCycle::forget_names(const NameTest& is_erased) {
  if (round_) round_->forget_names(is_erased);
}

void RoundCycle::wait_for_ready(bool waits) {
  waits_for_ready_ = waits;
  changed_ = true;
}

void RoundCycle::start_event() { awaits_event_ = false; }

bool RoundCycle::take_changed() {
  const bool drivers_changed = drivers_.take_changed();
  return std::exchange(changed_, false) || drivers_changed;
}

int RoundCycle::seconds_left() const {
  const int rate = active().settings.tick_rate;
  return (timer_ticks_.value_or(0) + rate - 1) / rate;
}

std::shared_ptr<const ServedGame> RoundCycle::next_game() const {
  auto game = active().find(next_game_);
  return game ? game : active().default_game();
}

std::shared_ptr<const ServedGame> RoundCycle::game_to_join() const {
  return phase_ == Phase::playing ? round_->game() : next_game();
}

bool RoundCycle::keeps_out(const Secrets& secrets) const {
  return phase_ == Phase::playing && round_->party().left_while_out(secrets);
}

protocol::RoomOrder RoundCycle::order() const {
  protocol::RoomOrder order{.locked = roster_.door().locked,
                            .waits_for_ready = waits_for_ready_,
                            .bots = drivers_.bot_ids(),
                            .event = options_.event};
  for (const Member& member : roster_.members()) {
    if (member.ready) order.ready.push_back(member.id);
  }
  return order;
}

protocol::SetScores RoundCycle::set_scores() const {
  if (!round_ || !round_->has_roles()) return {};
  const RoundSet::Table seated = table();
  const int round = set_.rounds_played() + (phase_ == Phase::results ? 0 : 1);
  const auto next_lead = set_.next_lead(seated).value_or(protocol::MemberInfo{});
  return {.round = std::max(1, round),
          .rounds = std::max(round, set_.rounds(seated)),
          .lead = phase_ == Phase::results ? next_lead.id : lead_,
          .scores = set_.scores(seated)};
}

RoundSet::Table RoundCycle::table() const {
  RoundSet::Table table{.bots = drivers_.bots()};
  for (const Member& member : roster_.members()) {
    if (member.seated()) table.people.push_back(member.info());
  }
  return table;
}

bool RoundCycle::set_goes_on() const {
  return round_->has_roles() && round_->game()->game->name == next_game_ && set_.next_lead(table());
}

Scene RoundCycle::scene(const RoomNotice& room) const {
  return {.round = *round_,
          .round_number = round_number_,
          .rounds_made = rounds_made_,
          .is_preview = phase_ == Phase::waiting || phase_ == Phase::countdown,
          .room = room,
          .results = results_,
          .view_distance_blocks = settings().view_distance_blocks};
}

void RoundCycle::enter(Phase phase) {
  phase_ = phase;
  phase_ticks_ = choosing_ticks_ = 0;
  timer_ticks_.reset();
  previewed_seating_.reset();
  if (phase != Phase::results) restart_asked_ = false;
  changed_ = true;
}

void RoundCycle::set_timer(std::optional<int> ticks) {
  // Clients are shown whole seconds.
  const bool whole_second = ticks && *ticks % active().settings.tick_rate == 0;
  if (whole_second || ticks.has_value() != timer_ticks_.has_value()) changed_ = true;
  timer_ticks_ = ticks;
}

bool RoundCycle::may_begin() const {
  const auto is_awaited = [](const Member& member) { return member.playing() && !member.ready; };
  return !awaits_event_ &&
         !(waits_for_ready_ && std::ranges::any_of(roster_.members(), is_awaited));
}

void RoundCycle::make_round() {
  const auto served = next_game();
  drivers_.fill_seats(*served);
  RoundSetup setup{served->game->seed.value_or(seed_), active().settings.tick_rate,
                   roster_.seats()};
  setup.seed = options_.seed.value_or(setup.seed);
  if (!round_ || !set_goes_on()) set_ = {};
  if (!served->game->rules->stage().roles.empty()) {
    const auto lead = set_.next_lead(table());
    lead_ = lead ? lead->id : 0;
    setup.lead_seat = lead ? lead->seat : 0;
    changed_ = true;
  }
  round_ = std::make_unique<Round>(served, setup);
  if (options_.seed) round_->leave_unranked();
  if (!options_.event.empty()) round_->party().count_everybody();
  ++rounds_made_;
}

void RoundCycle::preview_round() {
  if (roster_.members().empty()) return round_.reset();
  const bool new_draw = round_ && round_->game()->game->daily && round_->game() != next_game();
  if (round_ && !new_draw && previewed_seating_ == roster_.seating_revision()) return;
  previewed_seating_ = roster_.seating_revision();
  make_round();
  round_->preview(drivers_.all_joining());
}

void RoundCycle::begin_countdown(double seconds) {
  enter(Phase::countdown);
  timer_ticks_ = active().ticks_in(seconds) + 1;
}

void RoundCycle::count_down() {
  if (std::ranges::none_of(roster_.members(), &Member::seated) || !may_begin())
    return enter(Phase::waiting);
  if (next_game()->game->awaits_draw()) return context_.services.draw_today();
  set_timer(*timer_ticks_ - 1);
  if (*timer_ticks_ > 0) return;
  make_round();
  round_->observe(context_.services);
  for (Member& member : roster_.members()) {
    member.idle = member.seated();
    member.ready = false;
  }
  enter(Phase::playing);
}

void RoundCycle::play() {
  round_->play(drivers_.next_inputs(*round_));
  const bool anybody = std::ranges::any_of(roster_.members(), &Member::seated);
  if (anybody && round_->state().outcome == Outcome::playing) return;
  end_round();
  show_results_when_due();
}

void RoundCycle::end_round() {
  round_->finish(context_.services);
  round_->result_sheet().add_bots(drivers_.bots());
  if (round_->has_roles() && round_->state().outcome != Outcome::playing)
    set_.add_round(table(), lead_, round_->state());
  for (Member& member : roster_.members()) {
    member.finished = std::exchange(member.has_body, false);
    member.sits_out = false;
  }
  enter(Phase::results);
}

void RoundCycle::restart_when_due() {
  const bool due = phase_ == Phase::playing ? phase_ticks_ >= active().ticks_in(restart_seconds)
                                            : phase_ == Phase::results && !results_.packet.empty();
  if (!due || context_.draining) return;
  if (phase_ == Phase::playing) end_round();
  // They may have had no time to press anything.
  for (Member& member : roster_.members()) member.idle = false;
  leave_results();
  begin_countdown(std::min(restart_seconds, settings().countdown_seconds));
}

// A result that a player is shown is either on the disk or comes with a warning.
void RoundCycle::show_results_when_due() {
  ResultSheet& sheet = round_->result_sheet();
  const bool overdue =
      results_.packet.empty() && phase_ticks_ >= active().ticks_in(save_patience_seconds);
  if (!sheet.take_news() && !overdue) return;
  if (results_.packet.empty()) report_round();
  results_ = {protocol::encode(sheet.results()), results_.revision + 1};
  if (sheet.is_saved()) return;
  protocol::append(results_.packet,
                   protocol::Announcement{"This result is not saved yet, and may be lost."});
}

void RoundCycle::report_round() {
  if (round_->state().outcome == Outcome::playing) return;
  RoundReport report = round_->result_sheet().report(*round_->game()->game);
  report.room = room_;
  report.event = options_.event;
  context_.services.round_ended(report);
}

bool RoundCycle::rematch_is_due() {
  if (results_.packet.empty()) return false;
  if (phase_ticks_ > active().ticks_in(settings().held_seat_seconds)) roster_.bench_idle_players();

  const std::span<const Member> members = roster_.members();
  const auto players = std::ranges::count_if(members, &Member::playing);
  // With nobody left who played, there is no reason to sit through their results.
  const bool all_new = std::ranges::none_of(members, &Member::finished);
  const auto votes = std::ranges::count_if(members, [&](const Member& member) {
    return member.playing() && (member.wants_rematch || all_new);
  });
  const bool asked = (votes > 0 || (players > 0 && set_goes_on())) && !context_.draining;
  if (asked && votes == players) return true;

  const bool held = asked && roster_.host()->choosing &&
                    ++choosing_ticks_ <= active().ticks_in(choosing_patience_seconds);
  if (!asked || held) {
    set_timer(std::nullopt);
    return false;
  }
  set_timer(timer_ticks_ ? *timer_ticks_ - 1 : active().ticks_in(settings().rematch_seconds));
  return *timer_ticks_ <= 0;
}

void RoundCycle::leave_results() {
  if (results_.packet.empty()) report_round();
  roster_.bench_idle_players();
  for (Member& member : roster_.members()) {
    member.ready |= member.wants_rematch;
    member.wants_rematch = member.finished = member.choosing = false;
  }
  results_.packet.clear();
  ++round_number_;
  seed_ = context_.services.random();
  enter(Phase::waiting);
}

void RoundCycle::list_hot_memory(HotMemory& hot) const {
  drivers_.list_hot_memory(hot);
  if (round_) round_->list_hot_memory(hot);
}

}  // namespace tiptoe::rooms
