#pragma once

namespace tiptoe::monitoring {
struct Metrics;
}
namespace tiptoe::serve {
class Control;
}
namespace tiptoe::storage {
class Store;
}

namespace tiptoe::admin {

/// What the admin routes act on.
struct Backend {
  serve::Control& control;
  storage::Store& store;
  monitoring::Metrics& metrics;
};

}  // namespace tiptoe::admin
