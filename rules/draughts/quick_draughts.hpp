#pragma once

#include <algorithm>
#include <span>

#include "rules/draughts/capture_search.hpp"
#include "rules/move.hpp"

namespace damka {

/// An attempt with no huff and no removal, which borrows its middle squares.
struct PlainAttempt {
    Square from{};
    Square to{};
    Claim claim = Claim::step;
    std::span<const Square> via;
};

/// The fast path: plays a move that is plainly legal, without a move list. It declines everything else,
/// legal or not (huffs, ambiguous captures, doubtful separators), and the Referee decides.
template <class Bits>
class QuickDraughts {
public:
    using State = BasicPosition<Bits>;

    QuickDraughts(const Board& board, const DraughtsRules& rules) : mechanics_(board, rules) {}

    [[nodiscard]] const Mechanics<Bits>& mechanics() const { return mechanics_; }

    /// Makes one move and leaves the same player to move, or returns false and leaves the state alone.
    /// The move is described in `played`, unless that is null.
    bool play(State& state, const PlainAttempt& attempt, Move* played) const {
        if (!contains(state.ours(), attempt.from) || may_be_over(state)) return false;
        if (!mechanics_.rules().must_capture) {
            if (attempt.claim == Claim::step) return step(state, attempt, played);
            return attempt.claim == Claim::capture &&
                   capture(state, attempt, bit<Bits>(attempt.from), played);
        }
        const Bits capturers = mechanics_.capturers(state);
        return capturers == 0 ? step(state, attempt, played) : capture(state, attempt, capturers, played);
    }

private:
    /// Looks for the one capture that fits, and for any that outranks it.
    struct Finder : RouteBlindVisitor {
        const Mechanics<Bits>& mechanics;
        const PlainAttempt& attempt;
        Color mover;
        Move* played;
        Rank best = 0;
        Rank found_rank = 0;
        Bits victims = 0;
        bool crowns = false;
        bool ambiguous = false;

        void stop(const Capture<Bits>& capture, Stop stop, Trace /*trace*/, std::span<const Square> via) {
            if (!may_stop(mechanics.rules(), stop)) return;
            const Rank rank = rank_of(capture, mechanics.rules().priority);
            best = std::max(best, rank);
            if (rank < best || capture.at != attempt.to || capture.from != attempt.from) return;
            if (!attempt.via.empty() && !std::ranges::equal(via, attempt.via)) return;
            const bool now_crowns = capture_crowns(mechanics, mover, capture, stop);
            const bool rivals = victims != 0 && rank == found_rank;
            ambiguous = rivals && (ambiguous || victims != capture.victims || crowns != now_crowns);
            victims = capture.victims;
            crowns = now_crowns;
            found_rank = rank;
            if (played != nullptr && !rivals) played->via.assign(via.begin(), via.end());
        }
    };

    [[nodiscard]] bool may_be_over(const State& state) const {
        return state.theirs() == 0 || mechanics_.has_drawn_material(state) ||
               (mechanics_.rules().goal == Goal::first_king && state.kings != 0);
    }

    void make(State& state, const PlainAttempt& attempt, Bits victims, bool crowns, Move* played) const {
        mechanics_.apply(state, attempt.from, attempt.to, victims, crowns);
        if (played == nullptr) return;
        played->from = attempt.from;
        played->to = attempt.to;
        played->victims = victims;
        played->crowns = crowns;
    }

    bool step(State& state, const PlainAttempt& attempt, Move* played) const {
        if (!attempt.via.empty() || !contains(mechanics_.steps(state, attempt.from), attempt.to))
            return false;
        if (contains(mechanics_.resting_king(state), attempt.from)) return false;
        make(state, attempt, 0, mechanics_.step_crowns(state, attempt.from, attempt.to), played);
        return true;
    }

    bool capture(State& state, const PlainAttempt& attempt, Bits capturers, Move* played) const {
        if (attempt.claim != Claim::capture && contains(mechanics_.steps(state, attempt.from), attempt.to)) {
            return false;
        }
        if (!ranks_across_pieces(mechanics_.rules().priority)) capturers &= bit<Bits>(attempt.from);
        Finder finder{{}, mechanics_, attempt, state.turn, played};
        CaptureSearch search(mechanics_, state, finder);
        for (const Square piece : SquaresOf(capturers)) {
            if (!search.run(piece)) return false;
        }
        if (finder.victims == 0 || finder.found_rank != finder.best || finder.ambiguous) return false;
        make(state, attempt, finder.victims, finder.crowns, played);
        return true;
    }

    Mechanics<Bits> mechanics_;
};

}  // namespace damka
