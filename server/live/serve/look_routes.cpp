#include "server/live/serve/look_routes.hpp"

#include <nlohmann/json.hpp>

#include "config/files/files.hpp"
#include "config/json/one_line.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::serve {

void LookRoutes::configure(const config::ServerSettings& settings, config::SiteFiles files) {
  settings_ = settings;
  files_ = std::move(files);
  logo_hash_ = files_.logo ? config::sha256_hex(files_.logo->bytes) : "";
}

void LookRoutes::mount(net::Router& router) {
  const auto add = [&](const char* pattern, auto answer) {
    router.add("GET", pattern,
               [this, answer](const net::Request& request, const net::Reply& reply) {
                 reply((this->*answer)(request));
               });
  };
  add("/api/site", &LookRoutes::describe);
  add("/api/site/logo", &LookRoutes::logo);
  add("/languages/*", &LookRoutes::language);
}

net::Response LookRoutes::describe(const net::Request& request) const {
  nlohmann::ordered_json site{{"name", settings_.site.name},
                              {"message", settings_.site.message},
                              {"color", settings_.site.color},
                              {"logo", nullptr},
                              {"private", !settings_.passphrase.empty()},
                              {"admitted", entrance_.admits(request)},
                              {"made_up_names_only", settings_.names.made_up_only},
                              {"languages", nlohmann::ordered_json::array()}};
  if (files_.logo) site["logo"] = "api/site/logo?v=" + logo_hash_.substr(0, 12);
  for (const auto& [code, texts] : files_.languages) site["languages"].push_back(code);
  return net::json_response(200, config::one_line(site));
}

net::Response LookRoutes::logo(const net::Request& request) const {
  if (!files_.logo) return net::error_response(404, "There is nothing at this address.");
  // An SVG file that is opened by itself may keep its styles, but runs no script.
  return tagged_response(
      {.content_type = files_.logo->content_type,
       .headers = {{"Content-Security-Policy",
                    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"}}},
      files_.logo->bytes, logo_hash_, request);
}

net::Response LookRoutes::language(const net::Request& request) const {
  for (const auto& [code, texts] : files_.languages) {
    if (request.rest != code + ".json") continue;
    return tagged_response({.content_type = "application/json"}, texts, config::sha256_hex(texts),
                           request);
  }
  return net::error_response(404, "There is nothing at this address.");
}

}  // namespace tiptoe::serve
