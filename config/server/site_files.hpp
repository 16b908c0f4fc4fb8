#pragma once

#include "config/server/languages.hpp"
#include "config/server/server_settings.hpp"

namespace tiptoe::config {

struct Logo {
  std::string content_type;
  std::string bytes;
};

/// The files that give a server its own look and languages.
struct SiteFiles {
  std::optional<Logo> logo{};
  Languages languages{};
};

SiteFiles read_site_files(const SiteSettings& site, const Folder& folder, Diagnostics& diagnostics);

}  // namespace tiptoe::config
