#include "tests/bench/random_chess.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/text/ascii.hpp"

namespace damka::bench {
namespace {

/// The 64 squares from a1 on, with White's pieces in capitals.
using ChessBoard = std::string;
using ChessMove = std::pair<int, int>;

constexpr int side = 8;
constexpr int squares = side * side;

char piece_on(const ChessBoard& board, int square) {
    return board[static_cast<std::size_t>(square)];
}

bool belongs_to(char piece, bool white) {
    return piece != '.' && (piece != to_lower(piece)) == white;
}

bool way_is_free(const ChessBoard& board, int from, int to) {
    const int distance = std::max(std::abs(to % side - from % side), std::abs(to / side - from / side));
    const int step = (to - from) / distance;
    for (int at = from + step; at != to; at += step) {
        if (piece_on(board, at) != '.') return false;
    }
    return true;
}

bool reaches(const ChessBoard& board, int from, int to, bool white) {
    if (!belongs_to(piece_on(board, from), white) || belongs_to(piece_on(board, to), white)) return false;
    const int across = std::abs(to % side - from % side);
    const int ahead = (to / side - from / side) * (white ? 1 : -1);
    const bool is_straight = across == 0 || ahead == 0;
    const bool is_diagonal = across == std::abs(ahead);
    switch (to_lower(piece_on(board, from))) {
        case 'k': return across <= 1 && std::abs(ahead) <= 1;
        case 'n': return across * std::abs(ahead) == 2;
        case 'r': return is_straight && way_is_free(board, from, to);
        case 'b': return is_diagonal && way_is_free(board, from, to);
        case 'q': return (is_straight || is_diagonal) && way_is_free(board, from, to);
        default: break;
    }
    if (piece_on(board, to) != '.') return across == 1 && ahead == 1;
    return across == 0 &&
           (ahead == 1 || (ahead == 2 && from / side == (white ? 1 : 6) && way_is_free(board, from, to)));
}

bool promotes(const ChessBoard& board, ChessMove move) {
    return to_lower(piece_on(board, move.first)) == 'p' && move.second / side % (side - 1) == 0;
}

ChessBoard after(ChessBoard board, ChessMove move, bool white) {
    const char queen = white ? 'Q' : 'q';
    board[static_cast<std::size_t>(move.second)] =
        promotes(board, move) ? queen : piece_on(board, move.first);
    board[static_cast<std::size_t>(move.first)] = '.';
    return board;
}

bool is_in_check(const ChessBoard& board, bool white) {
    const auto king = static_cast<int>(board.find(white ? 'K' : 'k'));
    for (int from = 0; from < squares; ++from) {
        if (reaches(board, from, king, !white)) return true;
    }
    return false;
}

std::optional<ChessMove> random_move(const ChessBoard& board, bool white, Dice& dice) {
    constexpr int most_tries = 20'000;
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto both = static_cast<int>(dice.below(std::size_t{squares} * squares));
        const ChessMove move{both / squares, both % squares};
        if (reaches(board, move.first, move.second, white) && !is_in_check(after(board, move, white), white))
            return move;
    }
    return std::nullopt;
}

std::string name_of(int square) {
    return {static_cast<char>('a' + square % side), static_cast<char>('1' + square / side)};
}

}  // namespace

std::vector<std::string> random_chess_moves(Dice& dice, std::size_t most_plies) {
    ChessBoard board = "RNBQKBNRPPPPPPPP................................pppppppprnbqkbnr";
    std::vector<std::string> moves;
    for (bool white = true; moves.size() <= most_plies; white = !white) {
        const auto move = random_move(board, white, dice);
        if (!move) break;
        moves.push_back(name_of(move->first) + name_of(move->second) + (promotes(board, *move) ? "Q" : ""));
        board = after(board, *move, white);
    }
    moves.pop_back();
    return moves;
}

}  // namespace damka::bench
