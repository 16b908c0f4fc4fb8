#include "protocol/dialect.hpp"

#include <algorithm>
#include <ranges>

namespace tiptoe::protocol {

Extensions extensions_named(std::span<const std::string_view> names) {
  Extensions extensions;
  for (std::size_t kind = 0; kind < extensions.size(); ++kind) {
    extensions[kind] = std::ranges::count(names, server_extension_names[kind]) > 0;
  }
  return extensions;
}

std::optional<Dialect> Dialect::announced(std::string_view version, std::string_view knows) {
  if (version.empty()) return Dialect{};
  for (std::uint32_t each = oldest_version; is_spoken(each); ++each) {
    if (version != std::to_string(each)) continue;
    if (each < first_version_with_extensions) return Dialect{each};
    std::vector<std::string_view> names;
    for (const auto name : std::views::split(knows, ','))
      names.emplace_back(name.begin(), name.end());
    return Dialect{each, extensions_named(names)};
  }
  return std::nullopt;
}

}  // namespace tiptoe::protocol
