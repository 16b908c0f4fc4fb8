#pragma once

#include <future>

#include "server/tools/editor/routes.hpp"

namespace tiptoe::test {

/// One run of the editor, asked as its page asks it but with no socket.
class EditorPage {
 public:
  EditorPage(const std::filesystem::path& folder, std::string first_level)
      : level(std::move(first_level)),
        routes_(editor::Folder::open(folder).value(),
                [this](const std::shared_ptr<editor::Trial>& opened) {
                  trial = opened;
                  return std::string("ROOM");
                }) {
    routes_.mount(router);
  }

  net::Response post(const std::string& action, std::string body = "",
                     std::string file = "") const {
    const auto reply = std::make_shared<std::promise<net::Response>>();
    router.dispatch({.method = "POST",
                     .path = "/edit/" + action,
                     .query = {{"level", level}, {"file", std::move(file)}, part},
                     .body = std::move(body)},
                    [reply](net::Response response) { reply->set_value(std::move(response)); });
    return reply->get_future().get();
  }

  std::string level;
  /// Which part of a dropped file is meant: an "entry" or a "box".
  std::pair<std::string, std::string> part{"entry", ""};
  net::Router router;
  std::shared_ptr<editor::Trial> trial;

 private:
  editor::Routes routes_;
};

}  // namespace tiptoe::test
