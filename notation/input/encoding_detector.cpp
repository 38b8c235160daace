#include "notation/input/encoding_detector.hpp"

#include <algorithm>
#include <cstdint>

#include "notation/text/ascii.hpp"

namespace damka {
namespace {

/// Code pages differ by hints, so leaving one takes more than one odd name. Files are joined between lines.
int cost_of_change(Encoding from, Encoding to, bool on_new_line) {
    if (from == to) return 0;
    if (from == Encoding::utf8 || to == Encoding::utf8) return 3;
    return on_new_line ? 7 : 20;
}

bool line_ends_between(const Run& earlier, const Run& later) {
    return std::any_of(earlier.after.data(), later.bytes.data(), is_line_end);
}

template <class Totals>
std::uint8_t index_of_least(const Totals& totals) {
    return static_cast<std::uint8_t>(std::ranges::min_element(totals) - totals.begin());
}

}  // namespace

// Viterbi's algorithm.
std::vector<Encoding> EncodingDetector::choose(std::span<const Run> runs) {
    std::vector<std::array<std::uint8_t, candidates.size()>> came_from(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const bool on_new_line = i == 0 || line_ends_between(runs[i - 1], runs[i]);
        const auto before = totals_;
        const int least = std::ranges::min(before);
        for (std::size_t to = 0; to < candidates.size(); ++to) {
            auto arrivals = before;
            for (std::size_t from = 0; from < candidates.size(); ++from) {
                arrivals[from] += cost_of_change(candidates[from], candidates[to], on_new_line);
            }
            came_from[i][to] = index_of_least(arrivals);
            totals_[to] = arrivals[came_from[i][to]] - least + oddness(runs[i], candidates[to]);
        }
    }
    std::vector<Encoding> chosen(runs.size());
    std::uint8_t state = index_of_least(totals_);
    for (std::size_t i = runs.size(); i-- > 0;) {
        chosen[i] = candidates[state];
        state = came_from[i][state];
    }
    return chosen;
}

}  // namespace damka
