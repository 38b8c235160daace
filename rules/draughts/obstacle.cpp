#include "rules/draughts/obstacle.hpp"

#include <algorithm>
#include <iterator>

namespace damka {
namespace {

struct StraightWay {
    /// As the mover sees the board.
    Direction direction = Direction::north;
    std::vector<Square> between;
    std::vector<Square> pieces;
};

std::optional<StraightWay> straight_way(const Board& board, const Position& position, Square from,
                                        Square to) {
    for (const Direction direction : compass) {
        StraightWay way{position.turn == Color::white ? direction : opposite(direction), {}, {}};
        for (auto next = board.neighbour(from, direction); next; next = board.neighbour(*next, direction)) {
            if (*next == to) return way;
            way.between.push_back(*next);
            if (contains(position.occupied(), *next)) way.pieces.push_back(*next);
        }
    }
    return std::nullopt;
}

Obstacle obstacle_on_free_way(const DraughtsRules& rules, const StraightWay& way, bool king) {
    if (!rules.king_steps.has(way.direction)) return Obstacle::off_line;
    if (king) return Obstacle::king_too_far;
    return rules.man_steps.has(way.direction) ? Obstacle::too_far : Obstacle::man_direction;
}

Unreachable obstacle_to_jump(const DraughtsRules& rules, const Position& position, const StraightWay& way,
                             bool king) {
    const Square first = way.pieces.front();
    if (!rules.king_captures.has(way.direction)) return {Obstacle::off_line, {}};
    for (const Square piece : way.pieces) {
        if (contains(position.ours(), piece)) return {Obstacle::own_piece, piece};
    }
    if (!king && !rules.man_captures.has(way.direction)) return {Obstacle::man_capture_direction, first};
    if (!king && !rules.men_capture_kings && contains(position.kings, first))
        return {Obstacle::man_takes_king, first};
    const auto pair = std::ranges::adjacent_find(way.between, [&](Square near, Square far) {
        return contains(position.theirs(), near) && contains(position.theirs(), far);
    });
    if (pair != way.between.end()) return {Obstacle::two_in_a_row, *pair};
    if (way.pieces.size() > 1) return {Obstacle::no_route, {}};
    if (way.between.back() != first) return {Obstacle::lands_too_far, first};
    return {king ? Obstacle::king_too_far : Obstacle::too_far, {}};
}

}  // namespace

Unreachable find_obstacle(const DraughtsRules& rules, const Board& board, const Position& position,
                          const Attempt& attempt) {
    const Square from = *attempt.from;
    const bool says_capture = attempt.claim == Claim::capture;
    if (!attempt.via.empty()) return {Obstacle::no_route, {}};
    if (from == attempt.to) return {says_capture ? Obstacle::no_route : Obstacle::same_square, {}};

    const bool king = contains(position.kings, from);
    const auto way = straight_way(board, position, from, attempt.to);
    Unreachable found{Obstacle::off_line, {}};
    if (way && way->pieces.empty()) found.obstacle = obstacle_on_free_way(rules, *way, king);
    if (way && !way->pieces.empty()) found = obstacle_to_jump(rules, position, *way, king);
    // The ends of a capture need not share a line, so only a piece in the way explains one.
    if (says_capture && !found.square) found.obstacle = Obstacle::no_route;
    return found;
}

}  // namespace damka
