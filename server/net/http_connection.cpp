#include "server/net/http_connection.hpp"

#include <asio/post.hpp>
#include <asio/write.hpp>

#include "server/net/compression.hpp"
#include "server/net/stream.hpp"

namespace tiptoe::net {
namespace {

constexpr double linger_seconds = 1;
constexpr double slowest_download_bytes_per_second = 8 << 10;

}  // namespace

HttpConnection::HttpConnection(asio::ip::tcp::socket socket, std::string peer, Site& site,
                               const Router& router)
    : socket_(std::move(socket)),
      deadline_(socket_.get_executor()),
      peer_(std::move(peer)),
      site_(site),
      router_(router),
      socket_ticket_(site.gate.count_socket()) {}

void HttpConnection::start() {
  // Who is behind a proxy is known only from each request.
  const Caller caller = identify(peer_, "", site_.policy.trusted_proxies);
  if (caller.by_proxy || admit(caller)) await_request();
}

bool HttpConnection::admit(const Caller& caller) {
  address_ticket_.reset();
  address_ticket_ = site_.gate.admit(caller, site_.policy.connections_per_address);
  if (!address_ticket_)
    refuse(429, "too_many_connections", "Too many connections from your address.");
  return address_ticket_ != nullptr;
}

void HttpConnection::refuse(int status, std::string_view reason, std::string_view message) {
  site_.metrics.refusals.add(reason);
  keep_alive_ = false;
  respond(error_response(status, message, reason));
}

void HttpConnection::await_request() {
  const Policy& policy = site_.policy;
  parser_.emplace(policy.header_bytes, policy.body_bytes);
  head_only_ = false;
  asked_for_body_ = false;
  set_deadline(policy.handshake_seconds);
  parse();
}

void HttpConnection::read() {
  socket_.async_read_some(asio::buffer(buffer_),
                          [self = shared_from_this()](asio::error_code error, std::size_t size) {
                            if (!self->parser_) return;
                            if (error) return self->close();
                            self->unparsed_ = {self->buffer_.data(), size};
                            self->parse();
                          });
}

void HttpConnection::parse() {
  unparsed_.remove_prefix(parser_->feed(unparsed_));
  if (const auto problem = parser_->problem())
    return refuse(problem->status, problem->reason, problem->message);
  if (parser_->awaits_continue() && !asked_for_body_) return ask_for_body();
  if (!parser_->complete()) return read();
  keep_alive_ = parser_->keeps_alive();
  dispatch(std::move(parser_->request()));
}

void HttpConnection::ask_for_body() {
  static constexpr std::string_view interim = "HTTP/1.1 100 Continue\r\n\r\n";
  asked_for_body_ = true;
  asio::async_write(socket_, asio::buffer(interim),
                    [self = shared_from_this()](asio::error_code error, std::size_t /*size*/) {
                      if (!self->parser_) return;
                      return error ? self->close() : self->read();
                    });
}

void HttpConnection::dispatch(Request request) {
  parser_.reset();
  const Policy& policy = site_.policy;
  head_only_ = request.method == "HEAD";
  request.caller = identify(peer_, request.header("x-forwarded-for"), policy.trusted_proxies);
  if (request.caller.by_proxy && !admit(request.caller)) return;
  if (!site_.requests.take(request.caller, policy.requests_per_minute,
                           std::chrono::steady_clock::now())) {
    return refuse(429, "too_many_requests", "Too many requests from your address. Wait a minute.");
  }
  if (!policy.path_prefix.empty() && (request.path + "/").starts_with(policy.path_prefix + "/")) {
    request.path.erase(0, policy.path_prefix.size());
  }

  awaiting_reply_ = true;
  set_deadline(policy.silence_seconds);
  router_.dispatch(request, [weak = weak_from_this(), executor = socket_.get_executor(),
                             accepts_gzip = request.accepts_gzip()](Response response) {
    asio::post(executor, [weak, accepts_gzip, response = std::move(response)]() mutable {
      const auto self = weak.lock();
      if (!self || !std::exchange(self->awaiting_reply_, false)) return;
      compress_text(response, accepts_gzip);
      self->respond(std::move(response));
    });
  });
}

void HttpConnection::respond(Response response) {
  parser_.reset();
  if (response.take_over) return hand_over(response);
  head_ = response_head(response, keep_alive_);
  body_ = head_only_ ? std::string() : std::move(response.body);
  set_deadline(site_.policy.silence_seconds +
               static_cast<double>(body_.size()) / slowest_download_bytes_per_second);
  const std::array<asio::const_buffer, 2> parts{asio::buffer(head_), asio::buffer(body_)};
  asio::async_write(socket_, parts,
                    [self = shared_from_this()](asio::error_code error, std::size_t /*size*/) {
                      std::string().swap(self->body_);
                      if (error) return self->close();
                      if (self->keep_alive_) return self->await_request();
                      std::ignore = self->socket_.shutdown(asio::socket_base::shutdown_send, error);
                      self->set_deadline(linger_seconds);
                      self->linger();
                    });
}

void HttpConnection::hand_over(const Response& response) {
  asio::error_code error;
  const int descriptor = socket_.release(error);
  close();
  if (error) return;
  auto tickets = std::make_shared<std::array<Gate::Ticket, 2>>(
      std::array{std::move(socket_ticket_), std::move(address_ticket_)});
  response.take_over(
      std::make_unique<SocketStream>(descriptor, std::string(unparsed_), std::move(tickets)));
}

// Closing a socket with unread bytes resets it, and the caller may then lose the response.
void HttpConnection::linger() {
  socket_.async_read_some(asio::buffer(buffer_), [self = shared_from_this()](asio::error_code error,
                                                                             std::size_t /*size*/) {
    return error ? self->close() : self->linger();
  });
}

void HttpConnection::set_deadline(double seconds) {
  deadline_.expires_after(std::chrono::milliseconds(static_cast<std::int64_t>(seconds * 1000)));
  deadline_.async_wait([self = shared_from_this()](asio::error_code error) {
    if (error || self->deadline_.expiry() > std::chrono::steady_clock::now()) return;
    if (!self->parser_ || !self->parser_->started()) return self->close();
    std::ignore = self->socket_.cancel(error);
    self->refuse(408, "slow_request", "The request took too long to arrive.");
  });
}

void HttpConnection::close() {
  asio::error_code ignored;
  std::ignore = socket_.close(ignored);
  deadline_.cancel();
  parser_.reset();
  awaiting_reply_ = false;
}

}  // namespace tiptoe::net
