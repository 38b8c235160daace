#include "notation/pdn/plain_moves.hpp"

#include <algorithm>

#include "notation/text/ascii.hpp"

namespace damka {
namespace {

/// More than the loop ever looks ahead, so that it needs no other test of bounds.
constexpr std::ptrdiff_t margin = 24;

constexpr unsigned digit_of(char c) {
    return static_cast<unsigned char>(c) - unsigned{'0'};
}

constexpr unsigned file_of(char c) {
    return static_cast<unsigned char>(c) - unsigned{'a'};
}

constexpr bool is_gap(char c) {
    return c == ' ' || c == '\n' || c == '\r';
}

bool has_blank_line(const char* first, const char* last) {
    return std::count(first, last, '\n') > 1 || std::count(first, last, '\r') > 1;
}

/// One or two digits, of which the first is known to be there.
inline unsigned take_number(const char*& at) {
    const unsigned first = digit_of(at[0]);
    const unsigned second = digit_of(at[1]);
    const bool two = second < 10;
    at += two ? 2 : 1;
    return two ? first * 10 + second : first;
}

inline bool take_numeric_move(const char*& at, unsigned from, Token& token) {
    const char link = at[0];
    if ((link != '-' && link != 'x') || digit_of(at[1]) > 9) return false;
    ++at;
    const unsigned to = take_number(at);
    token.from = WrittenSquare::numbered(static_cast<int>(from));
    token.to = WrittenSquare::numbered(static_cast<int>(to));
    token.claim = link == '-' ? Claim::step : Claim::capture;
    // Every result that looks like a move has figures as small as this.
    return from + to > 2;
}

inline bool take_algebraic_move(const char*& at, Token& token) {
    constexpr unsigned files = 12;
    const char link = at[2];
    if (file_of(at[0]) >= files || digit_of(at[1]) > 9 || (link != '-' && link != 'x' && link != ':') ||
        file_of(at[3]) >= files || digit_of(at[4]) > 9) {
        return false;
    }
    token.from = WrittenSquare::lettered(static_cast<int>(file_of(at[0])), static_cast<int>(digit_of(at[1])));
    token.to = WrittenSquare::lettered(static_cast<int>(file_of(at[3])), static_cast<int>(digit_of(at[4])));
    token.claim = link == '-' ? Claim::step : Claim::capture;
    at += 5;
    return true;
}

/// Whether what follows a move and a blank may still be part of it, as in `a1-a4 xg7`.
bool may_continue_move(std::string_view rest) {
    const std::size_t next = rest.find_first_not_of(" \t");
    if (next == std::string_view::npos) return false;
    return to_lower(rest[next]) == 'x' || rest[next] == '^' || rest[next] == ':' || !is_ascii(rest[next]);
}

}  // namespace

std::size_t read_plain_moves(std::string_view text, std::size_t offset, std::vector<Token>& tokens) {
    const char* const base = text.data();
    const char* const end = base + text.size();
    const char* done = base + offset;
    const char* before_last = done;
    while (end - done > margin) {
        const char* at = done;
        for (int gaps = 0; gaps < 4 && is_gap(*at); ++gaps) ++at;
        if (at - done > 1 && has_blank_line(done, at) && !tokens.empty()) break;
        Token token{.kind = TokenKind::move, .is_plain = true};
        const char* start = at;
        bool is_numeric = digit_of(*at) < 10;
        unsigned from = is_numeric ? take_number(at) : 0;
        if (is_numeric && *at == '.') {
            if (from == 1 && !tokens.empty()) break;
            token.number = static_cast<std::uint16_t>(from);
            ++at;
            for (int gaps = 0; gaps < 2 && is_gap(*at); ++gaps) ++at;
            start = at;
            is_numeric = digit_of(*at) < 10;
            from = is_numeric ? take_number(at) : 0;
        }
        if (!(is_numeric ? take_numeric_move(at, from, token) : take_algebraic_move(at, token)) ||
            !is_gap(*at))
            break;
        token.span = {static_cast<std::uint32_t>(start - base), static_cast<std::uint32_t>(at - start)};
        tokens.push_back(token);
        before_last = done;
        done = at;
    }
    if (done != before_last && may_continue_move({done, end})) {
        tokens.pop_back();
        done = before_last;
    }
    return static_cast<std::size_t>(done - base);
}

}  // namespace damka
