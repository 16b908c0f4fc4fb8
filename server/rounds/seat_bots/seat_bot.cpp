#include "server/rounds/seat_bots/seat_bot.hpp"

namespace tiptoe::bots {

SeatBotMaker seat_bots(const Rules& /*rules*/) { return {}; }

}  // namespace tiptoe::bots
