#include "server/live/rooms/room.hpp"

#include <algorithm>

#include "server/base/log.hpp"

namespace tiptoe::rooms {
namespace {

// How long a server that is stopping waits for a reconnect, or for a result to be saved.
constexpr double drain_patience_seconds = 3;
// How long results are held back for the disk.
constexpr double save_patience_seconds = 2;

}  // namespace

Room::Room(ShardContext& context, std::string code, Listing listing)
    : context_(context),
      code_(std::move(code)),
      listing_(std::move(listing)),
      next_game_(listing_.game),
      seed_(context.services.random()),
      seats_(listing_.seats) {
  context_.services.metrics.rooms.add(1);
}

Room::~Room() {
  monitoring::Metrics& metrics = context_.services.metrics;
  metrics.rooms.add(-1);
  metrics.players.add(-listing_.connected_players);
  metrics.spectators.add(-listing_.spectators);
}

void Room::read_clients() {
  for (Member& member : members_) receive(member);
  remove_ended();
}

void Room::step() {
  advance();
  if (changed_) publish();
}

void Room::write_clients() {
  send_updates();
  close_if_unused();
}

std::shared_ptr<const ServedGame> Room::next_game() const {
  auto game = active().find(next_game_);
  return game ? game : active().default_game();
}

void Room::advance() {
  ++phase_ticks_;
  if (round_) round_->rest();
  if (phase_ == Phase::results) wait_for_rematch();
  if (phase_ == Phase::waiting && std::ranges::any_of(members_, &Member::playing))
    begin_countdown();
  if (phase_ == Phase::countdown) count_down();
  if (phase_ == Phase::playing) {
    play();
  } else if (phase_ != Phase::results && needs_posing_ && !members_.empty()) {
    pose();
  }
}

void Room::enter(Phase phase) {
  phase_ = phase;
  phase_ticks_ = 0;
  timer_ticks_.reset();
  changed_ = true;
}

void Room::begin_countdown() {
  enter(Phase::countdown);
  timer_ticks_ = active().ticks_in(settings().countdown_seconds) + 1;
  needs_posing_ = true;
}

void Room::count_down() {
  if (std::ranges::none_of(members_, &Member::seated)) return enter(Phase::waiting);
  set_timer(*timer_ticks_ - 1);
  if (*timer_ticks_ <= 0) begin_round();
}

void Room::set_timer(std::optional<int> ticks) {
  // The roster shows it in whole seconds.
  const bool whole_second = ticks && *ticks % active().settings.tick_rate == 0;
  if (whole_second || ticks.has_value() != timer_ticks_.has_value()) changed_ = true;
  timer_ticks_ = ticks;
}

void Room::pose() {
  std::ranges::fill(seats_, SeatInput{});
  for (const Member& member : members_) {
    if (member.seated()) seats_[member.seat] = SeatInput::joining();
  }
  round_ = std::make_unique<Round>(next_game(),
                                   RoundSetup{seed_, active().settings.tick_rate, listing_.seats});
  round_->pose(seats_);
  ++take_;
  needs_posing_ = false;
}

void Room::begin_round() {
  round_ = std::make_unique<Round>(next_game(),
                                   RoundSetup{seed_, active().settings.tick_rate, listing_.seats});
  round_->observe(context_.services);
  ++take_;
  for (Member& member : members_) {
    member.has_body = false;
    member.idle = member.seated();
  }
  enter(Phase::playing);
}

void Room::play() {
  std::ranges::fill(seats_, SeatInput{});
  bool anybody = false;
  for (Member& member : members_) {
    if (!member.seated()) continue;
    anybody = true;
    SeatInput& seat = seats_[member.seat];
    if (!std::exchange(member.has_body, true)) {
      round_->name_seat(member.seat, member.name);
      seat = SeatInput::joining();
      // The step is taken, so an input that waited for it would be a tick of lag for good.
      if (member.client) member.client->inputs.discard();
    } else if (member.client) {
      const PlayerState& player = round_->state().players[member.seat];
      seat = member.client->inputs.take(player.teleports, player.body.on_ground || player.out);
    } else {
      seat = SeatInput::playing({});
    }
  }
  round_->play(seats_);
  if (anybody && round_->state().outcome == Outcome::playing) return;

  round_->finish(context_.services);
  for (Member& member : members_) member.has_body = member.sits_out = false;
  enter(Phase::results);
  show_results_when_due();
}

// A result that a player is shown is either on the disk or comes with a warning.
void Room::show_results_when_due() {
  const bool overdue =
      results_notice_.packet.empty() && phase_ticks_ >= active().ticks_in(save_patience_seconds);
  if (!round_->take_answer() && !overdue) return;
  results_notice_ = {protocol::encode(round_->results()), results_notice_.revision + 1};
  if (round_->is_saved()) return;
  protocol::append(results_notice_.packet,
                   protocol::Announcement{"This result is not saved yet, and may be lost."});
}

void Room::wait_for_rematch() {
  show_results_when_due();
  if (results_notice_.packet.empty()) return;
  if (phase_ticks_ > active().ticks_in(settings().held_seat_seconds)) bench_idle_players();

  const auto players = std::ranges::count_if(members_, &Member::playing);
  const auto votes = std::ranges::count_if(
      members_, [](const Member& member) { return member.playing() && member.wants_rematch; });
  if (votes == 0 || context_.draining) return set_timer(std::nullopt);
  if (choosing_ticks_ > 0 && --choosing_ticks_ > 0) return set_timer(std::nullopt);
  set_timer(timer_ticks_ ? *timer_ticks_ - 1 : active().ticks_in(settings().rematch_seconds));
  if (votes < players && *timer_ticks_ > 0) return;

  bench_idle_players();
  for (Member& member : members_) member.wants_rematch = false;
  results_notice_.packet.clear();
  ++round_number_;
  seed_ = context_.services.random();
  begin_countdown();
}

void Room::send_updates() {
  if (!round_) return;
  const bool posed = phase_ == Phase::waiting || phase_ == Phase::countdown;
  const Scene scene{*round_,
                    round_number_,
                    take_,
                    posed,
                    room_notice_,
                    results_notice_,
                    settings().view_distance_blocks};
  protocol::Bytes& message = context_.scratch;
  for (Member& member : members_) {
    if (!member.client) continue;
    auto& [session, inputs, viewer] = *member.client;
    if (!session.dialect().knows(round_->game()->needed_extensions)) {
      session.end(reason::outdated);
      continue;
    }
    if (!member.has_body) inputs.discard();
    if (!session.can_send(active())) {
      viewer.miss_update();
      continue;
    }
    message.clear();
    viewer.append_update(message, scene, member.seat, inputs, context_.chunk_budget_bytes);
    session.append_posted(message);
    session.send(message, context_.traffic);
  }
}

void Room::close_if_unused() {
  playerless_ticks_ = listing_.players > 0 ? 0 : playerless_ticks_ + 1;
  unattended_ticks_ = listing_.connected_players > 0 ? 0 : unattended_ticks_ + 1;
  if (context_.draining) {
    const int patience_ticks = active().ticks_in(drain_patience_seconds);
    const bool running = phase_ == Phase::playing && unattended_ticks_ < patience_ticks;
    const bool saving =
        phase_ == Phase::results && round_->is_saving() && phase_ticks_ < patience_ticks;
    if (!running && !saving) close(reason::shutting_down);
    return;
  }
  const bool deserted = members_.empty() && round_ != nullptr;
  const bool expired =
      playerless_ticks_ > active().ticks_in(settings().first_player_seconds) ||
      (phase_ == Phase::results && phase_ticks_ > active().ticks_in(settings().results_seconds));
  if ((deserted || expired) && context_.directory.remove_if_unclaimed(code_)) close(reason::idle);
}

void Room::close(const Reason& reason) {
  if (std::exchange(closed_, true)) return;
  context_.directory.remove(code_);
  for (Member& member : members_) disconnect(member, reason.packet());
  log::debug("room {} closed: {}", code_, reason.code);
}

RoomView Room::view(bool with_state) const {
  RoomView view{room_state(), (round_ ? round_->game() : next_game())->game};
  if (round_ && with_state) view.state = round_->state();
  const bool played = phase_ == Phase::playing || phase_ == Phase::results;
  view.state.tick = played ? round_->state().tick : 0;
  return view;
}

void Room::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  hot.add_items(members_);
  hot.add_items(seats_);
  for (const Member& member : members_) {
    if (!member.client) continue;
    hot.add(*member.client);
    member.client->session.list_hot_memory(hot);
    member.client->inputs.list_hot_memory(hot);
  }
  if (round_) round_->list_hot_memory(hot);
}

}  // namespace tiptoe::rooms
