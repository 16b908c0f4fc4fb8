#pragma once

#include "server/rounds/seat_bots/be_the_cat/garden.hpp"
#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

/// All but the first ignore the cat.
enum class SneakerStyle : std::uint8_t { wary, walker, sprinter };

/// It goes from cover to cover, to a rope that neither the cat nor a friend has in mind, and turns
/// back when it judges that it could only just get away. Like a person, it sometimes misjudges.
std::unique_ptr<SeatBot> sneaker_bot(std::shared_ptr<const Garden> garden, SneakerStyle style,
                                     int seat, Pace pace, std::uint64_t seed);

}  // namespace tiptoe::bots
