#include "notation/pdn/plain_moves.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "notation/text/ascii.hpp"

namespace damka {
namespace {

/// A block, and room to look at a whole move that starts in its last byte.
constexpr std::size_t margin = gap_block + 16;
constexpr unsigned files = 12;

constexpr unsigned digit_of(char c) {
    return static_cast<unsigned char>(c) - unsigned{'0'};
}

constexpr unsigned file_of(char c) {
    return static_cast<unsigned char>(c) - unsigned{'a'};
}

// The lengths of squares and the kinds of moves follow no pattern, so these are read without branches.

inline bool read_numeric_move(const char* word, unsigned size, Token& token) {
    const unsigned second = digit_of(word[1]);
    const auto is_long_from = static_cast<unsigned>(second < 10);
    const unsigned from = digit_of(word[0]) + is_long_from * (9 * digit_of(word[0]) + second);
    const char link = word[1 + is_long_from];
    const unsigned is_long_to = size - 3 - is_long_from;
    const unsigned units = digit_of(word[size - 1]);
    const unsigned tens = digit_of(word[2 + is_long_from]);
    const unsigned to = units + is_long_to * 10 * tens;
    token.from = WrittenSquare::numbered(static_cast<int>(from & 0x7FU));
    token.to = WrittenSquare::numbered(static_cast<int>(to & 0x7FU));
    token.claim = static_cast<Claim>(link == 'x');
    // Every result that looks like a move has figures that add up to 2 or less.
    const auto is_link = static_cast<unsigned>(link == '-') | static_cast<unsigned>(link == 'x');
    return (is_link & static_cast<unsigned>(is_long_to < 2) &
            static_cast<unsigned>(std::max(units, tens) < 10) & static_cast<unsigned>(from + to > 2)) != 0;
}

inline bool read_algebraic_move(const char* word, unsigned size, Token& token) {
    const char link = word[2];
    const auto is_link = static_cast<unsigned>(link == '-') + static_cast<unsigned>(link == 'x') +
                         static_cast<unsigned>(link == ':');
    if (size != 4 + is_link || is_link == 0 || std::max(file_of(word[0]), file_of(word[3])) >= files ||
        std::max(digit_of(word[1]) - 1, digit_of(word[4]) - 1) > 8) {
        return false;
    }
    token.from =
        WrittenSquare::lettered(static_cast<int>(file_of(word[0])), static_cast<int>(digit_of(word[1])));
    token.to =
        WrittenSquare::lettered(static_cast<int>(file_of(word[3])), static_cast<int>(digit_of(word[4])));
    token.claim = static_cast<Claim>(link != '-');
    return true;
}

std::optional<WrittenSquare> read_square(std::string_view word, std::size_t& at, bool is_numeric) {
    const std::size_t first = at;
    if (!is_numeric && (at == word.size() || file_of(word[at++]) >= files)) return std::nullopt;
    int number = 0;
    for (; at < word.size() && at < first + 2 && is_digit(word[at]); ++at)
        number = 10 * number + (word[at] - '0');
    if (number == 0) return std::nullopt;
    return is_numeric ? WrittenSquare::numbered(number) : WrittenSquare::lettered(word[first] - 'a', number);
}

/// One algebraic square, or three and more of either kind with a plain link between them.
bool read_route(std::string_view word, Token& token) {
    const bool is_numeric = is_digit(word.front());
    int squares = 0;
    for (std::size_t at = 0;; ++at) {
        const auto square = read_square(word, at, is_numeric);
        if (!square) return false;
        token.to = *square;
        if (++squares == 1) {
            token.from = token.to;
            token.claim = at == word.size() ? Claim::unsaid : static_cast<Claim>(word[at] != '-');
        }
        if (at == word.size()) return squares > 2 || (squares == 1 && !is_numeric);
        // Numbers joined otherwise may be a date or a time.
        if (word[at] != 'x' && (is_numeric || (word[at] != '-' && word[at] != ':'))) return false;
    }
}

static_assert(static_cast<Claim>(false) == Claim::step && static_cast<Claim>(true) == Claim::capture);

/// Mends the last token, whose word is no plain move but may be a placement, a route, or a turn of two moves.
/// Otherwise it drops the token and returns false.
[[gnu::noinline]] bool take_rarer_word(const char* text, std::vector<Token>& tokens) {
    constexpr unsigned plain_size = 5;
    Token& token = tokens.back();
    const std::string_view word(text + token.span.offset, token.span.size);
    Token second{{token.span.offset + plain_size + 1, plain_size}, TokenKind::move, Claim::step, true, true};
    if (word.size() == 2 * plain_size + 1 && word[plain_size] == ',' &&
        read_algebraic_move(word.data(), plain_size, token) &&
        read_algebraic_move(text + second.span.offset, plain_size, second)) {
        token.span.size = plain_size;
        token.is_plain = true;
        tokens.push_back(second);
        return true;
    }
    // A square alone that starts a game may be prose.
    if (read_route(word, token) && (word.size() > 2 || tokens.size() > 1 || token.number != 0)) return true;
    tokens.pop_back();
    return false;
}

/// Takes words one by one, for as long as they are move numbers and plain moves.
class Run {
public:
    Run(const char* text, std::size_t offset, std::vector<Token>& tokens)
        : text_(text), tokens_(tokens), last_word_end_(offset) {}

    bool take(std::size_t start, std::size_t end) {
        if (start - last_word_end_ > 1 && follows_blank_line(start)) return false;
        last_word_end_ = end;
        if (text_[start + 1] == '.' || text_[start + 2] == '.') {
            if (!take_number(start)) return false;
            if (start >= end) return true;
        }
        return take_move(start, end);
    }

private:
    [[nodiscard]] bool follows_blank_line(std::size_t start) const {
        const std::string_view gap(text_ + last_word_end_, text_ + start);
        return !tokens_.empty() && (std::ranges::count(gap, '\n') > 1 || std::ranges::count(gap, '\r') > 1);
    }

    bool take_number(std::size_t& start) {
        const unsigned first = digit_of(text_[start]);
        const unsigned second = digit_of(text_[start + 1]);
        const bool is_long = text_[start + 1] != '.';
        if (number_ != 0 || first > 9 || (is_long && second > 9)) return false;
        number_ = is_long ? 10 * first + second : first;
        start += is_long ? 3 : 2;
        return number_ > 1 || (number_ == 1 && tokens_.empty());
    }

    bool take_move(std::size_t start, std::size_t end) {
        const char* const word = text_ + start;
        const auto size = static_cast<unsigned>(end - start);
        Token& token = tokens_.emplace_back();
        token.span = {static_cast<std::uint32_t>(start), size};
        token.kind = TokenKind::move;
        token.number = static_cast<std::uint16_t>(std::exchange(number_, 0));
        token.is_plain = digit_of(*word) < 10 ? read_numeric_move(word, size, token)
                                              : read_algebraic_move(word, size, token);
        return token.is_plain || take_rarer_word(text_, tokens_);
    }

    const char* text_;
    std::vector<Token>& tokens_;
    std::size_t last_word_end_;
    unsigned number_ = 0;
};

/// Finding all the words of a block at once frees each move from waiting for the length of the one before.
void take_words(std::string_view text, std::size_t offset, std::vector<Token>& tokens, GapFinder find_gaps) {
    Run run(text.data(), offset, tokens);
    while (text.size() - offset > margin) {
        const std::uint64_t gaps = find_gaps(text.data() + offset);
        const std::uint64_t after_gaps = gaps << 1U | 1U;
        std::uint64_t starts = ~gaps & after_gaps;
        std::size_t end = offset;
        for (std::uint64_t ends = gaps & ~after_gaps; ends != 0; ends &= ends - 1, starts &= starts - 1) {
            end = offset + static_cast<std::size_t>(std::countr_zero(ends));
            if (!run.take(offset + static_cast<std::size_t>(std::countr_zero(starts)), end)) return;
        }
        if (end == offset) return;
        offset = end;
    }
}

/// Whether what follows a move and a blank may still be part of it, as in `a1-a4 xg7`.
bool may_continue_move(std::string_view rest) {
    const std::size_t next = rest.find_first_not_of(" \t");
    if (next == std::string_view::npos) return false;
    if (rest[next] == '-') return true;
    return to_lower(rest[next]) == 'x' || rest[next] == '^' || rest[next] == ':' || !is_ascii(rest[next]);
}

}  // namespace

std::size_t read_plain_moves(std::string_view text, std::size_t offset, std::vector<Token>& tokens,
                             GapFinder find_gaps) {
    const std::size_t earlier = tokens.size();
    take_words(text, offset, tokens, find_gaps);
    if (tokens.size() > earlier && may_continue_move(text.substr(tokens.back().span.end())))
        tokens.pop_back();
    return tokens.size() > earlier ? tokens.back().span.end() : offset;
}

}  // namespace damka
