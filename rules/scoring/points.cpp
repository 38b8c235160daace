#include "rules/scoring/points.hpp"

#include <algorithm>

namespace damka::scoring {
namespace {

constexpr std::int64_t thousand = 1000;

std::optional<std::int64_t> digits(std::string_view text) {
    constexpr std::size_t most_digits = 4;
    if (text.empty() || text.size() > most_digits) return std::nullopt;
    std::int64_t value = 0;
    for (const char c : text) {
        if (c < '0' || c > '9') return std::nullopt;
        value = value * 10 + (c - '0');
    }
    return value;
}

std::optional<std::int64_t> fraction_in_thousandths(std::string_view text) {
    if (text == "½") return thousand / 2;
    if (text.starts_with('.')) {
        std::string decimals(text.substr(1));
        if (decimals.empty() || decimals.size() > 3) return std::nullopt;
        decimals.resize(3, '0');
        return digits(decimals);
    }
    const std::size_t slash = text.find('/');
    const auto above = digits(text.substr(0, slash));
    const auto below = digits(text.substr(slash + 1));
    if (!above || !below || *below == 0 || *above * thousand % *below != 0) return std::nullopt;
    return *above * thousand / *below;
}

std::size_t start_of_fraction(std::string_view text) {
    if (text.find('/') == std::string_view::npos)
        return std::min({text.find('.'), text.find("½"), text.size()});
    const std::size_t blank = text.find(' ');
    return blank == std::string_view::npos ? 0 : blank + 1;
}

}  // namespace

std::optional<Points> Points::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;

    std::string_view whole_part = text.substr(0, start_of_fraction(text));
    const std::string_view fraction_part = text.substr(whole_part.size());
    if (whole_part.ends_with(' ')) whole_part.remove_suffix(1);
    const auto whole = whole_part.empty() ? 0 : digits(whole_part);
    const auto fraction = fraction_part.empty() ? 0 : fraction_in_thousandths(fraction_part);
    if (!whole || !fraction) return std::nullopt;
    return thousandths((*whole * thousand + *fraction) * (negative ? -1 : 1));
}

std::string Points::text() const {
    const Count size = millionths_ < 0 ? -millionths_ : millionths_;
    std::string text = millionths_ < 0 ? "-" : "";
    text += std::to_string(static_cast<std::uint64_t>(size / one));
    if (size % one == 0) return text;
    text += '.' + std::to_string(static_cast<int>(one + size % one)).substr(1);
    text.erase(text.find_last_not_of('0') + 1);
    return text;
}

}  // namespace damka::scoring
