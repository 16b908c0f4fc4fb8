#include "server/tools/editor/chore.hpp"

namespace tiptoe::editor {
namespace {

struct Overtaken : std::exception {};

net::Response outcome_of(const Chore::Work& work, const std::stop_token& stop) {
  const auto pause = [&] {
    if (stop.stop_requested()) throw Overtaken();
  };
  try {
    pause();
    return work(pause);
  } catch (const Overtaken&) {
    return net::error_response(409, "A later request took this one's place.", "overtaken");
  } catch (const std::exception& error) {
    return net::error_response(500, error.what());
  }
}

}  // namespace

void Chore::start(Work work, net::Reply reply) {
  thread_.request_stop();
  thread_ = std::jthread([earlier = std::move(thread_), work = std::move(work),
                          reply = std::move(reply)](const std::stop_token& stop) mutable {
    if (earlier.joinable()) earlier.join();
    reply(outcome_of(work, stop));
  });
}

}  // namespace tiptoe::editor
