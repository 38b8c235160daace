#pragma once

#include "notation/replay/quick_support.hpp"
#include "rules/draughts/quick_draughts.hpp"
#include "rules/draughts/simple_moves.hpp"

namespace damka::quick {

/// The checking loop of the capture games.
template <class Bits>
class DraughtsReplay final : public QuickReplay {
public:
    DraughtsReplay(const Board& board, const DraughtsRules& rules, const SquareNames& names)
        : engine_(board, rules), simple_(engine_.mechanics()), names_(names), shape_(rules.turn_shape) {}

    void run(const Record& record, std::size_t end, Progress& progress, History* history) const override {
        State state = progress.position.resized<Bits>();
        Scratch scratch;
        const bool has_two_moves = shape_ != TurnShape::one_move;
        const bool may_be_simple =
            !has_two_moves && (progress.draws == nullptr || !progress.draws->cares_for_men());
        for (std::size_t first = 0; (first = next_move(record, progress.token, end)) != end;) {
            if (may_be_simple && !moves_king(record.tokens[first], state)) {
                const std::size_t turns = history != nullptr
                                              ? record_simple_moves(record, first, end, state, *history)
                                              : play_simple_moves(record, first, end, state, [](auto...) {});
                progress.token = first += turns;
                progress.plies += static_cast<int>(turns);
                if (first == end || record.tokens[first].kind != TokenKind::move) continue;
            }
            const std::size_t last = has_two_moves ? last_of_turn(record, first, end) : first;
            const State before = field_by_field(state);
            if (last == end || !play_turn(record, first, last, state, history, scratch)) {
                state = before;
                break;
            }
            show(progress.draws, before, state, ++progress.plies);
            progress.token = last + 1;
        }
        progress.position = state.template resized<SquareSet>();
    }

    [[nodiscard]] bool ends_suffice(const Position& before, const Move& move) const override {
        State state = before.resized<Bits>();
        return engine_.play(state, {*move.from, move.to, Claim::capture, {}}, nullptr);
    }

private:
    using State = BasicPosition<Bits>;

    /// Where `check` spends its time.
    template <class Played>
    [[gnu::noinline, gnu::flatten]] std::size_t play_simple_moves(const Record& record, std::size_t first,
                                                                  std::size_t end, State& state,
                                                                  Played played) const {
        const auto next = [token = &record.tokens[first], last = record.tokens.data() + end, &names = names_](
                              Square& from, Square& to) mutable {
            if (token == last || !token->is_plain) return false;
            from = names.find_or_nowhere(token->from);
            to = names.find_or_nowhere(token->to);
            ++token;
            return (index(from) | index(to)) < width_of<Bits>;
        };
        return simple_.play(state, next, played);
    }

    std::size_t record_simple_moves(const Record& record, std::size_t token, std::size_t end, State& state,
                                    History& history) const {
        State before = field_by_field(state);
        return play_simple_moves(record, token, end, state,
                                 [&](Bits ours, Bits theirs, Square from, Square to, Bits victim) {
                                     before.pieces[before.turn] = ours;
                                     before.pieces[opponent(before.turn)] = theirs;
                                     Move& move = begin_ply(history, before, token, token).first;
                                     move.from = from;
                                     move.to = to;
                                     move.victims = victim;
                                     before.king_run[before.turn] = {};
                                     before.pass_turn();
                                     ++token;
                                 });
    }

    bool play_turn(const Record& record, std::size_t first, std::size_t last, State& state, History* history,
                   Scratch& scratch) const {
        Turn* const turn = history != nullptr ? &begin_ply(*history, state, first, last) : nullptr;
        const bool moves_man = last != first && !moves_king(record.tokens[first], state);
        const auto play_second = [&] {
            return (shape_ == TurnShape::two_moves ||
                    (moves_man && earns_extra_move(record.tokens[first], record.tokens[last], state))) &&
                   play(record, last, state, turn != nullptr ? &*turn->second : nullptr, scratch);
        };
        if (!play(record, first, state, turn != nullptr ? &turn->first : nullptr, scratch) ||
            (last != first && !play_second())) {
            if (history != nullptr) history->plies.pop_back();
            return false;
        }
        state.pass_turn();
        return true;
    }

    [[nodiscard]] bool moves_king(const Token& move, const State& state) const {
        const std::size_t from = index(names_.find_or_nowhere(move.from));
        return from < width_of<Bits> && ((state.kings >> from) & 1U) != 0;
    }

    /// After a man's move: it was crowned, it is the piece to move again, and the game is not yet won.
    [[nodiscard]] bool earns_extra_move(const Token& first, const Token& second, State midway) const {
        midway.pass_turn();
        return second.from == first.to && second.number == 0 &&
               contains(midway.kings, names_.find_or_nowhere(first.to)) &&
               engine_.mechanics().can_move(midway);
    }

    /// A block copy would stall on the narrow stores that have just made the state.
    static State field_by_field(const State& state) {
        return {{{state.pieces[Color::white], state.pieces[Color::black]}},
                state.kings,
                state.turn,
                {},
                state.king_run};
    }

    /// `end` for a turn whose length only the Referee can tell.
    [[nodiscard]] std::size_t last_of_turn(const Record& record, std::size_t first, std::size_t end) const {
        const std::size_t second = next_move(record, first + 1, end);
        const bool is_tied = second != end && record.tokens[second].after_comma;
        if (is_tied) return second;
        return shape_ == TurnShape::two_moves ? end : first;
    }

    static Turn& begin_ply(History& history, const State& before, std::size_t first, std::size_t last) {
        Ply& ply = history.plies.emplace_back();
        for (const Color color : both_colors) ply.before.pieces[color] = before.pieces[color];
        ply.before.kings = before.kings;
        ply.before.turn = before.turn;
        ply.before.king_run = before.king_run;
        ply.first_token = first;
        ply.last_token = last;
        if (last != first) ply.turn.second = Move{};
        return ply.turn;
    }

    bool play(const Record& record, std::size_t at, State& state, Move* played, Scratch& scratch) const {
        const Token& token = record.tokens[at];
        const auto from = names_.find(token.from);
        const auto to = names_.find(token.to);
        if (!from || !to) return false;
        PlainAttempt attempt{*from, *to, token.claim, {}};
        if (!token.is_plain) [[unlikely]] {
            if (!scratch.read(record, token, names_, false) || !scratch.attempt.from) return false;
            attempt.via = scratch.attempt.via;
        }
        return engine_.play(state, attempt, played);
    }

    QuickDraughts<Bits> engine_;
    SimpleMoves<Bits> simple_;
    const SquareNames& names_;
    TurnShape shape_;
};

}  // namespace damka::quick
