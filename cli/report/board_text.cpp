#include "cli/report/board_text.hpp"

#include <fmt/core.h>

namespace damka {
namespace {

char piece_letter(const Position& position, Square square) {
    if (!contains(position.occupied(), square)) return '.';
    const bool is_king = contains(position.kings, square);
    if (contains(position.pieces[Color::white], square)) return is_king ? 'W' : 'w';
    return is_king ? 'B' : 'b';
}

/// Whether a morris line runs through a cell that is no point.
bool lies_on_line(const Board& board, Cell cell, Direction direction) {
    const Cell back = direction == Direction::east ? Cell{-1, 0} : Cell{0, -1};
    for (; board.is_on_grid(cell); cell = {cell.file + back.file, cell.rank + back.rank}) {
        if (const auto point = board.square_at(cell)) return board.neighbour(*point, direction).has_value();
    }
    return false;
}

std::string draw_cell(const Rulebook& rules, const Position& position, Cell cell, BoardMarks marks,
                      Paint paint) {
    const Board& board = rules.board();
    const bool has_lines = rules.set().is_morris();
    const auto square = board.square_at(cell);
    if (!square) {
        if (has_lines && lies_on_line(board, cell, Direction::east)) return "---";
        return has_lines && lies_on_line(board, cell, Direction::north) ? " | " : "   ";
    }
    const char letter = piece_letter(position, *square);
    if (contains(marks.concerned, *square)) return paint(Ink::red, fmt::format("[{}]", letter));
    if (contains(marks.played, *square)) return paint(Ink::yellow, fmt::format("({})", letter));
    const auto side = [&](Direction direction) {
        return has_lines && board.neighbour(*square, direction) ? '-' : ' ';
    };
    return {side(Direction::west), letter, side(Direction::east)};
}

}  // namespace

std::vector<std::string> draw_board(const Rulebook& rules, const Position& position, SquareStyle style,
                                    BoardMarks marks, Paint paint) {
    const BoardShape shape = rules.board().shape();
    const SquareNames& names = rules.names();
    const bool is_numbered = style == SquareStyle::numeric && !rules.set().is_morris();
    std::vector<std::string> lines;
    for (int rank = shape.ranks - 1; rank >= 0; --rank) {
        const SquareSet row = rules.board().squares_where([&](Cell cell) { return cell.rank == rank; });
        const std::string left =
            is_numbered ? names.name(lowest(row), style) : std::to_string(names.written({0, rank}).rank());
        std::string line = paint(Ink::faint, fmt::format("{:>3} ", left));
        for (int file = 0; file < shape.files; ++file)
            line += draw_cell(rules, position, {file, rank}, marks, paint);
        if (is_numbered) line += paint(Ink::faint, fmt::format(" {:>2}", names.name(highest(row), style)));
        lines.push_back(std::move(line));
    }
    if (is_numbered) return lines;
    std::string letters = "    ";
    for (int file = 0; file < shape.files; ++file)
        letters += fmt::format(" {} ", static_cast<char>('a' + names.written({file, 0}).file()));
    lines.push_back(paint(Ink::faint, letters));
    return lines;
}

}  // namespace damka
