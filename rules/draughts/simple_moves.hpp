#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "rules/draughts/capture.hpp"
#include "rules/draughts/mechanics.hpp"

namespace damka {

/// The fastest path, for the moves that make up most of a game: a man's step that does not crown, and before
/// any king is on the board its single jump. Which of the two comes next cannot be foreseen, so one formula
/// without branches tests both. No king is made, moved or taken, so a run of them needs only two registers.
template <class Bits>
class SimpleMoves {
public:
    using State = BasicPosition<Bits>;

    /// The mechanics must outlive it.
    explicit SimpleMoves(const Mechanics<Bits>& mechanics)
        : mechanics_(mechanics), rivals_(ranks_across_pieces(mechanics.rules().priority) ? ~Bits{0} : 0) {
        const DraughtsRules& rules = mechanics.rules();
        for (const Color color : both_colors) {
            Side& side = sides_[color];
            side.jumps = &mechanics.man_jumps(color);
            for (const Square from : SquaresOf(rules.must_capture ? mechanics.squares() : 0)) {
                side.reach[index(from)] = (mechanics.man_steps(color, from) | side.jumps->targets(from)) &
                                          ~mechanics.last_row(color);
            }
        }
    }

    /// Plays whole turns for as long as `next(from, to)` gives one and it is simple and legal, and returns
    /// how many. Each is shown to `played(ours, theirs, from, to, victim)` with the pieces as they stood
    /// before it.
    template <class Next, class Played>
    std::size_t play(State& state, Next next, Played played) const {
        const Bits kings = state.kings;
        if (kings != 0 && mechanics_.rules().goal == Goal::first_king) return 0;
        const Bits prey = mechanics_.rules().men_capture_kings ? ~Bits{0} : ~kings;
        const Bits bar_to_jumps = kings != 0 ? ~Bits{0} : 0;
        Bits ours = state.ours();
        Bits theirs = state.theirs();
        const Side* side = &sides_[state.turn];
        const Side* other = &sides_[opponent(state.turn)];
        std::size_t turns = 0;
        for (Square from{}, to{}; next(from, to); ++turns) {
            const Bits empty = mechanics_.squares() & ~(ours | theirs);
            const Bits men = ours & ~kings;
            if (!contains(men, from) || !contains(side->reach[index(from)] & empty, to) || theirs == 0) break;

            const auto [takeoffs, landings] = side->jumps->survey(men, theirs & prey, empty);
            const Bits if_jump = Bits{0} - ((side->jumps->targets(from) >> index(to)) & 1U);
            const Bits victim = bit<Bits>(ShortJumps<Bits>::between(from, to)) & if_jump;
            const Bits goes_on = (bit<Bits>(to) | (landings & rivals_)) & takeoffs;
            if (((victim & ~theirs) | ((goes_on | bar_to_jumps) & if_jump) | (landings & ~if_jump)) != 0)
                break;
            if ((ours & kings) != 0 && mechanics_.capturing_kings(ours & kings, theirs, empty) != 0) break;

            played(ours, theirs, from, to, victim);
            theirs = std::exchange(ours, theirs ^ victim) ^ bit<Bits>(from) ^ bit<Bits>(to);
            std::swap(side, other);
        }
        if (turns == 0) return 0;
        state.king_run[state.turn] = {};
        if (turns > 1) state.king_run = {};
        if (turns % 2 != 0) state.pass_turn();
        state.pieces[state.turn] = ours;
        state.pieces[opponent(state.turn)] = theirs;
        return turns;
    }

private:
    struct Side {
        const ShortJumps<Bits>* jumps = nullptr;
        /// Where a man could step or jump on an empty board, without crowning.
        std::array<Bits, width_of<Bits>> reach{};
    };

    const Mechanics<Bits>& mechanics_;
    /// All squares where other men's captures may outrank the one played, and otherwise none.
    Bits rivals_;
    ByColor<Side> sides_;
};

}  // namespace damka
