#pragma once

#include "notation/replay/verdict.hpp"

namespace damka {

/// Replays the variations of the legal part of a game, and warns of the first illegal move in each.
void check_variations(const Record& record, Verdict& verdict);

}  // namespace damka
