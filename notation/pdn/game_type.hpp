#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/expected.hpp"
#include "rules/rule_set.hpp"

namespace damka {

enum class BadGameType : std::uint8_t { unknown_number, unreadable, impossible_board };

struct GameType {
    /// The rule set that the number stands for.
    const RuleSet* usual = nullptr;
    /// The same with what a long form such as `20,W,10,10,N2,0` changes, if it changes anything.
    std::optional<RuleSet> altered;
};

Expected<GameType, BadGameType> read_game_type(std::string_view text);

}  // namespace damka
