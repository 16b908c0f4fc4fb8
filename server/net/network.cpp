#include "server/net/network.hpp"

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <list>

#include "server/base/log.hpp"
#include "server/net/http_connection.hpp"

namespace tiptoe::net {
namespace {

using Tcp = asio::ip::tcp;

// Files that connections leave free: half for the database, recordings and config, and half for
// the connections that are being told that the server is full.
constexpr std::int64_t most_reserved_files = 64;
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

std::string listen_problem(const HostPort& address, const asio::error_code& error) {
  const std::string start = "cannot listen on " + address.text() + ": ";
  if (error != asio::error::address_in_use) return start + error.message();
  return start + "port " + std::to_string(address.port) +
         " is already in use. Stop what uses it, or choose another port.";
}

// The last two are a network that is not up yet.
bool may_pass(const asio::error_code& error) {
  return error == asio::error::address_in_use ||
         error == asio::error_code(EADDRNOTAVAIL, asio::system_category()) ||
         error == asio::error::host_not_found_try_again;
}

}  // namespace

class Network::Loop {
 public:
  struct Listener {
    Tcp::acceptor acceptor;
    const Router& router;
    asio::steady_timer pause{acceptor.get_executor()};
    bool failing = false;
  };

  Loop(Policy policy, monitoring::Metrics& metrics) : site{std::move(policy), metrics} {}

  void accept(Listener& listener) {
    listener.acceptor.async_accept([this, &listener](asio::error_code error, Tcp::socket socket) {
      if (!error) {
        listener.failing = false;
        accept(listener);
        return welcome(std::move(socket), listener.router);
      }
      // Most likely there is no file descriptor left, and trying again at once would spin.
      if (!std::exchange(listener.failing, true)) log::error("cannot accept: {}", error.message());
      site.metrics.refusals.add("accept_failed");
      listener.pause.expires_after(pause_after_failed_accept);
      listener.pause.async_wait([this, &listener](asio::error_code) { accept(listener); });
    });
  }

  void welcome(Tcp::socket socket, const Router& router) {
    asio::error_code error;
    const Tcp::endpoint peer = socket.remote_endpoint(error);
    if (error) return;
    std::ignore = socket.set_option(Tcp::no_delay(true), error);
    const std::int64_t reserved_files = std::min(most_reserved_files, file_limit / 2);
    const std::int64_t limit =
        std::min<std::int64_t>(site.policy.connections, file_limit - reserved_files);
    const std::int64_t open = site.metrics.connections.value();
    if (open >= limit + reserved_files / 2) return site.metrics.refusals.add("server_full");

    const auto connection = std::make_shared<HttpConnection>(
        std::move(socket), peer.address().to_string(), site, router);
    if (open < limit) return connection->start();
    connection->refuse(503, "server_full", "The server has too many connections.");
  }

  void repeat(asio::steady_timer& timer, std::chrono::milliseconds period,
              const std::function<void()>& task) {
    timer.expires_after(period);
    timer.async_wait([this, &timer, period, task](asio::error_code /*error*/) {
      repeat(timer, period, task);
      task();
    });
  }

  void catch_each(asio::signal_set& signal, const std::function<void()>& task) {
    signal.async_wait([this, &signal, task](asio::error_code /*error*/, int /*number*/) {
      catch_each(signal, task);
      task();
    });
  }

  Site site;
  std::int64_t file_limit = raise_file_limit();
  asio::io_context context{1};
  std::list<Listener> listeners;
  std::list<asio::steady_timer> timers;
  std::list<asio::signal_set> signals;
};

Network::Network(Policy policy, monitoring::Metrics& metrics)
    : loop_(std::make_unique<Loop>(std::move(policy), metrics)) {
  for (const char* reason : {"bad_request", "header_too_large", "body_too_large", "slow_request",
                             "too_many_connections", "too_many_requests", "accept_failed"}) {
    metrics.refusals.declare(reason);
  }
}

Network::~Network() = default;

void Network::set_policy(Policy policy) { loop_->site.policy = std::move(policy); }

Started<int> Network::listen(const HostPort& address, const Router& router) {
  try {
    const auto found =
        Tcp::resolver(loop_->context)
            .resolve(address.host, std::to_string(address.port), Tcp::resolver::passive);
    // A name such as localhost has both kinds of address, and more clients try IPv4.
    Tcp::endpoint endpoint = found.begin()->endpoint();
    for (const auto& each : found) {
      if (!endpoint.address().is_v4() && each.endpoint().address().is_v4())
        endpoint = each.endpoint();
    }
    loop_->listeners.push_back({Tcp::acceptor(loop_->context, endpoint), router});
  } catch (const asio::system_error& error) {
    return tl::unexpected(
        StartError({listen_problem(address, error.code())}, may_pass(error.code())));
  }
  loop_->accept(loop_->listeners.back());
  return loop_->listeners.back().acceptor.local_endpoint().port();
}

void Network::every(std::chrono::milliseconds period, const std::function<void()>& task) {
  loop_->repeat(loop_->timers.emplace_back(loop_->context), period, task);
}

void Network::on_signal(int signal, const std::function<void()>& task) {
  loop_->catch_each(loop_->signals.emplace_back(loop_->context, signal), task);
}

void Network::post(std::function<void()> task) { asio::post(loop_->context, std::move(task)); }

void Network::run() {
  while (!loop_->context.stopped()) {
    try {
      loop_->context.run();
    } catch (const std::exception& error) {
      log::error("the network thread dropped a task that failed: {}", error.what());
    }
  }
}

void Network::stop() { loop_->context.stop(); }

}  // namespace tiptoe::net
