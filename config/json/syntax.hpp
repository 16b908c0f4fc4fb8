#pragma once

#include <string>
#include <string_view>

// What lies between the JSON that people write and the strict JSON that the parser takes. Text is
// blanked and never removed, so that every offset stays true.
namespace tiptoe::config {

inline constexpr std::string_view json_spaces = " \t\r\n";

/// The offset after the string whose opening quote is at `start`, or the end of the text.
std::size_t end_of_string(std::string_view text, std::size_t start);

/// Also blanks the no-break spaces that come with text copied from a web page.
std::string blank_comments(std::string text);

/// For text whose comments are blank.
std::string blank_trailing_commas(std::string text);

/// Makes NaN, Infinity and huge exponents parse. Numbers are read from the text as it was written,
/// so these are then refused like any other, with their key and its range.
std::string tame_numbers(std::string text);

/// Words the syntax error at `offset` in blanked text, given the parser's own message.
std::string explain_syntax_error(std::string_view text, std::size_t offset,
                                 std::string_view parser_message);

}  // namespace tiptoe::config
