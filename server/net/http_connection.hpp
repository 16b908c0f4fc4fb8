#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include "server/net/allowance.hpp"
#include "server/net/gate.hpp"
#include "server/net/http_text.hpp"

// Private to this folder: it includes Asio.
namespace tiptoe::net {

/// What all connections share.
struct Site {
  Policy policy;
  monitoring::Metrics& metrics;
  Gate gate{metrics.connections};
  Allowance requests{};
};

/// One HTTP connection. Its pending operations keep it alive, and its deadline is always one.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(asio::ip::tcp::socket socket, std::string peer, Site& site, const Router& router);

  void start();
  void refuse(int status, std::string_view reason, std::string_view message);

 private:
  bool admit(const Caller& caller);
  void await_request();
  void read();
  void parse();
  void ask_for_body();
  void dispatch(Request request);
  void respond(Response response);
  void hand_over(const Response& response);
  void linger();
  void set_deadline(double seconds);
  void close();

  asio::ip::tcp::socket socket_;
  asio::steady_timer deadline_;
  std::string peer_;
  Site& site_;
  const Router& router_;
  Gate::Ticket socket_ticket_;
  Gate::Ticket address_ticket_;

  std::optional<RequestParser> parser_;  ///< While a request is being read.
  std::array<char, 4096> buffer_{};
  std::string_view unparsed_;
  std::string head_;
  std::string body_;
  bool awaiting_reply_ = false;
  bool keep_alive_ = false;
  bool head_only_ = false;
  bool asked_for_body_ = false;
};

}  // namespace tiptoe::net
