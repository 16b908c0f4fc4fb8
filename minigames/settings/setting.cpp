#include "minigames/settings/setting.hpp"

#include <algorithm>
#include <utility>

namespace tiptoe {

SettingTable without_unused_additions(SettingTable table) {
  std::erase_if(table, [](const Setting& each) { return each.released_value == each.value; });
  return table;
}

const Setting* find_setting(const SettingTable& table, std::string_view key) {
  const auto found = std::ranges::find(table, key, &Setting::key);
  return found == table.end() ? nullptr : &*found;
}

Setting* find_setting(SettingTable& table, std::string_view key) {
  return const_cast<Setting*>(find_setting(std::as_const(table), key));
}

}  // namespace tiptoe
