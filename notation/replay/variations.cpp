#include "notation/replay/variations.hpp"

#include <algorithm>
#include <span>

namespace damka {
namespace {

/// Tokens that were played through, with what came of them.
struct Line {
    std::size_t first = 0;
    std::size_t end = 0;
    /// Of the whole game.
    int plies_before = 0;
    History history;
    Replay replay;
};

class VariationChecker {
public:
    VariationChecker(const Record& record, Verdict& verdict)
        : record_(record), rules_(*verdict.rules), verdict_(verdict) {}

    void check_inside(const Line& line) {
        if (!line.history.start) return;
        const std::vector<Ply>& plies = line.history.plies;
        const std::uint32_t error_offset =
            line.replay.failed() ? line.replay.diagnostics.back().span.offset : UINT32_MAX;
        std::size_t played = 0;
        std::optional<Position> set_up = line.history.start;
        for (std::size_t at = line.first; at < line.end && record_.tokens[at].span.offset < error_offset;
             ++at) {
            const Token& token = record_.tokens[at];
            if (played < plies.size() && plies[played].first_token == at) {
                ++played;
                set_up.reset();
            } else if (token.kind == TokenKind::setup) {
                if (const auto setup = rules_.read_fen(record_.fen_of(token))) set_up = setup->position;
            } else if (token.kind == TokenKind::variation_start) {
                const std::size_t end = record_.after_variation(at) - 1;
                const int plies_before = line.plies_before + static_cast<int>(played);
                check(set_up ? play(at + 1, end, *set_up, plies_before)
                             : branch_off(at + 1, end, plies[played - 1], plies_before));
                at = end;
            }
        }
    }

private:
    [[nodiscard]] Line play(std::size_t first, std::size_t end, const Position& start,
                            int plies_before) const {
        Line line{first, end, plies_before, {}, {}};
        line.replay = replay_line(record_, first, end, rules_, start, {.history = &line.history});
        return line;
    }

    /// A variation replaces the move before it, but annotators also write how play might go on from that
    /// move.
    [[nodiscard]] Line branch_off(std::size_t first, std::size_t end, const Ply& last,
                                  int plies_before) const {
        Line instead = play(first, end, last.before, plies_before - 1);
        if (!instead.replay.failed()) return instead;
        Line onward = play(first, end, rules_.referee().after(last.before, last.turn), plies_before);
        return onward.replay.plies > instead.replay.plies ? std::move(onward) : std::move(instead);
    }

    void check(Line line) {
        check_inside(line);
        if (!line.replay.failed()) return;
        Diagnostic& fault = line.replay.diagnostics.back();
        // Among prose or after a damaged move, which are reported already, the moves need not join up.
        const auto is_text = [&](const Token& token) {
            return token.kind == TokenKind::text && token.span.offset < fault.span.offset;
        };
        if (std::ranges::any_of(std::span(record_.tokens).subspan(line.first, line.end - line.first),
                                is_text))
            return;
        fault.severity = Severity::warning;
        fault.is_in_variation = true;
        if (fault.ply) *fault.ply += line.plies_before;
        verdict_.add(std::move(fault));
    }

    const Record& record_;
    const Rulebook& rules_;
    Verdict& verdict_;
};

}  // namespace

void check_variations(const Record& record, Verdict& verdict) {
    if (!record.has_variations) return;
    Line main{0, record.readable_tokens(), 0, {}, {}};
    main.replay = replay_game(record, *verdict.rules, {verdict.recorded_winner, &main.history});
    VariationChecker(record, verdict).check_inside(main);
}

}  // namespace damka
