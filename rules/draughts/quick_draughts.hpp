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

    QuickDraughts(const Board& board, const DraughtsRules& rules)
        : mechanics_(board, rules),
          rivals_(ranks_across_pieces(rules.priority) ? ~Bits{0} : 0),
          prized_(ranks_by_kings_taken(rules.priority) ? ~Bits{0} : 0),
          crowns_in_passing_(rules.crowning == Crowning::in_passing ? ~Bits{0} : 0),
          men_are_simple_(rules.must_capture && rules.goal != Goal::first_king) {}

    /// Makes one move and leaves the same player to move, or returns false and leaves the state alone.
    /// The move is described in `played`, unless that is null.
    [[gnu::always_inline]] bool play(State& state, const PlainAttempt& attempt, Move* played) const {
        const Color us = state.turn;
        const Bits within_reach =
            mechanics_.man_steps(us, attempt.from) | mechanics_.man_jumps(us).targets(attempt.from);
        const bool looks_simple = men_are_simple_ && attempt.via.empty() &&
                                  contains(within_reach, attempt.to) &&
                                  contains(state.ours() & ~state.kings, attempt.from);
        return (looks_simple && play_simple(state, attempt, played)) || play_any(state, attempt, played);
    }

private:
    /// Most moves are a man's step or single jump. Which of the two comes next cannot be foreseen, so one
    /// formula without branches tests both.
    [[gnu::always_inline]] bool play_simple(State& state, const PlainAttempt& attempt, Move* played) const {
        const ShortJumps<Bits>& jumps = mechanics_.man_jumps(state.turn);
        const Bits to = bit<Bits>(attempt.to);
        const Bits prey = mechanics_.prey(state, false);
        const Bits empty = mechanics_.empty(state);
        const auto [takeoffs, landings] = jumps.survey(state.ours() & ~state.kings, prey, empty);
        const Bits if_jump = Bits{0} - Bits{contains(jumps.targets(attempt.from), attempt.to)};
        const Bits victim = bit<Bits>(jumps.between(attempt.from, attempt.to)) & if_jump;
        const Bits crowning = to & mechanics_.last_row(state.turn);

        const Bits goes_on = (to | (landings & rivals_)) & takeoffs;
        const Bits against_jump =
            (victim & ~prey) | goes_on | (crowning & crowns_in_passing_) | (prey & state.kings & prized_);
        const Bits objections = (to & ~empty) | (against_jump & if_jump) | (landings & ~if_jump);
        if ((objections | mechanics_.capturing_kings(state)) != 0 || state.theirs() == 0) return false;
        make(state, attempt, victim, crowning != 0, played);
        return true;
    }

    [[gnu::noinline]] bool play_any(State& state, const PlainAttempt& attempt, Move* played) const {
        if (!contains(state.ours(), attempt.from) || may_be_over(state)) return false;
        if (!mechanics_.rules().must_capture) {
            if (attempt.claim == Claim::step) return step(state, attempt, played);
            return attempt.claim == Claim::capture &&
                   capture(state, attempt, bit<Bits>(attempt.from), played);
        }
        const Bits capturers = mechanics_.capturers(state);
        return capturers == 0 ? step(state, attempt, played) : capture(state, attempt, capturers, played);
    }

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

    [[gnu::always_inline]] void make(State& state, const PlainAttempt& attempt, Bits victims, bool crowns,
                                     Move* played) const {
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
    // Rules as masks of all squares or none.
    /// Other men's captures may outrank the one played.
    Bits rivals_;
    /// Taking a king may outrank taking a man.
    Bits prized_;
    Bits crowns_in_passing_;
    bool men_are_simple_;
};

}  // namespace damka
