#include "server/live/serve/link_preview.hpp"

#include <fmt/format.h>

#include "server/live/serve/pictures.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::string_view site_description =
    "Sneak past a giant cat with your friends, in the browser.";

std::string as_html(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    escaped += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return escaped;
}

/// The front page's address as the caller knows it. A preview takes no relative one.
std::string public_address(const net::Request& request, std::string_view path_prefix) {
  const auto forwarded = [&](std::string_view header, std::string_view otherwise) {
    const std::string_view hops = request.caller.by_proxy ? request.header(header) : "";
    return hops.empty() ? otherwise : hops.substr(0, hops.find(','));
  };
  const std::string_view prefix = forwarded("x-forwarded-prefix", path_prefix);
  return fmt::format("{}://{}{}/", forwarded("x-forwarded-proto", "") == "https" ? "https" : "http",
                     forwarded("x-forwarded-host", request.header("host")),
                     prefix.substr(0, prefix.find_last_not_of('/') + 1));
}

}  // namespace

PageHead preview_head(const rooms::ActiveConfig& active, const config::Game* invited_to,
                      const net::Request& request) {
  std::string tags;
  const auto add = [&](std::string_view property, std::string_view content) {
    tags += fmt::format("<meta property=\"og:{}\" content=\"{}\" />\n", property, as_html(content));
  };
  const config::SiteSettings& site = active.settings.site;
  const std::string_view about_site = site.message.empty() ? site_description : site.message;
  const bool is_invite = invited_to != nullptr;
  const config::Game& shown = is_invite ? *invited_to : *active.default_game()->game;
  add("type", "website");
  add("site_name", site.name);
  add("title", is_invite ? shown.title : site.name);
  add("description", is_invite && !shown.description.empty() ? shown.description : about_site);
  // A private server's pictures need a pass, which the maker of a preview has not got.
  if (!active.settings.passphrase.empty()) return {as_html(site.name), tags};
  add("image", public_address(request, active.settings.path_prefix) + Pictures::path_of(shown));
  add("image:type", "image/png");
  add("image:width", std::to_string(Pictures::full_size.x));
  add("image:height", std::to_string(Pictures::full_size.y));
  add("image:alt", shown.title + ", seen from above");
  tags += "<meta name=\"twitter:card\" content=\"summary_large_image\" />\n";
  return {as_html(site.name), tags};
}

}  // namespace tiptoe::serve
