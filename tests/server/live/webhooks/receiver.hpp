#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace tiptoe::test {

/// A webhook's other end, on a free loopback port.
class Receiver {
 public:
  static constexpr const char* hang = "";

  struct Post {
    std::string head;
    std::string body;
    std::chrono::steady_clock::time_point came;
  };

  /// Each is a status and any headers, such as "429 Slow\r\nRetry-After: 1". The last one repeats.
  explicit Receiver(std::vector<std::string> answers) : answers_(std::move(answers)) {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (::bind(listener_, general, size) != 0 || ::listen(listener_, 8) != 0 ||
        ::getsockname(listener_, general, &size) != 0) {
      throw std::runtime_error("cannot listen on loopback");
    }
    url = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) + "/hooks/s3cret";
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
  }
  ~Receiver() {
    thread_ = {};
    for (const int socket : held_) ::close(socket);
    ::close(listener_);
  }
  Receiver(const Receiver&) = delete;
  Receiver& operator=(const Receiver&) = delete;

  std::vector<Post> posts() const {
    const std::scoped_lock lock(mutex_);
    return posts_;
  }

  std::string url;

 private:
  void serve(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      pollfd waiting{listener_, POLLIN, 0};
      if (::poll(&waiting, 1, 10) == 1) answer(::accept(listener_, nullptr, nullptr));
    }
  }

  void answer(int socket) {
    held_.push_back(socket);
    std::string text;
    std::array<char, 4096> buffer{};
    while (!text.ends_with('}')) {
      const ssize_t size = ::read(socket, buffer.data(), buffer.size());
      if (size <= 0) return;
      text.append(buffer.data(), size);
    }
    const std::scoped_lock lock(mutex_);
    const std::string& status = answers_[std::min(posts_.size(), answers_.size() - 1)];
    const std::size_t body = text.find("\r\n\r\n") + 4;
    posts_.push_back({text.substr(0, body), text.substr(body), std::chrono::steady_clock::now()});
    if (status.empty()) return;
    const std::string reply =
        "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
    ::send(socket, reply.data(), reply.size(), MSG_NOSIGNAL);
  }

  std::vector<std::string> answers_;
  int listener_ = ::socket(AF_INET, SOCK_STREAM, 0);
  std::vector<int> held_;
  mutable std::mutex mutex_;
  std::vector<Post> posts_;
  std::jthread thread_;
};

}  // namespace tiptoe::test
