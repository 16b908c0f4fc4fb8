// bare_sockets TAPE: the least that a server can do for `tiptoe load`. One timer, and for each
// socket one recv and one send a tick. It parses nothing and plays nothing: every bot is sent the
// frames that a real server once sent to a real bot, one a tick.
//
// The tape is a row of frames, each after its size as four little-endian bytes.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;
using Tape = std::vector<std::string>;

constexpr std::chrono::milliseconds tick_length(50);

struct Peer {
  int descriptor = -1;
  std::size_t next_frame = 0;
};

Tape read_tape(const char* path) {
  std::ifstream file(path, std::ios::binary);
  Tape tape;
  for (std::uint32_t size = 0; file.read(reinterpret_cast<char*>(&size), sizeof size);) {
    file.read(tape.emplace_back(size, '\0').data(), size);
  }
  return tape;
}

int listen_on_loopback() {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* any = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (listener < 0 || bind(listener, any, size) != 0 || listen(listener, SOMAXCONN) != 0) return -1;
  getsockname(listener, any, &size);
  std::printf("Bare sockets are serving at http://127.0.0.1:%d/\n", ntohs(address.sin_port));
  std::fflush(stdout);
  return listener;
}

bool send_whole(int descriptor, std::string_view bytes) {
  return send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

// A bot asks for a room or for an upgrade, in one write, and checks little of the answer.
void admit(int listener, std::vector<Peer>& peers) {
  const int descriptor = accept(listener, nullptr, nullptr);
  if (descriptor < 0) return;
  std::array<char, 1024> request{};
  if (recv(descriptor, request.data(), request.size(), 0) > 0 && request[0] == 'G') {
    const int on = 1;
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    send_whole(descriptor, "HTTP/1.1 101 Switching Protocols\r\n\r\n");
    peers.push_back({descriptor});
  } else {
    send_whole(descriptor, "HTTP/1.1 201 Created\r\n\r\n{}");
    close(descriptor);
  }
}

void tick(const Tape& tape, std::vector<Peer>& peers) {
  std::array<char, 4096> inputs{};
  for (Peer& peer : peers) {
    const bool goes_on = recv(peer.descriptor, inputs.data(), inputs.size(), MSG_DONTWAIT) != 0 &&
                         peer.next_frame < tape.size() &&
                         send_whole(peer.descriptor, tape[peer.next_frame++]);
    if (goes_on) continue;
    close(peer.descriptor);
    peer.descriptor = -1;
  }
  std::erase_if(peers, [](const Peer& peer) { return peer.descriptor < 0; });
}

}  // namespace

int main(int count, char** arguments) {
  const Tape tape = count == 2 ? read_tape(arguments[1]) : Tape{};
  if (tape.empty()) {
    std::fputs("usage: bare_sockets TAPE\n", stderr);
    return 2;
  }
  pollfd listener{.fd = listen_on_loopback(), .events = POLLIN};
  if (listener.fd < 0) {
    std::perror("cannot listen");
    return 1;
  }
  std::vector<Peer> peers;
  for (Clock::time_point due = Clock::now();;) {
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now());
    if (wait.count() <= 0) {
      tick(tape, peers);
      due += tick_length;
    } else if (poll(&listener, 1, static_cast<int>(wait.count())) > 0) {
      admit(listener.fd, peers);
    }
  }
}
