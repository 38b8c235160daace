#include "notation/replay/quick_replay.hpp"

#include "notation/replay/attempts.hpp"
#include "rules/draughts/quick_draughts.hpp"
#include "rules/morris/morris_engine.hpp"
#include "rules/race/race_engine.hpp"

namespace damka {
namespace {

/// Memory for reading a move again from its text, used over a whole game.
struct Scratch {
    std::vector<Leg> legs;
    Attempt attempt;

    bool read(const Record& record, const Token& token, const SquareNames& names, bool is_morris) {
        legs_of(record.text_of(token.span), legs);
        return !token.from.lacks_rank() && !read_attempt(legs, names, is_morris, attempt) && !attempt.huffed;
    }
};

/// The next move of the line, or `end` where a set-up or nothing comes first.
inline std::size_t next_move(const Record& record, std::size_t token, std::size_t end) {
    if (token < end && record.tokens[token].kind == TokenKind::move) return token;
    token = record.next_in_line(token, end);
    return token < end && record.tokens[token].kind == TokenKind::move ? token : end;
}

template <class Bits>
inline void show(DrawWatch* draws, const BasicPosition<Bits>& before, const BasicPosition<Bits>& after,
                 int ply) {
    if (draws != nullptr && draws->cares_for(before.kings, after.kings, before.theirs() ^ after.ours())) {
        draws->see(before.template resized<SquareSet>(), after.template resized<SquareSet>(), ply);
    }
}

template <class Bits>
class DraughtsReplay final : public QuickReplay {
public:
    DraughtsReplay(const Board& board, const DraughtsRules& rules, const SquareNames& names)
        : engine_(board, rules), names_(names), shape_(rules.turn_shape) {}

    void run(const Record& record, std::size_t end, Progress& progress, History* history) const override {
        if (shape_ != TurnShape::one_move) return play_turns<true>(record, end, progress, history);
        if (history != nullptr) return play_turns<false>(record, end, progress, history);
        play_turns<false>(record, end, progress, nullptr);
    }

    [[nodiscard]] bool ends_suffice(const Position& before, const Move& move) const override {
        State state = before.resized<Bits>();
        return engine_.play(state, {*move.from, move.to, Claim::capture, {}}, nullptr);
    }

private:
    using State = BasicPosition<Bits>;

    /// Where `check` spends its time. It is made anew for each use, so that each pays only for what it needs.
    template <bool MayHaveTwoMoves, class MaybeHistory>
    void play_turns(const Record& record, std::size_t end, Progress& progress, MaybeHistory wanted) const {
        History* const history = wanted;
        State state = progress.position.resized<Bits>();
        Scratch scratch;
        std::size_t done = progress.token;
        int plies = progress.plies;
        for (std::size_t first = 0; (first = next_move(record, done, end)) != end; ++plies) {
            const std::size_t last = MayHaveTwoMoves ? last_of_turn(record, first, end) : first;
            if (last == end) break;
            // Field by field: a block copy would stall on the stores that have just made the state.
            const State before{{{state.pieces[Color::white], state.pieces[Color::black]}},
                               state.kings,
                               state.turn,
                               {},
                               state.king_run};
            Turn* const turn = history != nullptr ? &begin_ply(*history, before, first, last) : nullptr;
            if (!play(record, first, state, turn != nullptr ? &turn->first : nullptr, scratch) ||
                (last != first &&
                 !play(record, last, state, turn != nullptr ? &*turn->second : nullptr, scratch))) {
                if (MayHaveTwoMoves) state = before;
                if (history != nullptr) history->plies.pop_back();
                break;
            }
            state.pass_turn();
            show(progress.draws, before, state, plies + 1);
            done = last + 1;
        }
        progress = {state.template resized<SquareSet>(), done, plies, progress.draws};
    }

    /// `end` for a turn whose length only the Referee can tell.
    [[nodiscard]] std::size_t last_of_turn(const Record& record, std::size_t first, std::size_t end) const {
        const std::size_t second = next_move(record, first + 1, end);
        const bool is_tied = second != end && record.tokens[second].after_comma;
        if (is_tied != (shape_ == TurnShape::two_moves)) return end;
        return is_tied ? second : first;
    }

    static Turn& begin_ply(History& history, const State& before, std::size_t first, std::size_t last) {
        Ply& ply = history.plies.emplace_back();
        ply.before = before.template resized<SquareSet>();
        ply.first_token = first;
        ply.last_token = last;
        if (last != first) ply.turn.second = Move{};
        return ply.turn;
    }

    [[gnu::always_inline]] bool play(const Record& record, std::size_t at, State& state, Move* played,
                                     Scratch& scratch) const {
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
    const SquareNames& names_;
    TurnShape shape_;
};

/// For the small engines, which check any move directly.
template <class Engine>
class DirectReplay final : public QuickReplay {
public:
    DirectReplay(const Board& board, const typename Engine::Rules& rules, const SquareNames& names)
        : engine_(board, rules), names_(names) {}

    void run(const Record& record, std::size_t end, Progress& progress, History* history) const override {
        Position& position = progress.position;
        Scratch scratch;
        for (std::size_t at = 0; (at = next_move(record, progress.token, end)) != end; ++progress.plies) {
            if (!read(record, record.tokens[at], scratch) || engine_.ending(position) ||
                engine_.fault_of(position, scratch.attempt)) {
                return;
            }
            const Move move = Engine::move_of(scratch.attempt);
            if (history != nullptr) history->plies.push_back({position, {move, std::nullopt}, at, at});
            const Position before = position;
            Engine::apply(position, move);
            show(progress.draws, before, position, progress.plies + 1);
            progress.token = at + 1;
        }
    }

private:
    bool read(const Record& record, const Token& token, Scratch& scratch) const {
        if (!token.is_plain || token.claim != Claim::step) {
            return scratch.read(record, token, names_, std::is_same_v<Engine, MorrisEngine>);
        }
        Attempt& attempt = scratch.attempt;
        const auto to = names_.find(token.to);
        attempt.from = names_.find(token.from);
        attempt.to = to.value_or(Square{});
        attempt.via.clear();
        attempt.removed.clear();
        return attempt.from && to;
    }

    Engine engine_;
    const SquareNames& names_;
};

}  // namespace

std::unique_ptr<QuickReplay> make_quick_replay(const RuleSet& set, const Board& board,
                                               const SquareNames& names) {
    using Made = std::unique_ptr<QuickReplay>;
    return std::visit(Overloaded{
                          [&](const DraughtsRules& rules) -> Made {
                              if (Board::bits_needed(set.board) > width_of<Bits64>) {
                                  return std::make_unique<DraughtsReplay<Bits128>>(board, rules, names);
                              }
                              return std::make_unique<DraughtsReplay<Bits64>>(board, rules, names);
                          },
                          [&](const MorrisRules& rules) -> Made {
                              return std::make_unique<DirectReplay<MorrisEngine>>(board, rules, names);
                          },
                          [&](const RaceRules& rules) -> Made {
                              return std::make_unique<DirectReplay<RaceEngine>>(board, rules, names);
                          },
                      },
                      set.play);
}

}  // namespace damka
