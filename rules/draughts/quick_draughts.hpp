#pragma once

#include <algorithm>

#include "rules/draughts/capture_search.hpp"
#include "rules/move.hpp"

namespace damka {

/// The fast path: plays a move that is plainly legal, without a move list. It declines everything else,
/// legal or not (huffs, ambiguous captures, doubtful separators), and the Referee decides.
template <class Bits>
class QuickDraughts {
public:
    using State = BasicPosition<Bits>;

    QuickDraughts(const Board& board, const DraughtsRules& rules) : mechanics_(board, rules) {}

    /// Makes one move and leaves the same player to move, or returns false and changes nothing.
    bool play(State& state, const Attempt& attempt) const {
        if (!attempt.from || attempt.huffed || !contains(state.ours(), *attempt.from) || may_be_over(state)) {
            return false;
        }
        if (!mechanics_.rules().must_capture) {
            if (attempt.claim == Claim::step) return step(state, attempt);
            return attempt.claim == Claim::capture && capture(state, attempt, bit<Bits>(*attempt.from));
        }
        const Bits capturers = mechanics_.capturers(state);
        return capturers == 0 ? step(state, attempt) : capture(state, attempt, capturers);
    }

private:
    /// Looks for the one capture that fits, and for any that outranks it.
    struct Finder : RouteBlindVisitor {
        const Mechanics<Bits>& mechanics;
        const Attempt& attempt;
        Color mover;
        Rank best = 0;
        Rank found_rank = 0;
        Bits victims = 0;
        bool crowns = false;
        bool ambiguous = false;

        void stop(const Capture<Bits>& capture, Stop stop, Trace /*trace*/, std::span<const Square> via) {
            if (!may_stop(mechanics.rules(), stop)) return;
            const Rank rank = rank_of(capture, mechanics.rules().priority);
            best = std::max(best, rank);
            if (rank < best || capture.at != attempt.to || capture.from != *attempt.from) return;
            if (!attempt.via.empty() && !std::ranges::equal(via, attempt.via)) return;
            const bool now_crowns = capture_crowns(mechanics, mover, capture, stop);
            const bool rivals = victims != 0 && rank == found_rank;
            ambiguous = rivals && (ambiguous || victims != capture.victims || crowns != now_crowns);
            victims = capture.victims;
            crowns = now_crowns;
            found_rank = rank;
        }
    };

    [[nodiscard]] bool may_be_over(const State& state) const {
        return state.theirs() == 0 || mechanics_.has_drawn_material(state) ||
               (mechanics_.rules().goal == Goal::first_king && state.kings != 0);
    }

    bool step(State& state, const Attempt& attempt) const {
        const Square from = *attempt.from;
        if (!attempt.via.empty() || !contains(mechanics_.steps(state, from), attempt.to)) return false;
        if (contains(mechanics_.resting_king(state), from)) return false;
        mechanics_.apply(state, from, attempt.to, 0, mechanics_.step_crowns(state, from, attempt.to));
        return true;
    }

    bool capture(State& state, const Attempt& attempt, Bits capturers) const {
        const Square from = *attempt.from;
        if (attempt.claim != Claim::capture && contains(mechanics_.steps(state, from), attempt.to))
            return false;
        if (!ranks_across_pieces(mechanics_.rules().priority)) capturers &= bit<Bits>(from);
        Finder finder{{}, mechanics_, attempt, state.turn};
        CaptureSearch search(mechanics_, state, finder);
        for (const Square piece : SquaresOf(capturers)) {
            if (!search.run(piece)) return false;
        }
        if (finder.victims == 0 || finder.found_rank != finder.best || finder.ambiguous) return false;
        mechanics_.apply(state, from, attempt.to, finder.victims, finder.crowns);
        return true;
    }

    Mechanics<Bits> mechanics_;
};

}  // namespace damka
