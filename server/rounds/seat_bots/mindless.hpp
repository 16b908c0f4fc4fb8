#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"

// The parts of lazy plays, which look at nobody.
namespace tiptoe::bots {

/// Each presses the same for ever.
SeatBotMaker holders_of(Input input);
/// Each runs round a ring.
SeatBotMaker circlers(Vec3 middle, double radius, bool hops);
/// For a game without roles, whose lazy play is that of seat 0.
SeatBotMaker one_among(SeatBotMaker first, SeatBotMaker others);

}  // namespace tiptoe::bots
