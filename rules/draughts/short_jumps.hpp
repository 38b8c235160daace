#pragma once

#include <array>

#include "rules/shift.hpp"

namespace damka {

/// Jumps over an adjacent piece, for all squares at once.
template <class Bits>
class ShortJumps {
public:
    struct Survey {
        /// Every square from which a jump could be made, whatever stands on it.
        Bits takeoffs = 0;
        /// Where the given pieces could land.
        Bits landings = 0;
    };

    ShortJumps() = default;
    ShortJumps(const Board& board, Directions directions) {
        for (const Shift<Bits>& shift : Shifts<Bits>(board, directions)) {
            const Bits landings = shift(shift.targets);
            lines_[size_++] = {rotated(landings, -2 * shift.amount), -shift.amount, -2 * shift.amount,
                               2 * shift.amount};
            for (const Square landing : SquaresOf(landings)) {
                targets_[static_cast<std::size_t>(static_cast<int>(landing) - 2 * shift.amount)] |=
                    bit<Bits>(landing);
            }
        }
    }

    /// On an empty board.
    [[nodiscard]] Bits targets(Square from) const { return targets_[index(from)]; }

    /// A step is the same shift from every square, so the victim's bit lies half way.
    [[nodiscard]] static Square between(Square from, Square to) {
        return static_cast<Square>((index(from) + index(to)) / 2);
    }

    [[nodiscard, gnu::always_inline]] Survey survey(Bits pieces, Bits prey, Bits empty) const {
        Survey found;
        // In pairs, since a loop's bookkeeping would cost as much as its work. A spare line starts nowhere.
        lines_[0].survey(pieces, prey, empty, found);
        lines_[1].survey(pieces, prey, empty, found);
        if (size_ <= 2) return found;
        lines_[2].survey(pieces, prey, empty, found);
        lines_[3].survey(pieces, prey, empty, found);
        for (std::size_t at = 4; at < size_; ++at) lines_[at].survey(pieces, prey, empty, found);
        return found;
    }

private:
    struct Line {
        /// The squares with room for a jump this way.
        Bits starts = 0;
        int step_back = 0;
        int jump_back = 0;
        int jump = 0;

        [[gnu::always_inline]] void survey(Bits pieces, Bits prey, Bits empty, Survey& found) const {
            const Bits takeoffs = rotated(prey, step_back) & rotated(empty, jump_back) & starts;
            found.takeoffs |= takeoffs;
            found.landings |= rotated(takeoffs & pieces, jump);
        }
    };

    std::array<Line, compass.size()> lines_{};
    std::size_t size_ = 0;
    std::array<Bits, width_of<Bits>> targets_{};
};

}  // namespace damka
