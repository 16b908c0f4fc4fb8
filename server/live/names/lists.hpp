#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The lists that the build embeds: see scripts/cmake/name_lists.cmake.
namespace tiptoe::names {

/// From the List of Dirty, Naughty, Obscene, and Otherwise Bad Words (Shutterstock and its
/// contributors, CC BY 4.0). Empty for a language that it lacks.
std::vector<std::string> offensive_words(std::string_view language);

/// From Unicode's confusables (UTS #39): what each character can be mistaken for.
std::map<std::string, std::string> confusable_characters();

/// Every manner before every animal. The client makes up its names from the same file.
const std::vector<std::string>& made_up_names();

}  // namespace tiptoe::names
