#pragma once

namespace tiptoe::heatmap {

inline constexpr int glyph_columns = 5;
inline constexpr int glyph_rows = 7;

/// Capitals, digits and a few signs. Any other letter has the dots of a question mark.
bool glyph_has_dot(char letter, int column, int row);

}  // namespace tiptoe::heatmap
