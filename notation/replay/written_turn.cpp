#include "notation/replay/written_turn.hpp"

#include <algorithm>
#include <iterator>

namespace damka {
namespace {

bool is_unfinished(const Judgement& judgement) {
    return !judgement && std::holds_alternative<TurnUnfinished>(judgement.error().fault);
}

/// Gathers the readings of several attempts at one turn, and keeps the first refusal in case there are none.
class Readings {
public:
    void add(Judgement judgement) {
        if (judgement) {
            std::ranges::move(*judgement, std::back_inserter(readings_));
        } else if (!refusal_ || (judgement.error().played_first && !refusal_->played_first)) {
            refusal_ = judgement.error();
        }
    }

    Judgement take() {
        if (readings_.empty()) return std::move(*refusal_);
        return std::move(readings_);
    }

private:
    std::vector<Reading> readings_;
    std::optional<Refusal> refusal_;
};

}  // namespace

Expected<WrittenTurn, Diagnostic> WrittenTurn::read(const Record& record, std::size_t first, std::size_t end,
                                                    const Rulebook& rules, const Position& position) {
    const auto move_at = [&](std::size_t token) {
        return WrittenMove::read(record.text_of(record.tokens[token].span), rules.set(), rules.names());
    };
    auto first_move = move_at(first);
    if (!first_move) return Diagnostic{Severity::error, first_move.error(), record.tokens[first].span};
    WrittenTurn turn(first, std::move(*first_move));

    const TurnShape shape = rules.set().turn_shape();
    const std::size_t second = shape == TurnShape::one_move ? end : record.next_in_line(first + 1, end);
    if (second == end || record.tokens[second].kind != TokenKind::move) return turn;
    const Token& token = record.tokens[second];
    auto second_move = move_at(second);
    const bool is_reply = token.number != 0 || (second_move && second_move->moves_opponents_piece(position));
    // Some people part all moves with commas, and some write a blank for the comma of a two-move turn.
    const bool is_tied = token.after_comma
                             ? shape == TurnShape::two_moves || !is_reply
                             : !is_reply && is_unfinished(turn.judge(rules.referee(), position));
    if (!is_tied) return turn;
    if (!second_move) return Diagnostic{Severity::error, second_move.error(), token.span};
    turn.second_ = std::move(*second_move);
    turn.last_token_ = second;
    return turn;
}

Judgement WrittenTurn::judge(const Referee& referee, const Position& position) const {
    Readings readings;
    for (Attempt& first : first_.attempts(referee.board(), position)) {
        if (!second_) {
            readings.add(referee.judge(position, {std::move(first), std::nullopt}));
            continue;
        }
        // Enough of the position after the first move to tell where a short second one may start.
        Position midway = position;
        if (first.from) midway.pieces[midway.turn] = (midway.ours() & ~bit(*first.from)) | bit(first.to);
        for (Attempt& second : second_->attempts(referee.board(), midway)) {
            readings.add(referee.judge(position, {first, std::move(second)}));
        }
    }
    return readings.take();
}

}  // namespace damka
