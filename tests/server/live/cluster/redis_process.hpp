#pragma once

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "server/live/cluster/redis.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::cluster {

inline void wait_for(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("gave up waiting");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

/// A real redis-server on a free loopback port. It keeps only what a SAVE command writes.
class RedisProcess {
 public:
  RedisProcess() { start(); }
  ~RedisProcess() { stop(); }
  RedisProcess(const RedisProcess&) = delete;
  RedisProcess& operator=(const RedisProcess&) = delete;

  void restart() {
    stop();
    start();
  }
  Words ask(const Words& words) const { return Redis(url).command(words).value(); }

  const RedisUrl url{"127.0.0.1", free_port()};

 private:
  static int free_port() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(probe, reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(probe, reinterpret_cast<sockaddr*>(&address), &size);
    close(probe);
    return ntohs(address.sin_port);
  }

  void start() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    Words words{"redis-server",           "--bind",    url.host, "--port",
                std::to_string(url.port), "--save",    "",       "--dir",
                folder_.path().string(),  "--logfile", "log"};
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    if (posix_spawnp(&id_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0) {
      throw std::runtime_error("these tests need redis-server on PATH");
    }
    wait_for([&] { return Redis(url).command({"DBSIZE"}).has_value(); });
  }

  void stop() const {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  test::TempFolder folder_;
  pid_t id_ = 0;
};

}  // namespace tiptoe::cluster
