#include "server/live/serve/site_routes.hpp"

namespace tiptoe::serve {
namespace {

template <class Answer>
void on_get(net::Router& router, std::string pattern, const Answer& answer) {
  router.add(
      "GET", std::move(pattern),
      [answer](const net::Request& request, const net::Reply& reply) { reply(answer(request)); });
}

net::Response redirect_to(std::string location) {
  return {.status = 302, .headers = {{"Location", std::move(location)}}};
}

}  // namespace

void mount_site(net::Router& router, std::span<const EmbeddedFile> files, const rooms::Lobby& lobby,
                FrontPageHead head) {
  on_get(router, "/*", [files, head = std::move(head)](const net::Request& request) {
    if (request.rest.starts_with("admin.html")) return redirect_to("admin");
    if (request.rest.empty() || request.rest == "index.html")
      return page_response(files, "index.html", head(request), request);
    if (request.rest == "event.html")
      return page_response(files, request.rest, head(request), request);
    return file_response(files, request.rest, request);
  });
  // The path prefix without its last slash, from where the page's relative links would go astray.
  on_get(router, "", [&lobby](const net::Request& request) {
    std::string room(request.parameter("room"));
    std::erase_if(room, [](unsigned char letter) { return std::isalnum(letter) == 0; });
    std::string page = lobby.active().settings.path_prefix;
    if (!page.ends_with('/')) page += '/';
    return redirect_to(room.empty() ? page : page + "?room=" + room);
  });
  on_get(router, "/healthz", [](const net::Request&) { return net::text_response(200, "ok\n"); });
  on_get(router, "/readyz", [&lobby](const net::Request&) {
    return lobby.draining() ? net::text_response(503, "draining\n")
                            : net::text_response(200, "ready\n");
  });
}

void mount_operator_pages(net::Router& router, std::span<const EmbeddedFile> files,
                          const monitoring::Metrics& metrics) {
  on_get(router, "/admin", [files](const net::Request& request) {
    return file_response(files, "admin.html", request);
  });
  on_get(router, "/admin/", [](const net::Request&) { return redirect_to("../admin"); });
  on_get(router, "/metrics", [&metrics](const net::Request&) {
    return net::Response{200, std::string(monitoring::prometheus_content_type),
                         monitoring::prometheus_text(metrics)};
  });
}

}  // namespace tiptoe::serve
