#pragma once

#include "rules/board.hpp"
#include "rules/draughts/draughts_rules.hpp"
#include "rules/fault.hpp"
#include "rules/position.hpp"

namespace damka {

/// Why the mover's piece cannot physically make the attempted move.
[[nodiscard]] Unreachable find_obstacle(const DraughtsRules& rules, const Board& board,
                                        const Position& position, const Attempt& attempt);

}  // namespace damka
