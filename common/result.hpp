#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace tiptoe {

/// An expected failure, worded for the person who will read it.
struct Error {
  std::string message;
};

template <class Value>
using Result = tl::expected<Value, Error>;

inline tl::unexpected<Error> fail(std::string message) {
  return tl::unexpected(Error{std::move(message)});
}

}  // namespace tiptoe
