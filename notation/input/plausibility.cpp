#include "notation/input/plausibility.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

#include "notation/input/code_page.hpp"
#include "notation/text/ascii.hpp"
#include "notation/text/unicode.hpp"

namespace damka {
namespace {

constexpr int unusual = 3;
constexpr int unheard_of = 6;

/// Where a letter usually stands. '_' is the edge of a word, and an empty list allows anything.
struct Habit {
    char32_t letter;
    int rarity;
    std::string_view after;
    std::string_view before;
};

constexpr std::string_view consonants = "_bcdfghjklmnpqrstvwxz";
constexpr std::string_view vowels = "aeiouy";

/// Windows-1250 and -1252 put different letters on the same bytes, and only their neighbours tell Czech
/// "č" from French "è". The rows of one letter are adjacent.
constexpr auto habits = std::to_array<Habit>({
    {U'à', 1, consonants, "_"},
    {U'è', 1, consonants, "_bcdglmnqrstvz"},
    {U'è', 1, "iu", "cgmrtv"},
    {U'č', 1, "_aeiouy", "_aeiklnotu"},
    {U'č', 1, "blmnprsvz", vowels},
    {U'ê', 2, "_bcfglmnprtuv", "clmnstv"},
    {U'ę', 2, "bcdgijklmnprstwz", "_bcdgkpstz"},
    {U'ì', 2, consonants, "_"},
    {U'ě', 2, "bdfmnptv", ""},
    {U'ò', 2, "bcdfgilmnprstuvz", "_"},
    {U'ň', 2, vowels, "_adkosu"},
    {U'ù', 2, "bcdfgilmnoprstvz", "_"},
    {U'ů', 2, consonants, consonants},
    {U'ø', 2, consonants, "_bdgjklmnprstvy"},
    {U'ř', 1, "_aeiouy", "_aeiknostu"},
    {U'ř', 1, "bdfhkmptvz", "aeiou"},
    {U'ñ', 2, vowels, vowels},
    {U'ń', 1, vowels, "_bcdkstz"},
    {U'æ', 3, consonants, "bdgklmnrstv"},
    {U'ć', 1, "aeiouyr", "_ekmw"},
    {U'ã', 2, "", "_eo"},
    {U'õ', 3, consonants, ""},
    {U'ï', 2, "aeou", ""},
    {U'ď', 3, "_aeiou", "_akou"},
    {U'å', 2, "", ""},
    {U'û', 3, "", ""},
    {U'œ', 3, "", "iu"},
    {U'ś', 1, "", "_bcklmnprw"},
});

constexpr std::u32string_view common_letters = U"áâäçéëíîóôöúüýßšžąłśźżťľабвгдежзийклмнопрстуфхцчшщъыьэюяёі";
constexpr std::u32string_view common_signs = U"°ºª½«»„“”‘…№§€•·©±";
/// These may stand between two letters.
constexpr std::u32string_view joining_signs = U"\240–—’×";

enum class Kind : std::uint8_t { latin, cyrillic, joining_sign, sign };

/// What a byte means in one code page.
struct Meaning {
    Kind kind = Kind::sign;
    bool capital = false;
    int rarity = 0;
    std::span<const Habit> habits;
    /// A Latin letter without its accent, or '_'.
    char bare = '_';

    [[nodiscard]] bool is_letter() const { return kind == Kind::latin || kind == Kind::cyrillic; }
};

bool contains(std::u32string_view list, char32_t code) {
    return list.find(code) != std::u32string_view::npos;
}

Meaning meaning_of(char32_t code) {
    const auto point = static_cast<utf8proc_int32_t>(code);
    const auto category = utf8proc_category(point);
    if ((category != UTF8PROC_CATEGORY_LU && category != UTF8PROC_CATEGORY_LL) || code == U'µ') {
        if (contains(joining_signs, code)) return {Kind::joining_sign, false, 2};
        return {Kind::sign, false, contains(common_signs, code) ? 2 : unheard_of + 2};
    }
    const auto small = static_cast<char32_t>(utf8proc_tolower(point));
    const auto* first = std::ranges::find(habits, small, &Habit::letter);
    const std::span own(first, static_cast<std::size_t>(std::ranges::count(habits, small, &Habit::letter)));
    const int rarity = contains(common_letters, small) ? 1 : unusual + 1;
    if (code >= U'Ѐ') return {Kind::cyrillic, small != code, rarity};
    std::string letter;
    append_utf8(letter, code);
    return {Kind::latin, small != code, own.empty() ? rarity : first->rarity, own, folded(letter).front()};
}

using Page = std::array<Meaning, 256>;

Page meanings_in(Encoding encoding) {
    Page page;
    for (std::size_t byte = 0; byte < page.size(); ++byte) {
        page[byte] = meaning_of(character_of(static_cast<char>(byte), encoding));
    }
    return page;
}

const Page& page_of(Encoding encoding) {
    static const std::array pages{meanings_in(Encoding::windows_1250), meanings_in(Encoding::windows_1251),
                                  meanings_in(Encoding::windows_1252)};
    return pages[static_cast<std::size_t>(encoding) - static_cast<std::size_t>(Encoding::windows_1250)];
}

int misfit(std::string_view usual, char neighbour) {
    return usual.empty() || usual.find(neighbour) != std::string_view::npos ? 0 : unusual;
}

int misfit(std::span<const Habit> own, char previous, char next) {
    int least = own.empty() ? 0 : 2 * unusual;
    for (const Habit& habit : own) {
        least = std::min(least, misfit(habit.after, previous) + misfit(habit.before, next));
    }
    return least;
}

int oddness_of_byte(const Page& page, char previous, char byte, char next) {
    const Meaning& left = page[static_cast<unsigned char>(previous)];
    const Meaning& own = page[static_cast<unsigned char>(byte)];
    const Meaning& right = page[static_cast<unsigned char>(next)];
    int total = own.rarity;
    if (own.capital && left.is_letter() && !left.capital) total += unheard_of;
    switch (own.kind) {
        case Kind::latin:
            // Accented letters are the raisins in a Latin word, and Cyrillic misread is all raisins.
            if (!is_letter(previous) && !is_letter(next) && own.habits.empty()) total += 1;
            if (!is_ascii(previous) && !is_ascii(next)) total += 2;
            return total + misfit(own.habits, left.bare, right.bare);
        case Kind::cyrillic:
            if (is_digit(next)) total += unusual;
            return total + (is_letter(previous) ? unheard_of : 0) + (is_letter(next) ? unheard_of : 0);
        case Kind::sign: return total + (left.is_letter() && right.is_letter() ? unheard_of : 0);
        case Kind::joining_sign: break;
    }
    return total;
}

/// Cyrillic "а", "с", "е" or "х" typed in a move, where it does stand beside Latin letters.
bool is_cyrillic_in_move(const Run& run) {
    constexpr std::string_view look_alikes = "\xE0\xF1\xE5\xF5\xC0\xD1\xC5\xD5";
    const std::size_t digit = run.after.starts_with('x') || run.after.find_first_of("abcdefgh") == 0 ? 1 : 0;
    return run.bytes.find_first_not_of(look_alikes) == std::string_view::npos && digit < run.after.size() &&
           is_digit(run.after[digit]);
}

int invalid_bytes(std::string_view bytes) {
    int count = 0;
    while (!bytes.empty()) {
        // Nearly every letter of Europe takes two bytes, so those are settled without a call.
        const auto lead = static_cast<unsigned char>(bytes.front());
        const bool is_pair = lead >= 0xC2 && lead <= 0xDF && bytes.size() > 1 && (bytes[1] & 0xC0) == 0x80;
        const std::size_t size = is_pair ? 2 : first_character(bytes).size;
        count += size == 1 ? 1 : 0;
        bytes.remove_prefix(size);
    }
    return count;
}

/// The "ÓŁ" of Windows-1250 "PÓŁFINAŁ" is also one rare Cyrillic letter in UTF-8.
bool is_lone_rare_letter(std::string_view bytes) {
    return bytes.size() == 2 && static_cast<unsigned char>(bytes.front()) >= 0xD2;
}

}  // namespace

bool is_surely_utf8(std::string_view bytes) {
    return invalid_bytes(bytes) == 0 && !is_lone_rare_letter(bytes);
}

int oddness(const Run& run, Encoding encoding) {
    const char last = run.after.empty() ? ' ' : run.after.front();
    if (encoding == Encoding::utf8) {
        const bool out_of_script =
            is_lone_rare_letter(run.bytes) && (is_letter(run.before) || is_letter(last));
        return invalid_bytes(run.bytes) * 4 * unheard_of + (out_of_script ? unheard_of : 0);
    }
    if (is_cyrillic_in_move(run)) return encoding == Encoding::windows_1251 ? 0 : unheard_of;
    const Page& page = page_of(encoding);
    int total = 0;
    for (std::size_t i = 0; i < run.bytes.size(); ++i) {
        total += oddness_of_byte(page, i == 0 ? run.before : run.bytes[i - 1], run.bytes[i],
                                 i + 1 == run.bytes.size() ? last : run.bytes[i + 1]);
    }
    return total;
}

}  // namespace damka
