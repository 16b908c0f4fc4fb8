#pragma once

namespace tiptoe::monitoring {
struct Metrics;
}
namespace tiptoe::storage {
class Store;
}

namespace tiptoe::admin {

class Control;

/// What the admin routes act on.
struct Backend {
  Control& control;
  storage::Store& store;
  monitoring::Metrics& metrics;
};

}  // namespace tiptoe::admin
