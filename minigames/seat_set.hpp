#pragma once

#include <bitset>

#include "minigames/minigame.hpp"

namespace tiptoe {

using SeatSet = std::bitset<RoundSetup::max_seats>;

}  // namespace tiptoe
