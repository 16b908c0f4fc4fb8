#pragma once

#include "common/result.hpp"

namespace tiptoe {

/// Why a server cannot start.
struct StartError : Error {
  /// By default it is a mistake, which only the operator can mend.
  StartError(Error cause, bool passes = false) : Error(std::move(cause)), may_pass(passes) {}

  bool may_pass;  ///< Such as a busy port, so that a supervisor should try again.
};

template <class Value>
using Started = tl::expected<Value, StartError>;

inline tl::unexpected<StartError> fail_for_now(std::string message) {
  return tl::unexpected(StartError({std::move(message)}, true));
}

}  // namespace tiptoe
