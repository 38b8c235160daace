#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/formats/translator.hpp"

// What the engine protocols share: a board as a letter a square, and a capture as its ends and victims.
namespace damka {

/// The side to move, then the squares. Black is `b` and `B` in Hub, and `z` and `Z` in DamExchange.
[[nodiscard]] std::string board_string(const Position& position, const SquareNames& names, char black_man);
[[nodiscard]] std::optional<Position> read_board_string(std::string_view text, const SquareNames& names,
                                                        char black_man);

struct EngineMove {
    int from = 0;
    int to = 0;
    std::vector<int> victims;
    bool is_capture = false;
    /// PDN to follow it.
    std::string annotation;
    std::size_t source_line = 0;
};

[[nodiscard]] EngineMove engine_move(const Move& move, const SquareNames& names);

struct EngineGame {
    const Rulebook* rules = nullptr;
    /// PDN for all but the rules and the set-up.
    std::string tags;
    /// PDN to come before the moves.
    std::string preface;
    Position start;
    std::vector<EngineMove> moves;
    std::size_t source_line = 0;
    /// To quote, should a move name the wrong victims.
    std::string original;
};

/// Plays the game to find each capture's route, which PDN needs in place of the victims.
void translate(const EngineGame& game, PdnOutput& output);

/// What the user says that the game is, else international draughts.
[[nodiscard]] const RuleSet& engine_rule_set(const RuleOptions& options);

}  // namespace damka
