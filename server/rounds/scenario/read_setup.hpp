#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// Reads the members that `setup_members` writes into a script that has its game and its seats. The
/// game gets a changed copy of its map where these call for one.
void read_setup(const config::Field& root, Script& script);

/// `[x, z]`, as a point whose y is 0.
std::optional<Vec3> read_flat_point(const config::Field& value);

}  // namespace tiptoe::scenario
