#include "server/live/serve/server.hpp"

#include <csignal>
#include <list>

#include "minigames/settings/binder.hpp"
#include "server/base/log.hpp"
#include "server/live/access/embedding.hpp"
#include "server/live/admin/admin.hpp"
#include "server/live/admin/recent_rounds.hpp"
#include "server/live/archive/routes.hpp"
#include "server/live/cluster/node.hpp"
#include "server/live/cluster/overview.hpp"
#include "server/live/events/routes.hpp"
#include "server/live/serve/calendar.hpp"
#include "server/live/serve/game_routes.hpp"
#include "server/live/serve/loader.hpp"
#include "server/live/serve/lobby_control.hpp"
#include "server/live/serve/look_routes.hpp"
#include "server/live/serve/placement_routes.hpp"
#include "server/live/serve/shard_thread.hpp"
#include "server/live/serve/site_routes.hpp"
#include "server/live/storage/store.hpp"
#include "server/live/webhooks/sender.hpp"
#include "server/net/network.hpp"

namespace tiptoe::serve {
namespace {

using namespace std::chrono_literals;

std::uint64_t replay_budget_bytes(const config::ServerSettings& settings) {
  return static_cast<std::uint64_t>(settings.replays_disk_budget_mb) << 20;
}

void configure_log(const config::ServerSettings& settings) {
  // Hiding a short word wherever it stands would give it away.
  constexpr std::size_t least_hidden_bytes = 8;
  for (const std::string& secret : {settings.admin_token, settings.passphrase,
                                    settings.webhooks.url, settings.webhooks.secret}) {
    if (secret.size() >= least_hidden_bytes) log::hide(secret);
  }
  log::configure(settings.log_format_name(), settings.log_level_name());
}

storage::Store::Done<storage::Placing> give_rank(rooms::OnSaved saved) {
  return [saved = std::move(saved)](const Result<storage::Placing>& placing) {
    saved(placing ? std::optional(placing->rank) : std::nullopt);
  };
}

/// Settles the `node` setting, which the cluster chooses where the operator has not.
Started<cluster::Membership> join_cluster(ServerOptions& options) {
  SettingTable table = table_of<config::ServerSettings>();
  find_setting(table, "node")->value = std::string();
  const auto loaded = config::load_server_settings(table, options.config_folder, options.flags);
  if (!loaded) return tl::unexpected(loaded.error());
  const auto settings = settings_from<config::ServerSettings>(*loaded);
  configure_log(settings);
  auto membership = cluster::join(*options.redis_url, settings.node, settings.data);
  if (membership) options.flags.push_back({"--node", "node", membership->lease->id()});
  return membership;
}

}  // namespace

// Each member may use those above it, so they are destroyed from the bottom up.
class Server::Parts {
 public:
  Parts(ServerOptions options, Loader& loader, Configuration::Loaded loaded)
      : options_(std::move(options)),
        loader_(loader),
        notes_(std::move(loaded.notes)),
        network_(std::move(loaded.policy), metrics_),
        lobby_(services(), loaded.active) {
    calendar_.set_config(std::move(loaded.active));
    configure_site(std::move(loaded.site_files));
  }

  Started<void> open(std::optional<cluster::Membership> membership);
  void run();
  void drain();

  net::Network& network() { return network_; }
  int port() const { return port_; }
  const config::ServerSettings& settings() const { return lobby_.active().settings; }

 private:
  rooms::Services services();
  Started<void> listen();
  Started<void> open_data();
  Started<void> become_node(cluster::Membership membership);
  void configure_site(config::SiteFiles files);
  void mount();
  void declare_series();
  void look_around();
  void take_load(Result<Configuration::Loaded> result);
  void end_rounds();

  ServerOptions options_;
  Loader& loader_;
  std::vector<std::string> notes_;
  monitoring::Metrics metrics_;
  net::Router main_routes_;
  net::Router private_routes_;
  net::Network network_;
  std::unique_ptr<storage::Store> store_;
  std::optional<replay::Archive> archive_;
  std::optional<webhooks::Sender> webhooks_;
  std::optional<events::Ledger> ledger_;
  rooms::Lobby lobby_;
  Calendar calendar_{{.clock = options_.clock,
                      .post = std::bind_front(&net::Network::post, &network_),
                      .put_in_force = std::bind_front(&rooms::Lobby::set_active_config, &lobby_)}};
  LobbyControl control_{lobby_, network_, loader_};
  access::Entrance entrance_{metrics_};
  LookRoutes look_routes_{entrance_};
  std::optional<admin::Admin> admin_;
  std::optional<events::Routes> events_;
  cluster::Alone alone_;
  std::optional<GameRoutes> game_routes_;
  std::optional<PlacementRoutes> placement_routes_;
  std::optional<cluster::Node> node_;  // Its threads call back into the routes, so it ends first.
  std::optional<std::chrono::steady_clock::time_point> drain_deadline_;
  bool recording_ = settings().replays_enabled;
  int port_ = 0;
  int private_port_ = 0;
};

rooms::Services Server::Parts::services() {
  return {.metrics = metrics_,
          .observe_round =
              [this](const auto& game, const RoundSetup& setup) {
                return recording_ ? archive_->record(game, setup) : nullptr;
              },
          .save_result =
              [this](storage::RoundResult result, rooms::OnSaved saved) {
                store_->record(std::move(result), give_rank(std::move(saved)));
              },
          .rename_result =
              [this](storage::RoundResult result, rooms::OnSaved saved) {
                store_->rename(std::move(result), give_rank(std::move(saved)));
              },
          .round_ended =
              [this](const rooms::RoundReport& report) {
                admin::note_round(store_->notes(), report);
                ledger_->add_round(report);
                webhooks_->tell(report);
              },
          .draw_today = [this] { network_.post([this] { calendar_.draw_today(); }); }};
}

Started<void> Server::Parts::open(std::optional<cluster::Membership> membership) {
  configure_log(settings());
  if (auto listening = listen(); !listening) return listening;
  if (auto opened = open_data(); !opened) return opened;
  if (membership) {
    if (auto joined = become_node(std::move(*membership)); !joined) return joined;
  }
  mount();
  declare_series();
  loader_.connect({.post = std::bind_front(&net::Network::post, &network_),
                   .take = std::bind_front(&Parts::take_load, this)});
  admin_->keep_up();
  network_.every(250ms, [this] { look_around(); });
  network_.every(250ms, [this] { events_->keep_up(); });
  network_.every(1s, [this] { admin_->sample(); });
  if (options_.handles_signals) {
    network_.on_signal(SIGPIPE, [] {});
    network_.on_signal(SIGXFSZ, [] {});  // A limit on file size is then an error, like a full disk.
    network_.on_signal(SIGHUP, [this] { loader_.reload(); });
    for (const int signal : {SIGTERM, SIGINT}) network_.on_signal(signal, [this] { drain(); });
  }
  return {};
}

Started<void> Server::Parts::listen() {
  const Started<int> port = network_.listen({settings().host, settings().port}, main_routes_);
  if (!port) return tl::unexpected(port.error());
  port_ = *port;
  if (settings().admin_listen.empty()) return {};
  const auto address = net::HostPort::parse(settings().admin_listen);
  if (!address) return fail("admin.listen: expected HOST:PORT, such as 127.0.0.1:9090");
  return network_.listen(*address, private_routes_).map([&](int bound) { private_port_ = bound; });
}

Started<void> Server::Parts::open_data() {
  const std::filesystem::path folder = settings().data;
  auto store = storage::Store::open(folder, metrics_);
  if (!store) return tl::unexpected(store.error());
  store_ = std::move(*store);
  store_->set_commit_gap(500ms);  // Rooms wait 2 s for a rank.
  ledger_.emplace(store_->notes());
  webhooks_.emplace(store_->notes(), metrics_);
  webhooks_->configure(settings().webhooks);
  archive_.emplace(
      replay::ArchiveOptions{
          .folder = folder / "replays",
          .node_id = settings().node,
          .budget_bytes = replay_budget_bytes(settings()),
          .is_ranked = [this](const std::string& id) { return store_->keeps_replay(id); },
          .on_not_saved = [this](const std::string& id) { store_->forget_replay(id); },
          .erasures = [this] { return store_->notes().erasures(); }},
      metrics_);
  return {};
}

Started<void> Server::Parts::become_node(cluster::Membership membership) {
  node_.emplace(std::move(membership), lobby_, *store_, metrics_);
  if (const auto claimed = node_->claim_database(); !claimed)
    return tl::unexpected(claimed.error());
  cluster::remember_id(settings().data, node_->id());
  node_->beat();
  network_.every(cluster::heartbeat_interval, [this] { node_->beat(); });
  return {};
}

void Server::Parts::configure_site(config::SiteFiles files) {
  look_routes_.configure(settings(), std::move(files));
  if (entrance_.configure(settings()))
    lobby_.with_every_room([](rooms::Room& room) { room.close(access::passphrase_needed); });
}

void Server::Parts::mount() {
  cluster::Placement& placement = node_ ? static_cast<cluster::Placement&>(*node_) : alone_;
  game_routes_.emplace(lobby_, placement, metrics_);
  placement_routes_.emplace(lobby_, placement);
  events_.emplace(lobby_, *ledger_, metrics_, std::bind_front(&net::Network::post, &network_));
  for (net::Router* router : {&main_routes_, &private_routes_}) {
    router->add_porter([this](const auto& request, const auto& reply, const auto& answer) {
      access::allow_embedding(settings().site.embed_origins, request, reply, answer);
    });
    entrance_.mount(*router);
    router->add_porter(std::bind_front(&Calendar::admit, &calendar_));
    look_routes_.mount(*router);
    mount_site(*router, options_.web_files, lobby_,
               std::bind_front(&GameRoutes::link_preview, &*game_routes_));
    game_routes_->mount(*router);
    placement_routes_->mount(*router);
    events_->mount(*router);
    admin::mount_leaderboards(*router, control_, *store_);
    replay::mount(*router, *archive_,
                  [&placement](std::string_view id) { return placement.is_elsewhere(id); });
  }
  net::Router& for_operators = private_port_ != 0 ? private_routes_ : main_routes_;
  mount_operator_pages(for_operators, options_.web_files, metrics_);
  admin_.emplace(control_, *store_, *archive_, metrics_, node_ ? node_->id() : "");
  game_routes_->set_ban_check(std::bind_front(&admin::Admin::is_banned, &*admin_));
  admin_->mount(for_operators);
  entrance_.mount_for_operators(admin_->routes());
  events_->mount_for_operators(admin_->routes());
  cluster::mount_overview(admin_->routes(), node_ ? &*node_ : nullptr);
}

// A monitor sees no increase in a series that is born at 1.
void Server::Parts::declare_series() {
  for (const char* result : {"ok", "failed"}) metrics_.reloads.declare(result);
  for (const auto& served : lobby_.active().games) {
    for (const char* outcome : {"won", "lost"})
      metrics_.rounds.declare(served->game->name, outcome);
  }
}

void Server::Parts::run() {
  log::info("serving {} games on port {}", lobby_.active().games.size(), port_);
  if (private_port_ != 0) log::info("the admin page and /metrics are on port {}", private_port_);
  for (const std::string& note : notes_) log::warning("{}", note);
  std::list<ShardThread> threads;
  for (rooms::Shard& shard : lobby_.shards())
    threads.emplace_back(shard, settings().tick_rate, metrics_);
  loader_.start();
  network_.run();
  loader_.stop();
  log::info("stopped");
}

void Server::Parts::look_around() {
  calendar_.look_at_clock();
  loader_.look();
  admin_->keep_up();
}

void Server::Parts::take_load(Result<Configuration::Loaded> result) {
  const Result<void> outcome = std::move(result).map([&](Configuration::Loaded loaded) {
    network_.set_policy(std::move(loaded.policy));
    calendar_.set_config(std::move(loaded.active));
    configure_site(std::move(loaded.site_files));
    webhooks_->configure(settings().webhooks);
    archive_->set_budget(replay_budget_bytes(settings()));
    configure_log(settings());
    declare_series();
    log::info("reloaded the config: new rounds use it");
    for (const std::string& note : loaded.notes) log::warning("{}", note);
  });
  if (!outcome) log::error("kept the last good config: {}", outcome.error().message);
  metrics_.reloads.add(outcome ? "ok" : "failed");
  admin_->note_reload(outcome);
}

void Server::Parts::drain() {
  if (lobby_.draining()) return end_rounds();
  const double seconds = settings().drain_seconds;
  log::info("stopping: running rounds have {} s to finish. A second signal ends them now", seconds);
  lobby_.drain();
  drain_deadline_ = std::chrono::steady_clock::now() +
                    std::chrono::milliseconds(static_cast<std::int64_t>(seconds * 1000));
  network_.every(20ms, [this] {
    if (lobby_.drained()) network_.stop();
    if (drain_deadline_ && std::chrono::steady_clock::now() >= *drain_deadline_) end_rounds();
  });
}

void Server::Parts::end_rounds() {
  drain_deadline_.reset();
  lobby_.with_every_room([](rooms::Room& room) { room.close(rooms::reason::shutting_down); });
}

Started<std::unique_ptr<Server>> Server::open(ServerOptions options) {
  std::optional<cluster::Membership> membership;
  if (options.redis_url) {
    auto joined = join_cluster(options);
    if (!joined) return tl::unexpected(joined.error());
    membership = std::move(*joined);
  }
  Configuration configuration(options.config_folder, options.flags);
  Result<Configuration::Loaded> loaded = configuration.load();
  if (!loaded) return tl::unexpected(loaded.error());
  auto loader = std::make_unique<Loader>(std::move(configuration));
  auto parts = std::make_unique<Parts>(std::move(options), *loader, std::move(*loaded));
  if (const auto opened = parts->open(std::move(membership)); !opened)
    return tl::unexpected(opened.error());
  return std::unique_ptr<Server>(new Server(std::move(loader), std::move(parts)));
}

Server::Server(std::unique_ptr<Loader> loader, std::unique_ptr<Parts> parts)
    : loader_(std::move(loader)), parts_(std::move(parts)) {}
Server::~Server() = default;

int Server::port() const { return parts_->port(); }

std::string Server::url() const {
  const config::ServerSettings& settings = parts_->settings();
  const bool everywhere = settings.host == "0.0.0.0" || settings.host == "::";
  const net::HostPort address{everywhere ? "127.0.0.1" : settings.host, port()};
  return "http://" + address.text() + settings.path_prefix +
         (settings.path_prefix.ends_with('/') ? "" : "/");
}

void Server::run() { parts_->run(); }

bool Server::close() {
  parts_.reset();
  return !loader_->is_working();
}

void Server::drain() {
  parts_->network().post([this] { parts_->drain(); });
}

void Server::reload() {
  parts_->network().post([this] { loader_->reload(); });
}

}  // namespace tiptoe::serve
