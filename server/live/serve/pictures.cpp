#include "server/live/serve/pictures.hpp"

#include "server/live/rooms/reasons.hpp"
#include "server/rounds/drawing/portrait.hpp"

namespace tiptoe::serve {
namespace {

constexpr std::string_view picture_ending = ".png";

std::string edition_of(const config::Game& game) { return game.rules_hash.substr(0, 12); }

}  // namespace

std::string Pictures::path_of(const config::Game& game) {
  return "api/pictures/" + game.name + std::string(picture_ending) + "?v=" + edition_of(game);
}

void Pictures::answer(const rooms::ActiveConfig& active, const net::Request& request,
                      const net::Reply& reply) {
  const std::string& file = request.rest;
  const auto served = file.ends_with(picture_ending)
                          ? active.find(file.substr(0, file.size() - picture_ending.size()))
                          : nullptr;
  if (!served) {
    return reply(net::error_response(404,
                                     "There is no such picture. Ask for a game's name and .png.",
                                     rooms::reason::no_such_game.code));
  }
  const std::string_view size = request.parameter("size");
  if (!size.empty() && size != "small")
    return reply(net::error_response(400, "size is \"small\", or left out.", "bad_request"));

  const bool is_current = request.parameter("v") == edition_of(*served->game);
  const bool is_queued = painter_.post([game = served->game,
                                        drawn = drawn_of(*served->game, active),
                                        is_full = size.empty(), is_current, reply] {
    std::string& png = is_full ? drawn->full : drawn->small;
    if (png.empty()) png = draw_portrait(*game, is_full ? full_size : small_size).to_png();
    reply({200, "image/png", png, {{"Cache-Control", is_current ? "max-age=86400" : "no-cache"}}});
  });
  if (!is_queued) reply(net::busy_response());
}

std::shared_ptr<Pictures::Drawn> Pictures::drawn_of(const config::Game& game,
                                                    const rooms::ActiveConfig& active) {
  std::erase_if(by_game_, [&](const auto& kept) {
    const auto now = active.find(kept.first);
    return !now || now->game->rules_hash != kept.second->rules_hash;
  });
  std::shared_ptr<Drawn>& drawn = by_game_[game.name];
  if (!drawn) drawn = std::make_shared<Drawn>(Drawn{game.rules_hash});
  return drawn;
}

}  // namespace tiptoe::serve
