#pragma once

#include "config/json/field.hpp"
#include "minigames/map.hpp"

namespace tiptoe::config {

/// Reads a map's doors, lights, switches and checkpoints, and its "put_back_below". It sets each
/// door's blocks over what the fills have put there.
void read_devices(const Field& object, Map& map);

}  // namespace tiptoe::config
