// echoes URL PLAYERS SECONDS: the other end of the plain loop. Each socket sends back whatever it
// gets, at once, and the report has the keys of `tiptoe load --json` that mean something here.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

// As long as the countdown that real bots sit through before they measure.
constexpr std::chrono::seconds countdown(2);

struct Tally {
  double messages = 0;
  double bytes = 0;
  int dropped = 0;
};

bool join(int epoll, std::uint16_t port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  constexpr std::string_view request = "GET /ws HTTP/1.1\r\n\r\n";
  epoll_event interest{.events = EPOLLIN, .data = {.fd = descriptor}};
  return connect(descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 &&
         setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
         send(descriptor, request.data(), request.size(), MSG_NOSIGNAL) > 0 &&
         epoll_ctl(epoll, EPOLL_CTL_ADD, descriptor, &interest) == 0;
}

Tally echo_for(int epoll, int players, Clock::duration length) {
  Tally tally;
  std::vector<epoll_event> ready(players);
  std::array<char, 4096> bytes{};
  for (const Clock::time_point end = Clock::now() + length; Clock::now() < end;) {
    const int count = epoll_wait(epoll, ready.data(), players, 50);
    for (int at = 0; at < count; ++at) {
      const int descriptor = ready[at].data.fd;
      const ssize_t size = recv(descriptor, bytes.data(), bytes.size(), 0);
      if (size > 0 && send(descriptor, bytes.data(), size, MSG_NOSIGNAL) == size) {
        ++tally.messages;
        tally.bytes += static_cast<double>(size);
      } else {
        ++tally.dropped;
        epoll_ctl(epoll, EPOLL_CTL_DEL, descriptor, nullptr);
      }
    }
  }
  return tally;
}

}  // namespace

int main(int count, char** arguments) {
  std::uint16_t port = 0;
  const int players = count == 4 ? std::atoi(arguments[2]) : 0;
  const int seconds = count == 4 ? std::atoi(arguments[3]) : 0;
  if (players < 1 || seconds < 1 || std::sscanf(arguments[1], "http://127.0.0.1:%hu", &port) != 1) {
    std::fputs("usage: echoes http://127.0.0.1:PORT/ PLAYERS SECONDS\n", stderr);
    return 2;
  }
  const int epoll = epoll_create1(0);
  for (int player = 0; player < players; ++player) {
    if (join(epoll, port)) continue;
    std::perror("cannot connect");
    return 1;
  }
  const int dropped_early = echo_for(epoll, players, countdown).dropped;
  const Tally tally = echo_for(epoll, players, std::chrono::seconds(seconds));
  std::printf(
      "{\"joined\":%d,\"dropped\":%d,\"updates_per_player_per_s\":%.1f,"
      "\"bytes_down_per_player_per_s\":%.1f}\n",
      players, dropped_early + tally.dropped, tally.messages / players / seconds,
      tally.bytes / players / seconds);
}
