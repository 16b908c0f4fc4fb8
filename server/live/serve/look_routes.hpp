#pragma once

#include "config/server/site_files.hpp"
#include "server/live/access/entrance.hpp"

namespace tiptoe::serve {

/// /api/site, the logo and the languages: what a page needs before it asks for a passphrase. It
/// must outlive its routers.
class LookRoutes {
 public:
  explicit LookRoutes(access::Entrance& entrance) : entrance_(entrance) {}

  void configure(const config::ServerSettings& settings, config::SiteFiles files);
  void mount(net::Router& router);

 private:
  net::Response describe(const net::Request& request) const;
  net::Response logo(const net::Request& request) const;
  net::Response language(const net::Request& request) const;

  access::Entrance& entrance_;
  config::ServerSettings settings_;
  config::SiteFiles files_;
  std::string logo_hash_;
};

}  // namespace tiptoe::serve
