#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "config/server/server_settings.hpp"

namespace tiptoe::names {

/// Which names players may have. It never changes, so any thread may use it.
class Rules {
 public:
  explicit Rules(const config::NameSettings& settings);

  bool allows(std::string_view name) const;
  /// A name such as "Nimble Otter", which is allowed unless the settings refuse every one.
  std::string make_up(std::uint64_t random_bits) const;

 private:
  struct Words;

  std::shared_ptr<const Words> words_;
  bool made_up_only_;
};

}  // namespace tiptoe::names
