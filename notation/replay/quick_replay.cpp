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

template <class State>
void show(DrawWatch* draws, const State& before, const State& after, int ply) {
    if (draws != nullptr && draws->cares_for(before, after)) {
        draws->see(before.template resized<SquareSet>(), after.template resized<SquareSet>(), ply);
    }
}

template <class Bits>
class DraughtsReplay final : public QuickReplay {
public:
    DraughtsReplay(const Board& board, const DraughtsRules& rules, const SquareNames& names)
        : engine_(board, rules), names_(names), shape_(rules.turn_shape) {}

    void run(const Record& record, std::size_t end, Progress& progress, History* history) const override {
        if (history == nullptr && shape_ == TurnShape::one_move)
            return check_single_moves(record, end, progress);
        State state = progress.position.resized<Bits>();
        Scratch scratch;
        for (std::size_t at = 0; (at = next_move(record, progress.token, end)) != end; ++progress.plies) {
            Ply ply{state.template resized<SquareSet>(), {}, at, at};
            const State before = state;
            if (!play_turn(record, end, state, ply, scratch)) break;
            show(progress.draws, before, state, progress.plies + 1);
            progress.token = ply.last_token + 1;
            if (history != nullptr) history->plies.push_back(std::move(ply));
        }
        progress.position = state.template resized<SquareSet>();
    }

private:
    using State = BasicPosition<Bits>;

    /// Where `check` spends its time.
    void check_single_moves(const Record& record, std::size_t end, Progress& progress) const {
        State state = progress.position.resized<Bits>();
        Scratch scratch;
        std::size_t done = progress.token;
        int plies = progress.plies;
        for (std::size_t at = 0; (at = next_move(record, done, end)) != end; done = at + 1, ++plies) {
            const State before = state;
            if (!play(record, record.tokens[at], state, nullptr, scratch)) break;
            state.pass_turn();
            show(progress.draws, before, state, plies + 1);
        }
        progress = {state.template resized<SquareSet>(), done, plies, progress.draws};
    }

    bool play_turn(const Record& record, std::size_t end, State& state, Ply& ply, Scratch& scratch) const {
        State next = state;
        if (shape_ != TurnShape::one_move) {
            const std::size_t second = next_move(record, ply.first_token + 1, end);
            const bool is_tied = second != end && record.tokens[second].after_comma;
            if (is_tied != (shape_ == TurnShape::two_moves)) return false;
            if (is_tied) ply.last_token = second;
        }
        if (!play(record, record.tokens[ply.first_token], next, &ply.turn.first, scratch)) return false;
        if (ply.last_token != ply.first_token) {
            ply.turn.second = Move{};
            if (!play(record, record.tokens[ply.last_token], next, &*ply.turn.second, scratch)) return false;
        }
        state = next;
        state.pass_turn();
        return true;
    }

    bool play(const Record& record, const Token& token, State& state, Move* played, Scratch& scratch) const {
        const auto from = names_.find(token.from);
        const auto to = names_.find(token.to);
        if (!from || !to) return false;
        PlainAttempt attempt{*from, *to, token.claim, {}};
        if (!token.is_plain) {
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
