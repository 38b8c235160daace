#pragma once

#include <string>
#include <vector>

#include "cli/report/terminal.hpp"
#include "notation/replay/rulebook.hpp"

namespace damka {

struct BoardMarks {
    /// Drawn in round brackets.
    SquareSet played = 0;
    /// Drawn in square brackets, which win.
    SquareSet concerned = 0;
};

/// The lines of a diagram, with White at the bottom and the coordinates of this style around it.
[[nodiscard]] std::vector<std::string> draw_board(const Rulebook& rules, const Position& position,
                                                  SquareStyle style, BoardMarks marks, Paint paint);

}  // namespace damka
