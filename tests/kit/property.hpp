#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

namespace tiptoe::test {

/// Inside a property: any whole number from `min` to `max`, however small the run's size.
inline int any_between(int min, int max) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

}  // namespace tiptoe::test
