#pragma once

#include <array>
#include <cstdint>

#include "rules/draughts/draughts_rules.hpp"
#include "rules/draughts/short_jumps.hpp"
#include "rules/position.hpp"
#include "rules/shift.hpp"

namespace damka {

/// The squares of the `rows` dark diagonals nearest to that player's light corner.
inline SquareSet corner_rows(const Board& board, Color color, int rows) {
    return board.squares_where([&](Cell cell) {
        const int toward_white = cell.file - cell.rank;
        return (color == Color::white ? toward_white : -toward_white) >= board.shape().files - 2 * rows;
    });
}

/// How pieces move under one rule set on one board: the tables, and the questions that a few shifts answer.
template <class Bits>
class Mechanics {
public:
    using State = BasicPosition<Bits>;

    Mechanics(const Board& board, const DraughtsRules& rules)
        : rules_(rules),
          squares_(static_cast<Bits>(board.squares())),
          long_diagonal_(
              static_cast<Bits>(board.squares_where([](Cell cell) { return cell.file == cell.rank; }))),
          king_steps_(board, rules.king_steps),
          king_captures_(board, rules.king_captures),
          king_jumps_(board, rules.king_captures) {
        for (const Color color : both_colors) {
            const bool white = color == Color::white;
            man_steps_[color] = {board, white ? rules.man_steps : rules.man_steps.reversed()};
            man_captures_[color] = {board, white ? rules.man_captures : rules.man_captures.reversed()};
            man_jumps_[color] = {board, white ? rules.man_captures : rules.man_captures.reversed()};
            last_row_[color] = static_cast<Bits>(rules.crowning_row == Facing::edge
                                                     ? board.home_ranks(opponent(color), 1)
                                                     : corner_rows(board, opponent(color), 1));
        }
        for (const Square square : SquaresOf(squares_)) fill_tables(square);
    }

    [[nodiscard]] const DraughtsRules& rules() const { return rules_; }
    [[nodiscard]] Bits squares() const { return squares_; }
    [[nodiscard]] Bits last_row(Color color) const { return last_row_[color]; }
    [[nodiscard]] Bits empty(const State& state) const { return squares_ & ~state.occupied(); }
    [[nodiscard]] bool kings_fly() const { return rules_.king_reach != KingReach::one_step; }
    [[nodiscard]] const Shifts<Bits>& king_steps() const { return king_steps_; }
    [[nodiscard]] const ShortJumps<Bits>& man_jumps(Color color) const { return man_jumps_[color]; }
    /// On an empty board.
    [[nodiscard]] Bits man_steps(Color color, Square from) const {
        return man_step_targets_[color][index(from)];
    }
    [[nodiscard]] const Shifts<Bits>& capture_lines(Color color, bool king) const {
        return king ? king_captures_ : man_captures_[color];
    }

    /// The enemy pieces that a man or a king is allowed to take.
    [[nodiscard]] Bits prey(const State& state, bool king) const {
        return king || rules_.men_capture_kings ? state.theirs() : state.theirs() & ~state.kings;
    }

    /// The free squares from here up to the first piece or the edge.
    [[nodiscard]] Bits slide(Square from, const Shift<Bits>& shift, Bits empty) const {
        const Bits ray = rays_[index(from)][static_cast<std::size_t>(shift.direction)];
        const Bits blockers = ray & ~empty;
        if (shift.amount > 0) return ray & ~blockers & (blockers - 1);
        // Bit 0 stands in where nothing blocks, which spares a branch.
        return ray & ~blockers & ~(bit<Bits>(highest(blockers | 1U)) - 1);
    }

    /// The first piece that one meets from here along a line, as a set of one or none.
    [[nodiscard]] Bits first_met(Square from, bool flies, const Shift<Bits>& shift, Bits empty) const {
        if (!flies) return shift(bit<Bits>(from)) & ~empty;
        const Bits blockers = rays_[index(from)][static_cast<std::size_t>(shift.direction)] & ~empty;
        return blockers & (shift.amount > 0 ? ~blockers + 1 : bit<Bits>(highest(blockers | 1U)));
    }

    /// The mover's men that can jump something.
    [[nodiscard]] Bits capturing_men(const State& state) const {
        return man_jumps_[state.turn].survey(0, prey(state, false), empty(state)).takeoffs & state.ours() &
               ~state.kings;
    }

    [[nodiscard]] Bits capturing_kings(Bits kings, Bits enemies, Bits empty) const {
        if (!kings_fly()) return king_jumps_.survey(0, enemies, empty).takeoffs & kings;
        Bits found = 0;
        for (const Square king : SquaresOf(kings)) {
            Bits behind = 0;
            for (const auto& shift : king_captures_)
                behind |= shift(first_met(king, true, shift, empty) & enemies);
            found |= Bits{(behind & empty) != 0} << index(king);
        }
        return found;
    }

    [[nodiscard]] Bits capturers(const State& state) const {
        const Bits kings = state.ours() & state.kings;
        return capturing_men(state) | (kings != 0 ? capturing_kings(kings, state.theirs(), empty(state)) : 0);
    }

    /// Where the piece could step, were there no duty to capture and no limit on king moves.
    [[nodiscard]] Bits steps(const State& state, Square from) const {
        if (!contains(state.kings, from)) return man_step_targets_[state.turn][index(from)] & empty(state);
        if (!kings_fly()) return king_steps_.spread(bit<Bits>(from)) & empty(state);
        Bits reached = 0;
        for (const auto& shift : king_steps_) reached |= slide(from, shift, empty(state));
        return reached;
    }

    /// The king that has used up its plain moves, as a set of one or none.
    [[nodiscard]] Bits resting_king(const State& state) const {
        const KingRun run = state.king_run[state.turn];
        if (rules_.king_move_limit == 0 || run.moves < rules_.king_move_limit) return 0;
        return (state.ours() & ~state.kings) != 0 ? bit<Bits>(run.king) & state.kings : 0;
    }

    [[nodiscard]] bool can_move(const State& state) const {
        const Bits reached = man_steps_[state.turn].spread(state.ours() & ~state.kings) |
                             king_steps_.spread(state.ours() & state.kings & ~resting_king(state));
        return (reached & empty(state)) != 0 || capturers(state) != 0;
    }

    /// Whether only kings are left, in one of the balances that the rules call drawn.
    [[nodiscard]] bool has_drawn_material(const State& state) const {
        if (rules_.king_draws == KingDraws::none || state.kings != state.occupied()) return false;
        const auto is_lone = [](Bits side) { return without_lowest(side) == 0; };
        const auto holds_out = [&](Bits lone, Bits pair) {
            return is_lone(lone) && (lone & long_diagonal_) != 0 && is_lone(without_lowest(pair));
        };
        if (is_lone(state.ours()) && is_lone(state.theirs())) return true;
        return rules_.king_draws == KingDraws::also_two_against_long_diagonal &&
               (holds_out(state.ours(), state.theirs()) || holds_out(state.theirs(), state.ours()));
    }

    [[nodiscard]] bool step_crowns(const State& state, Square from, Square to) const {
        return contains(last_row_[state.turn], to) && !contains(state.kings, from);
    }

    /// Makes one move, and leaves the same player to move.
    void apply(State& state, Square from, Square to, Bits victims, bool crowns) const {
        const Color us = state.turn;
        const bool king = contains(state.kings, from);
        if (rules_.king_move_limit != 0) count_king_move(state, from, to, king && victims == 0);
        const Bits path = bit<Bits>(from) ^ bit<Bits>(to);
        state.pieces[us] ^= path;
        state.pieces[opponent(us)] &= ~victims;
        state.kings = (state.kings & ~victims) ^ (king ? path : 0);
        if (!crowns) return;
        state.kings |= bit<Bits>(to);
        if (rules_.new_king_changes_color) {
            for (const Color color : both_colors) state.pieces[color] ^= bit<Bits>(to);
        }
    }

private:
    void fill_tables(Square square) {
        for (const Color color : both_colors) {
            man_step_targets_[color][index(square)] = man_steps_[color].spread(bit<Bits>(square));
        }
        for (const auto* lines : {&king_steps_, &king_captures_}) {
            for (const auto& shift : *lines) {
                Bits& ray = rays_[index(square)][static_cast<std::size_t>(shift.direction)];
                for (Bits next = shift(bit<Bits>(square)); next != 0; next = shift(next)) ray |= next;
            }
        }
    }

    // A player without men has no limit and can never get one, so nothing is counted.
    static void count_king_move(State& state, Square from, Square to, bool is_plain_king_move) {
        KingRun& run = state.king_run[state.turn];
        if (!is_plain_king_move || (state.ours() & ~state.kings) == 0) {
            run = {};
        } else {
            run = {to, static_cast<std::uint8_t>(run.king == from ? run.moves + 1 : 1)};
        }
    }

    DraughtsRules rules_;
    Bits squares_;
    Bits long_diagonal_;
    ByColor<Bits> last_row_;
    ByColor<Shifts<Bits>> man_steps_;
    ByColor<Shifts<Bits>> man_captures_;
    ByColor<ShortJumps<Bits>> man_jumps_;
    Shifts<Bits> king_steps_;
    Shifts<Bits> king_captures_;
    ShortJumps<Bits> king_jumps_;
    ByColor<std::array<Bits, width_of<Bits>>> man_step_targets_;
    std::array<std::array<Bits, compass.size()>, width_of<Bits>> rays_{};
};

using PlainMechanics = Mechanics<SquareSet>;

}  // namespace damka
