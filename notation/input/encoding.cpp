#include "notation/input/encoding.hpp"

#include <algorithm>
#include <array>

#include "notation/input/code_page.hpp"
#include "notation/text/ascii.hpp"
#include "notation/text/unicode.hpp"

namespace damka {
namespace {

struct Spelling {
    std::string_view name;
    Encoding encoding;
};

/// An encoding's first row is its name. Latin-1 is a subset of Windows-1252 but for unused controls.
constexpr auto spellings = std::to_array<Spelling>({
    {"utf-8", Encoding::utf8},
    {"ascii", Encoding::utf8},
    {"utf-16le", Encoding::utf16_le},
    {"utf-16", Encoding::utf16_le},
    {"utf-16be", Encoding::utf16_be},
    {"windows-1250", Encoding::windows_1250},
    {"windows-1251", Encoding::windows_1251},
    {"windows-1252", Encoding::windows_1252},
    {"iso-8859-1", Encoding::windows_1252},
    {"latin1", Encoding::windows_1252},
    {"iso-8859-2", Encoding::iso_8859_2},
    {"latin2", Encoding::iso_8859_2},
    {"koi8-r", Encoding::koi8_r},
    {"cp866", Encoding::dos_866},
});

/// "CP1250", "win-1250" and "Windows_1250" are all "1250".
std::string key_of(std::string_view name) {
    std::string key;
    for (const char c : name) {
        if (is_letter(c) || is_digit(c)) key += to_lower(c);
    }
    for (const std::string_view prefix : {"windows", "win", "cp", "ibm"}) {
        if (key.starts_with(prefix)) return key.substr(prefix.size());
    }
    return key;
}

void append_unit(std::string& bytes, char32_t unit, Encoding encoding) {
    const auto high = static_cast<char>(unit >> 8);
    const auto low = static_cast<char>(unit & 0xFF);
    bytes += encoding == Encoding::utf16_le ? low : high;
    bytes += encoding == Encoding::utf16_le ? high : low;
}

void append_utf16(std::string& bytes, char32_t code, Encoding encoding) {
    if (code < 0x10000) return append_unit(bytes, code, encoding);
    append_unit(bytes, 0xD800 + ((code - 0x10000) >> 10), encoding);
    append_unit(bytes, 0xDC00 + (code & 0x3FF), encoding);
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
    const std::string key = key_of(name);
    for (const Spelling& spelling : spellings) {
        if (key_of(spelling.name) == key) return spelling.encoding;
    }
    return std::nullopt;
}

std::string_view name_of(Encoding encoding) {
    return std::ranges::find(spellings, encoding, &Spelling::encoding)->name;
}

std::string_view byte_order_mark(Encoding encoding) {
    switch (encoding) {
        case Encoding::utf8: return "\xEF\xBB\xBF";
        case Encoding::utf16_le: return "\xFF\xFE";
        case Encoding::utf16_be: return "\xFE\xFF";
        default: return {};
    }
}

std::optional<std::string> encoded(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) return std::string(text);
    std::string bytes;
    while (!text.empty()) {
        const Character character = first_character(text);
        text.remove_prefix(character.size);
        if (is_utf16(encoding)) {
            append_utf16(bytes, character.code, encoding);
            continue;
        }
        const std::optional<char> byte = byte_of(character.code, encoding);
        if (!byte) return std::nullopt;
        bytes += *byte;
    }
    return bytes;
}

}  // namespace damka
