#pragma once

#include "cli/pipeline/game.hpp"
#include "cli/report/json.hpp"
#include "cli/wording/message.hpp"

namespace damka {

/// Writes the field `items`: the start, and then all of the game's text in order, with what each turn does to
/// the board. The page's script knows no rules.
void write_viewer_moves(JsonWriter& json, const Game& game, const Speaker& say);

}  // namespace damka
