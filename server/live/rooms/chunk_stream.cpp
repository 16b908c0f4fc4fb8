#include "server/live/rooms/chunk_stream.hpp"

#include <algorithm>
#include <numeric>

namespace tiptoe::rooms {
namespace {

constexpr int calls_between_plans = 10;
// A chunk's far corner from its centre, and a walk between two plans.
constexpr double chunk_margin_blocks = 32;

double distance_to(ChunkPos chunk, Vec3 from) {
  return flat_distance(from, Vec3(chunk.x + 0.5, 0, chunk.z + 0.5) * double{Section::edge});
}

}  // namespace

ChunkStream::ChunkStream(std::size_t chunk_count) : unsent_(chunk_count) {
  constexpr int chunks_across = World::max_width / Section::edge + 1;
  static_assert(chunks_across * chunks_across <= UINT16_MAX);
  std::iota(unsent_.begin(), unsent_.end(), 0);
}

std::size_t ChunkStream::append(protocol::Bytes& message, const ServedGame& game,
                                const RoundState& state, int focus, int view_distance_blocks,
                                std::size_t budget_bytes) {
  if (--calls_until_plan_ < 0) plan(game, state, focus, view_distance_blocks);
  const std::size_t start = message.size();
  for (; wanted_ > 0 && message.size() - start < budget_bytes; --wanted_) {
    message += (*game.chunks)[unsent_.back()].packet;
    unsent_.pop_back();
  }
  return message.size() - start;
}

void ChunkStream::plan(const ServedGame& game, const RoundState& state, int focus,
                       int view_distance_blocks) {
  calls_until_plan_ = calls_between_plans;
  const bool follows = focus != nobody && state.players[focus].present;
  const Vec3 player = follows ? state.players[focus].body.position : game.game->map->spawn;
  const Vec3 camera = follows ? state.players[focus].camera.position : player;
  const double sight_range = game.game->rules->stage().sight.range;

  const auto unwanted = [&](std::uint16_t index) {
    const ChunkPos at = (*game.chunks)[index].at;
    const auto near = [&](Vec3 from, double range) {
      return distance_to(at, from) <= range + chunk_margin_blocks;
    };
    return !near(player, view_distance_blocks) && !near(camera, view_distance_blocks) &&
           std::ranges::none_of(state.guards, [&](const GuardState& guard) {
             return near(guard.position, sight_range);
           });
  };
  const auto wanted = std::ranges::partition(unsent_, unwanted).begin();
  std::ranges::sort(wanted, unsent_.end(), std::greater{}, [&](std::uint16_t index) {
    return distance_to((*game.chunks)[index].at, player);
  });
  wanted_ = unsent_.end() - wanted;
}

}  // namespace tiptoe::rooms
