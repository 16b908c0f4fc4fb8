#pragma once

#include <map>
#include <string>

#include "config/files/sources.hpp"

namespace tiptoe::config {

/// By code, such as "pt-BR": the JSON that a page is sent.
using Languages = std::map<std::string, std::string>;

/// The shipped languages, with the folder's languages/CODE.json laid over them text by text.
Languages read_languages(const Folder& folder, Diagnostics& diagnostics);

}  // namespace tiptoe::config
