#include "server/tools/load/swarm.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "server/net/gate.hpp"
#include "server/tools/load/bot.hpp"

namespace tiptoe::load {
namespace {

using namespace std::chrono_literals;

constexpr int bots_per_room = 4;
// Real players' clocks do not agree, so the bots take turns through the tick.
constexpr std::size_t turns_per_tick = 10;
constexpr Clock::duration longest_warm_up = 120s;

double seconds_in(Clock::duration duration) {
  return std::chrono::duration<double>(duration).count();
}

class Swarm {
 public:
  explicit Swarm(const LoadPlan& plan) : plan_(plan), report_{.players = plan.players} {}
  ~Swarm() { close(epoll_); }
  Swarm(const Swarm&) = delete;
  Swarm& operator=(const Swarm&) = delete;

  Result<LoadReport> run() {
    const Clock::time_point start = Clock::now();
    for (int left = plan_.players; left > 0; left -= bots_per_room) {
      const Result<void> filled = Clock::now() < start + longest_warm_up
                                      ? fill_room(std::min(left, bots_per_room))
                                      : fail("joining took too long");
      if (!filled && bots_.empty()) return tl::unexpected(filled.error());
      if (!filled) ++report_.problems[filled.error().message];
      play_until(Clock::now());
    }
    while (!all_under_way() && Clock::now() < start + longest_warm_up)
      play_until(Clock::now() + 50ms);
    report_.join_seconds = seconds_in(Clock::now() - start);
    measure();
    for (Bot& bot : bots_) see_off(bot.client());
    return report_;
  }

 private:
  Result<void> fill_room(int seats) {
    const nlohmann::json request{{"game", plan_.game}};
    const Result<Fetched> reply = fetch(plan_.server, "POST", "/api/rooms", request.dump());
    if (!reply) return tl::unexpected(reply.error());
    const auto body = nlohmann::json::parse(reply->body, nullptr, false);
    if (!body.is_object())
      return fail(fmt::format("POST /api/rooms gave status {} and no JSON", reply->status));
    if (reply->status != 201) return fail(body.value("error", "the server made no room"));

    for (int seat = 0; seat < seats; ++seat) {
      Result<OpenSocket> socket = open_game_socket(
          plan_.server, fmt::format("room={}&name=Bot+{}&version={}&knows={}",
                                    body.value("code", ""), bots_.size() + 1, protocol::version,
                                    fmt::join(protocol::server_extension_names, ",")));
      if (!socket) return tl::unexpected(socket.error());
      epoll_event interest{.events = EPOLLIN, .data = {.u64 = bots_.size()}};
      epoll_ctl(epoll_, EPOLL_CTL_ADD, socket->descriptor, &interest);
      descriptors_.push_back(socket->descriptor);
      bots_.emplace_back(std::move(socket->stream), bots_.size(), habits_of(bots_.size()));
    }
    return {};
  }

  Habits habits_of(std::size_t index) const {
    const auto still_among = [&](std::size_t bots) { return bots * plan_.still_percent / 100; };
    return {still_among(index + 1) > still_among(index), plan_.stay};
  }

  bool all_under_way() {
    return std::ranges::all_of(bots_, [&](Bot& bot) {
      const protocol::Mirror& view = bot.client().view();
      return bot.client().ended() || (plan_.stay ? view.results.has_value() : view.tick.tick > 0);
    });
  }

  Clock::duration turn_length() {
    const auto& game = bots_.front().client().view().game;
    return Clock::duration(1s) / (turns_per_tick * std::max(game ? game->tick_rate : 20U, 1U));
  }

  void play_until(Clock::time_point end) {
    do {
      // After a stall of this process, a flood of inputs would measure nothing useful.
      next_turn_ = std::max(next_turn_, Clock::now() - 250ms);
      while (next_turn_ <= Clock::now()) {
        for (std::size_t at = turn_; at < bots_.size(); at += turns_per_tick) bots_[at].act(tally_);
        turn_ = (turn_ + 1) % turns_per_tick;
        next_turn_ += turn_length();
        if (turn_ == 0) break;
      }
      receive_for(std::min(next_turn_, end) - Clock::now());
    } while (Clock::now() < end);
  }

  void receive_for(Clock::duration wait) {
    const auto wait_ms =
        std::chrono::ceil<std::chrono::milliseconds>(std::max(wait, Clock::duration{}));
    ready_.resize(bots_.size());
    const int count = epoll_wait(epoll_, ready_.data(), static_cast<int>(ready_.size()),
                                 static_cast<int>(wait_ms.count()));
    for (int at = 0; at < count; ++at) {
      const std::size_t index = ready_[at].data.u64;
      bots_[index].receive(tally_);
      if (bots_[index].client().ended())
        epoll_ctl(epoll_, EPOLL_CTL_DEL, descriptors_[index], nullptr);
    }
  }

  void measure() {
    struct Before {
      Traffic traffic;
      std::size_t updates;
    };
    std::vector<Before> before;
    before.reserve(bots_.size());
    for (Bot& bot : bots_) before.push_back({bot.client().traffic(), bot.client().view().updates});
    tally_ = {};
    const Clock::time_point start = Clock::now();
    for (int second = 1; second <= plan_.seconds; ++second) {
      play_until(start + std::chrono::seconds(second));
      if (plan_.progress) plan_.progress(static_cast<double>(second) / plan_.seconds);
    }
    report_.seconds = seconds_in(Clock::now() - start);

    Traffic traffic;
    std::size_t fewest_updates = tally_.updates;
    for (std::size_t at = 0; at < bots_.size(); ++at) {
      GameClient& client = bots_[at].client();
      if (!client.view().welcome) continue;
      ++report_.joined;
      traffic.received_bytes += client.traffic().received_bytes - before[at].traffic.received_bytes;
      traffic.sent_bytes += client.traffic().sent_bytes - before[at].traffic.sent_bytes;
      fewest_updates = std::min(fewest_updates, client.view().updates - before[at].updates);
    }
    summarise(traffic, fewest_updates);
  }

  void summarise(Traffic traffic, std::size_t fewest_updates) {
    const auto rate = [&](std::uint64_t total) {
      return static_cast<double>(total) / std::max(report_.joined, 1) / report_.seconds;
    };
    report_.updates_per_player_per_s = rate(tally_.updates);
    report_.slowest_player_updates_per_s = static_cast<double>(fewest_updates) / report_.seconds;
    report_.inputs_per_player_per_s = rate(tally_.inputs);
    report_.bytes_down_per_player_per_s = rate(traffic.received_bytes);
    report_.bytes_up_per_player_per_s = rate(traffic.sent_bytes);
    report_.delay_p50_ms = tally_.delay_ms(0.5);
    report_.delay_p99_ms = tally_.delay_ms(0.99);
    report_.delay_max_ms = tally_.delay_ms(1);
    const auto updates = static_cast<double>(std::max<std::uint64_t>(tally_.updates, 1));
    report_.moving_share = static_cast<double>(tally_.updates_moving) / updates;
    report_.seen_share = static_cast<double>(tally_.updates_seen) / updates;
    report_.catches = tally_.catches;
    report_.rounds = tally_.rounds;
  }

  void see_off(GameClient& client) {
    if (!client.ended()) return client.send(protocol::Leave{});
    if (client.view().welcome) ++report_.dropped;
    const auto& why = client.view().disconnect;
    ++report_.problems[why                        ? why->message
                       : client.problem().empty() ? "the connection was lost"
                                                  : client.problem()];
  }

  const LoadPlan& plan_;
  LoadReport report_;
  Tally tally_;
  int epoll_ = epoll_create1(EPOLL_CLOEXEC);
  std::deque<Bot> bots_;
  std::vector<int> descriptors_;
  std::vector<epoll_event> ready_;
  Clock::time_point next_turn_ = Clock::now();
  std::size_t turn_ = 0;
};

}  // namespace

Result<LoadReport> run_load(const LoadPlan& plan) {
  net::raise_file_limit();
  return Swarm(plan).run();
}

}  // namespace tiptoe::load
