#include "notation/pdn/reader.hpp"

#include <algorithm>

#include "notation/pdn/lexer.hpp"
#include "notation/pdn/limits.hpp"
#include "notation/pdn/plain_moves.hpp"
#include "notation/pdn/prose.hpp"

namespace damka {
namespace {

Span span_of(const Word& word) {
    return {static_cast<std::uint32_t>(word.start), static_cast<std::uint32_t>(word.end - word.start)};
}

/// Reads the one game that a text starts with.
class GameReader {
public:
    GameReader(std::string_view text, Record& record) : text_(text), lexer_(text), record_(record) {
        record_.clear();
        record_.text = text;
    }

    /// False if the text holds no game.
    bool read() {
        while (true) {
            if (has_begun_ && !in_prose_ && !has_lead_in()) read_plain_run();
            const Word word = lexer_.word_after(offset_, depth_ > 0);
            if (is_of_next_game(word)) {
                finish(word.start);
                return has_begun_;
            }
            offset_ = word.end;
            take(word);
            if (record_.closing_result) {
                finish(read_afterword());
                return true;
            }
        }
    }

private:
    [[nodiscard]] bool has_lead_in() const {
        return lead_in_.number != 0 || lead_in_.after_comma || lead_in_.after_ellipsis;
    }

    void read_plain_run() {
        const std::size_t end = read_plain_moves(text_, offset_, record_.tokens);
        if (end == offset_) return;
        offset_ = end;
        has_moves_ = true;
    }

    bool is_of_next_game(const Word& word) {
        switch (word.kind) {
            case WordKind::end: return true;
            case WordKind::broken_tag: return has_moves_ && word.starts_line();
            case WordKind::tag:
                return has_moves_ || (has_begun_ && has_numbers_) ||
                       std::ranges::any_of(record_.tags, [&](const Tag& tag) {
                           return equals_ignoring_case(tag.written_name, lexer_.tag().written_name);
                       });
            case WordKind::move_number:
                return word.token.number == 1 && has_moves_ && depth_ == 0 &&
                       (word.gap == Gap::blank_line || (in_prose_ && word.starts_line())) &&
                       !follows_setup() && lexer_.word_after(word.end, false).kind == WordKind::move;
            default: return false;
        }
    }

    [[nodiscard]] bool follows_setup() const {
        const auto last =
            std::find_if(record_.tokens.rbegin(), record_.tokens.rend(), [](const Token& token) {
                return token.kind == TokenKind::move || token.kind == TokenKind::setup;
            });
        return last != record_.tokens.rend() && last->kind == TokenKind::setup;
    }

    [[nodiscard]] bool may_be_prose(const Word& word) const {
        if (depth_ > 0 || (lead_in_.number != 0 && word.kind != WordKind::text)) return false;
        return !has_moves_ || in_prose_ || word.gap == Gap::blank_line;
    }

    void take(const Word& word) {
        if (may_be_prose(word) && begins_prose(lexer_, word, has_begun_)) return skip_prose(word, has_begun_);
        switch (word.kind) {
            case WordKind::tag: return add_tag(word);
            case WordKind::move: return add_move(word);
            case WordKind::move_number: return note_number(word);
            case WordKind::bare_number: return take_bare_number(word);
            case WordKind::ellipsis: lead_in_.after_ellipsis = word.end - word.start > 1; return;
            case WordKind::placeholder: lead_in_.after_ellipsis = true; return;
            case WordKind::comma: lead_in_.after_comma = true; return;
            case WordKind::comment: return add(TokenKind::comment, word);
            case WordKind::line_comment: return add(TokenKind::line_comment, word);
            case WordKind::nag: return add(TokenKind::nag, word);
            case WordKind::strength: return add(TokenKind::strength, word);
            case WordKind::setup: begin_moves(word); return add(TokenKind::setup, word);
            case WordKind::open_bracket: return open_variation(word);
            case WordKind::close_bracket: return close_variation(word);
            case WordKind::result: return take_result(word);
            case WordKind::broken_tag: return add_flaw(FlawKind::broken_tag, word);
            case WordKind::broken_setup: return add_flaw(FlawKind::broken_setup, word);
            case WordKind::unclosed_comment: return add_flaw(FlawKind::unclosed_comment, word);
            case WordKind::damaged_move: begin_moves(word); return add_flaw(FlawKind::damaged_move, word);
            case WordKind::chess_move: return take_chess_move(word);
            case WordKind::text: return skip(span_of(word));
            case WordKind::end: return;
        }
    }

    void begin(std::size_t offset) {
        if (!has_begun_) record_.start = static_cast<std::uint32_t>(offset);
        has_begun_ = true;
        in_prose_ = false;
    }

    void begin_moves(const Word& word) {
        begin(lead_in_.number != 0 ? lead_in_.span.offset : word.start);
        has_moves_ = true;
    }

    void add(TokenKind kind, const Word& word) { record_.tokens.push_back({span_of(word), kind}); }

    void add_tag(const Word& word) {
        begin(word.start);
        lead_in_ = {};
        has_numbers_ = false;
        if (record_.tags.size() == limits::tags_in_a_game)
            return damage(FlawKind::too_many_tags, span_of(word));
        if (word.end - word.start > limits::tag_bytes) return damage(FlawKind::tag_too_long, span_of(word));
        Tag tag = lexer_.tag();
        tag.span = span_of(word);
        // Of a tag given in two languages, the English one counts and the other keeps its own name.
        for (Tag& earlier : record_.tags) {
            if (earlier.name != tag.name) continue;
            Tag& foreign = equals_ignoring_case(tag.name, tag.written_name) ? earlier : tag;
            foreign.name = foreign.written_name;
        }
        record_.tags.push_back(tag);
    }

    void add_move(const Word& word) {
        begin_moves(word);
        Token token = word.token;
        token.span = span_of(word);
        token.number = lead_in_.number;
        token.after_comma = lead_in_.after_comma;
        token.after_ellipsis = lead_in_.after_ellipsis;
        record_.tokens.push_back(token);
        lead_in_ = {};
    }

    void note_number(const Word& word) {
        lead_in_ = {.span = span_of(word), .number = word.token.number};
        has_numbers_ = true;
    }

    void take_bare_number(const Word& word) {
        const Word next = lexer_.word_after(word.end, depth_ > 0);
        const bool numbers_a_move = next.kind == WordKind::move || next.kind == WordKind::ellipsis ||
                                    next.kind == WordKind::placeholder;
        if (numbers_a_move && lead_in_.number == 0) return note_number(word);
        const bool is_in_text = (follows_text() && !word.starts_line()) ||
                                (next.kind == WordKind::text && !next.starts_line() && lead_in_.number == 0);
        if (is_in_text) return skip(span_of(word));
        // A file that was cut off may end in half a move number.
        if (next.kind == WordKind::end && lead_in_.number == 0) return skip(span_of(word));
        begin_moves(word);
        add_flaw(FlawKind::lone_number, word);
    }

    void take_chess_move(const Word& word) {
        const Token* first = record_.damage ? nullptr : record_.first_move();
        const bool opened_like_chess =
            first == nullptr || (first->from == first->to && first->claim == Claim::unsaid);
        begin_moves(word);
        if (opened_like_chess && depth_ == 0)
            damage(FlawKind::chess_game, first != nullptr ? first->span : span_of(word));
        add_flaw(FlawKind::chess_move, word);
    }

    void open_variation(const Word& word) {
        if (depth_++ == 0) outermost_variation_ = span_of(word);
        if (depth_ > limits::variation_depth) damage(FlawKind::nested_too_deep, outermost_variation_);
        in_prose_ = false;
        lead_in_ = {};
        add(TokenKind::variation_start, word);
    }

    void close_variation(const Word& word) {
        if (depth_ == 0) return skip(span_of(word));
        --depth_;
        lead_in_ = {};
        add(TokenKind::variation_end, word);
    }

    void take_result(const Word& word) {
        if (text_[word.start] == '*' && word.gap == Gap::none && marks_forced_move(word)) {
            return add(TokenKind::strength, word);
        }
        if (moves_go_on(lexer_, word)) {
            const auto move = lexer_.as_move(word);
            return move ? add_move(*move) : skip(span_of(word));
        }
        if (depth_ > 0 && lexer_.word_after(word.end, true).gap != Gap::blank_line)
            return add(TokenKind::result, word);
        record_.closing_result = span_of(word);
    }

    bool marks_forced_move(const Word& star) {
        if (!has_moves_) return false;
        Word next = lexer_.word_after(star.end, depth_ > 0);
        while (next.kind == WordKind::comment || next.kind == WordKind::nag ||
               next.kind == WordKind::strength) {
            next = lexer_.word_after(next.end, depth_ > 0);
        }
        if (next.kind == WordKind::move_number) return next.token.number > 1 || next.gap < Gap::line_end;
        return next.kind != WordKind::end && next.kind != WordKind::tag && next.kind != WordKind::text &&
               next.gap != Gap::blank_line;
    }

    /// In a variation most flaws leave the main line whole.
    void add_flaw(FlawKind kind, const Word& word) {
        if (!has_begun_ && kind == FlawKind::unclosed_comment && word.end < text_.size())
            return skip(span_of(word));
        begin(word.start);
        lead_in_ = {};
        add(TokenKind::text, word);
        if (depth_ > 0 && kind != FlawKind::unclosed_comment) {
            record_.blemishes.push_back({kind, span_of(word)});
        } else {
            damage(kind, depth_ > 0 ? outermost_variation_ : span_of(word));
        }
    }

    void damage(FlawKind kind, Span span) {
        if (!record_.damage) record_.damage = Flaw{kind, span};
    }

    [[nodiscard]] bool follows_text() const {
        return !record_.tokens.empty() && !record_.blemishes.empty() &&
               record_.blemishes.back().kind == FlawKind::text_skipped &&
               record_.blemishes.back().span == record_.tokens.back().span &&
               (record_.tags.empty() ||
                record_.tags.back().span.offset < record_.tokens.back().span.offset) &&
               (!record_.closing_result ||
                record_.closing_result->offset < record_.tokens.back().span.offset);
    }

    /// A run of skipped words is one token with one warning.
    void skip(Span span) {
        if (follows_text()) {
            record_.blemishes.back().span = record_.tokens.back().span =
                record_.tokens.back().span.through(span);
        } else {
            record_.tokens.push_back({span, TokenKind::text});
            record_.blemishes.push_back({FlawKind::text_skipped, span});
        }
    }

    void skip_prose(Word word, bool game_is_open) {
        offset_ = word.end = end_of_prose(lexer_, word, game_is_open);
        // The number of a numbered paragraph is prose too.
        if (lead_in_.number != 0 && !word.starts_line()) word.start = lead_in_.span.offset;
        skip(span_of(word));
        lead_in_ = {};
        has_numbers_ = false;
        in_prose_ = true;
    }

    /// Takes what follows the result up to a blank line, or all of it where no game follows. Returns the end.
    std::size_t read_afterword() {
        bool is_last_game = false;
        while (true) {
            const Word word = lexer_.word_after(offset_, false);
            if (word.kind == WordKind::end || word.kind == WordKind::tag) return word.start;
            const bool is_comment = word.kind == WordKind::comment || word.kind == WordKind::line_comment;
            const bool is_remark = is_comment || word.kind == WordKind::ellipsis ||
                                   word.kind == WordKind::comma || word.kind == WordKind::placeholder ||
                                   word.kind == WordKind::nag || word.kind == WordKind::unclosed_comment ||
                                   begins_prose(lexer_, word, false);
            if (!is_last_game && (word.gap == Gap::blank_line || !is_remark)) {
                if (game_follows(word)) return word.start;
                is_last_game = true;
            }
            if (is_comment) {
                offset_ = word.end;
                take(word);
            } else {
                skip_prose(word, false);
            }
        }
    }

    /// Reads on only until the next game shows itself.
    bool game_follows(const Word& word) {
        Record scratch;
        GameReader ahead(text_.substr(word.start), scratch);
        while (!ahead.has_begun_) {
            const Word next = ahead.lexer_.word_after(ahead.offset_, false);
            if (next.kind == WordKind::end) return false;
            ahead.offset_ = next.end;
            ahead.take(next);
        }
        return true;
    }

    /// A last word that equals the Result tag is the result, though it looks like a move: Delft's `4-6`.
    void find_disguised_result() {
        const Tag* tag = record_.tag("Result");
        const auto last =
            std::find_if(record_.tokens.rbegin(), record_.tokens.rend(), [](const Token& token) {
                return token.kind == TokenKind::move || token.kind == TokenKind::variation_end;
            });
        if (tag == nullptr || last == record_.tokens.rend() || last->kind != TokenKind::move) return;
        if (record_.text_of(last->span) != trimmed(tag->written_value)) return;
        record_.closing_result = last->span;
        record_.tokens.erase(std::next(last).base());
    }

    void finish(std::size_t end) {
        record_.text = text_.substr(0, end);
        if (depth_ > 0 && (!record_.damage || record_.damage->span.offset > outermost_variation_.offset)) {
            record_.damage = Flaw{FlawKind::unclosed_variation, outermost_variation_};
        }
        if (!record_.closing_result && depth_ == 0) find_disguised_result();
    }

    std::string_view text_;
    Lexer lexer_;
    Record& record_;
    std::size_t offset_ = 0;
    /// The number, dots or comma that the next move will carry.
    Token lead_in_;
    std::size_t depth_ = 0;
    Span outermost_variation_;
    bool has_begun_ = false;
    bool has_moves_ = false;
    bool has_numbers_ = false;
    bool in_prose_ = false;
};

}  // namespace

bool Reader::next(Record& record) {
    if (!GameReader(rest_, record).read()) return false;
    rest_.remove_prefix(record.text.size());
    return true;
}

}  // namespace damka
