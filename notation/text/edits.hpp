#pragma once

#include <string_view>
#include <utility>

namespace damka {

/// Whether so many letters added, dropped, changed or swapped turn one word into the other.
template <class Letter>
bool within_edits(std::basic_string_view<Letter> left, std::basic_string_view<Letter> right, int edits) {
    while (!left.empty() && right.starts_with(left.front())) {
        left.remove_prefix(1);
        right.remove_prefix(1);
    }
    if (left.empty() || right.empty()) return std::cmp_less_equal(left.size() + right.size(), edits);
    if (edits == 0) return false;
    const bool swapped = left.size() > 1 && right.size() > 1 && left[0] == right[1] && left[1] == right[0];
    return within_edits(left.substr(1), right.substr(1), edits - 1) ||
           within_edits(left.substr(1), right, edits - 1) || within_edits(left, right.substr(1), edits - 1) ||
           (swapped && within_edits(left.substr(2), right.substr(2), edits - 1));
}

}  // namespace damka
