#include "notation/text/place.hpp"

#include <algorithm>
#include <cstdint>

#include "notation/text/ascii.hpp"
#include "notation/text/unicode.hpp"

namespace damka {
namespace {

// Counting short blocks in a byte lets the compiler use its widest vectors.
std::size_t count_line_ends(std::string_view text) {
    constexpr std::size_t block = 240;
    const auto ends_line = [](char here, char next) {
        return static_cast<std::uint8_t>(static_cast<int>(here == '\n') |
                                         (static_cast<int>(here == '\r') & static_cast<int>(next != '\n')));
    };
    std::size_t total = 0;
    for (; text.size() > block; text.remove_prefix(block)) {
        std::uint8_t in_block = 0;
        for (std::size_t at = 0; at < block; ++at)
            in_block = static_cast<std::uint8_t>(in_block + ends_line(text[at], text[at + 1]));
        total += in_block;
    }
    for (std::size_t at = 0; at < text.size(); ++at)
        total += ends_line(text[at], at + 1 < text.size() ? text[at + 1] : ' ');
    return total;
}

/// An editor shows no byte order mark.
std::size_t count_characters(std::string_view text) {
    std::size_t characters = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.code != U'\uFEFF') ++characters;
        text.remove_prefix(character.size);
    }
    return characters;
}

}  // namespace

Place Place::after(std::string_view text) const {
    const std::size_t line_ends = count_line_ends(text);
    if (line_ends == 0) return {line, column + count_characters(text)};
    return {line + line_ends, 1 + count_characters(text.substr(text.find_last_of("\r\n") + 1))};
}

Locator::Mark Locator::mark_at(std::size_t offset) const {
    const Mark& from = last_.offset <= offset && last_.offset > floor_.offset ? last_ : floor_;
    return {offset, from.place.after(text_.substr(from.offset, offset - from.offset))};
}

Place Locator::place_of(const char* where) {
    if (wanted_floor_ > floor_.offset) floor_ = mark_at(wanted_floor_);
    last_ = mark_at(static_cast<std::size_t>(where - text_.data()));
    if (source_lines_.empty()) return last_.place;
    return {source_lines_[std::min(last_.place.line - first_line_, source_lines_.size() - 1)], 1};
}

std::string_view Locator::line_around(const char* where, std::size_t reach) const {
    const auto is_inside_character = [&](std::size_t at) {
        return at < text_.size() && (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80U;
    };
    const auto offset = static_cast<std::size_t>(where - text_.data());
    std::size_t first = offset;
    while (first > 0 && offset - first < reach && !is_line_end(text_[first - 1])) --first;
    while (first < offset && is_inside_character(first)) ++first;
    std::size_t last = offset;
    while (last < text_.size() && last - offset < reach && !is_line_end(text_[last])) ++last;
    while (last > offset && is_inside_character(last)) --last;
    return text_.substr(first, last - first);
}

}  // namespace damka
