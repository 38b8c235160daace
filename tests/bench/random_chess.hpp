#pragma once

#include <string>
#include <vector>

#include "tests/support/random_games.hpp"

namespace damka::bench {

/// Legal chess moves such as `e2e4`, to give pgn-extract games as long as ours. It never castles or takes en
/// passant, and stops short of a mate or a stalemate so that the result may stay open.
std::vector<std::string> random_chess_moves(Dice& dice, std::size_t most_plies);

}  // namespace damka::bench
