#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>

#include "rules/referee.hpp"

namespace damka {

struct DrawClaim {
    DrawGround ground = DrawGround::repetition;
    /// The repetitions or moves that the rule asks for.
    int count = 0;
    /// The turn that completed them, from 1; or 0 for the position at the start.
    int ply = 0;
};

/// Follows a game, and finds the first point at which a draw could be claimed.
class DrawWatch {
public:
    /// Both must outlive it.
    DrawWatch(const RuleSet& set, const Referee& referee);

    /// At the start and after a set-up, which ends all counts.
    void restart(const Position& position, int plies);

    /// Whether see() must be shown this turn. Most moves of men need not be, which keeps checking fast.
    template <class Bits>
    [[nodiscard]] bool cares_for(Bits kings_before, Bits kings_after, Bits victims) const {
        const Bits news = (kings_before ^ kings_after) | (kings_after != 0 ? victims : 0);
        return (news != 0 || men_can_return_) && is_watching_;
    }

    /// Then no move may be left out.
    [[nodiscard]] bool cares_for_men() const { return men_can_return_ && is_watching_; }

    void see(const Position& before, const Position& after, int ply);

    /// In a game that has come this far.
    [[nodiscard]] std::optional<DrawClaim> first_claim(int plies) const;

private:
    static constexpr std::size_t most_endings = 8;
    static constexpr std::size_t recent_positions = 128;

    [[nodiscard]] bool can_be_undone(const Position& before, const Position& after) const;
    void count_quiet_move(const Position& before, const Position& after, int ply);
    int remember(const Position& position);
    void count_endings(const Position& position, int ply, bool material_changed);
    [[nodiscard]] bool is_decided_at_once(const Position& position, DrawGround ending) const;
    void settle(std::optional<DrawClaim> claim);

    const RuleSet& set_;
    const Referee& referee_;
    bool men_can_return_ = false;
    bool leaves_kings_to_claim_ = false;
    bool is_watching_ = false;
    std::optional<DrawClaim> claim_;

    /// For each of the rule set's endings, the turn that completes its count.
    std::array<std::optional<int>, most_endings> deadlines_{};
    bool has_deadline_ = false;

    int last_quiet_ply_ = -1;
    /// The hashes of the positions since the last move that cannot be undone: the first few, and then all.
    std::size_t positions_ = 0;
    std::array<std::uint64_t, recent_positions> first_positions_;
    std::unordered_map<std::uint64_t, int> all_positions_;
};

}  // namespace damka
